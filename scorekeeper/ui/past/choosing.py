"""Which game a paper card is of, and by which rules."""

from collections.abc import Callable

import flet as ft

from scorekeeper.core.options import Option, Value
from scorekeeper.features.setup.offers import Offer
from scorekeeper.features.setup.views.game_menus import game_items, show_rules
from scorekeeper.lineup.past_game import PastGame
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import chip
from scorekeeper.ui.widgets.dialogs import show_menu


class GameChoice:
    def __init__(self, ui: Ui, past: PastGame, changed: Callable[[], None]) -> None:
        self.ui, self.past, self._changed = ui, past, changed

    def chips(self) -> list[ft.Control]:
        ui, lineup = self.ui, self.past.lineup
        arrow = ft.Icon(ft.Icons.ARROW_DROP_DOWN_ROUNDED, color=ui.palette.ink, size=20)
        label = ui.words.game(lineup.offer)
        name = ui.words("setup.option-name", option=ui.words("history.by-ruleset"), value=label)
        chips: list[ft.Control] = [chip(ui, label, self._ask_for_game, after=arrow, selected=True, name=name)]
        if lineup.ruleset.known_options:
            chips.append(chip(ui, ui.words("setup.house-rules"), self._ask_for_rules))
        return chips

    def _ask_for_game(self) -> None:
        items = game_items(self.ui, self.past.lineup.offer, self._choose, self._choose_typed)
        show_menu(self.ui, self.ui.words("history.by-ruleset"), items)

    def _choose(self, offer: Offer) -> None:
        self.past.choose(self.ui.store, offer)
        self._changed()

    def _choose_typed(self, offer: Offer) -> None:
        self._choose(offer)
        self._ask_for_rules()  # a new game's lowest total may win

    def _ask_for_rules(self) -> None:
        async def choose(option: Option, value: Value) -> None:
            lineup = self.past.lineup.choosing(option.name, value)
            lineup.rules.check_names(())  # options that don't go together are refused before they are kept
            self.past.lineup = lineup
            self._changed()
            self._ask_for_rules()

        show_rules(self.ui, self.past.lineup.rules, choose)
