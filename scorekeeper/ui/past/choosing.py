"""Which game a paper card is of, and by which rules."""

from collections.abc import Callable
from functools import partial

import flet as ft

from scorekeeper.core.names import clean_title
from scorekeeper.core.options import Option, Value
from scorekeeper.core.registry import RULESETS
from scorekeeper.lineup.offers import Offer, all_offers, first_offers
from scorekeeper.lineup.past_game import PastGame
from scorekeeper.ui.context import Ui
from scorekeeper.ui.setup.option_rows import OptionRows
from scorekeeper.ui.setup.titles import offer_name
from scorekeeper.ui.widgets.controls import chip, column, main_button, text_field
from scorekeeper.ui.widgets.dialogs import Item, ask, show_menu, show_sheet

NARROW = 380


class GameChoice:
    def __init__(self, ui: Ui, past: PastGame, changed: Callable[[], None]) -> None:
        self.ui, self.past, self._changed = ui, past, changed

    def chips(self) -> list[ft.Control]:
        ui, lineup = self.ui, self.past.lineup
        arrow = ft.Icon(ft.Icons.ARROW_DROP_DOWN_ROUNDED, color=ui.palette.ink, size=20)
        label = offer_name(ui.words, lineup.offer)
        name = ui.words("setup.option-name", option=ui.words("history.by-ruleset"), value=label)
        chips: list[ft.Control] = [chip(ui, label, self._ask_for_game, after=arrow, selected=True, name=name)]
        if lineup.ruleset.known_options:
            chips.append(chip(ui, ui.words("setup.house-rules"), self._ask_for_rules))
        return chips

    def _ask_for_game(self) -> None:
        ui, offers = self.ui, all_offers(self.ui.store)
        current = self.past.lineup.offer
        items = [
            Item(offer_name(ui.words, offer), partial(self._choose, offer), offer == current)
            for offer in dict.fromkeys([*first_offers(ui.store, offers), *offers])
        ]
        show_menu(ui, ui.words("history.by-ruleset"), [Item(ui.words("past.other-game"), self._ask_for_title), *items])

    def _choose(self, offer: Offer) -> None:
        self.past.choose(self.ui.store, offer)
        self._changed()

    def _ask_for_title(self) -> None:
        def call_it(typed: str) -> None:
            pad = next(name for name, ruleset in RULESETS.items() if ruleset.needs_title)
            self._choose(Offer(pad, clean_title(typed)))
            self._ask_for_rules()  # a new game's lowest total may win

        ui, field = self.ui, text_field(self.ui, self.ui.words("setup.title-field"))
        field.autofocus = True
        ask(ui, ui.words("setup.title"), field, ui.words("app.save"), call_it)

    def _ask_for_rules(self) -> None:
        async def choose(option: Option, value: Value) -> None:
            lineup = self.past.lineup.choosing(option.name, value)
            lineup.rules.check_names(())  # options that don't go together are refused before they are kept
            self.past.lineup = lineup
            self._changed()
            self._ask_for_rules()

        ui, rules = self.ui, self.past.lineup.rules
        drawing, is_narrow = OptionRows(ui, choose), ui.size[0] < NARROW
        rows = [drawing.row(option, rules.options[option.name], stacked=is_narrow) for option in rules.known_options]
        done = main_button(ui, ui.words("delete.leave"), ui.close_dialog)
        show_sheet(ui, ui.words("setup.house-rules"), [column(rows, 0), done])
