"""Asking which game is played, under which title and by which rules."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import flet as ft

from scorekeeper.core.names import new_title
from scorekeeper.core.options import Option, Value
from scorekeeper.core.registry import RULESETS
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.features.setup.offers import Offer, all_offers, first_offers, own_games
from scorekeeper.features.setup.views.house_rules import EditLineup
from scorekeeper.features.setup.views.option_rows import OptionRows
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import chip, column, heading, main_button, text_field, wrapped
from scorekeeper.ui.widgets.dialogs import Item, ask, show_sheet

MOST_CHIPS = 12


def title_chips(ui: Ui, lineup: Lineup, change: EditLineup) -> ft.Control:
    async def call_it(typed: str) -> None:
        await change(lambda old: old.titled(ui.store, typed))

    def ask_for_title() -> None:
        field = text_field(ui, words("setup.title-field"))
        field.autofocus = True
        ask(ui, words("setup.title"), field, words("app.save"), lambda typed: call_it(new_title(typed)))

    words = ui.words
    used = [offer for offer in own_games(ui.store) if offer.name == lineup.ruleset.name]
    shown = dict.fromkeys([*([lineup.offer] if lineup.offer.title else []), *used[:MOST_CHIPS]])
    chips = [
        chip(ui, words.typed(offer.title), partial(call_it, offer.title), selected=offer == lineup.offer)
        for offer in shown
    ]
    return column(
        [heading(ui, words("setup.title")), wrapped([*chips, chip(ui, words("setup.new-title"), ask_for_title)])]
    )


NARROW = 380
Choose = Callable[[Offer], object]


def game_items(ui: Ui, current: Offer | None, choose: Choose, choose_typed: Choose) -> list[Item]:
    """A game whose name is typed comes as a score pad with that title."""

    def ask_for_title() -> None:
        pad = next(name for name, ruleset in RULESETS.items() if ruleset.needs_title)
        field = text_field(ui, words("setup.title-field"))
        field.autofocus = True
        ask(
            ui,
            words("setup.title"),
            field,
            words("app.save"),
            lambda typed: choose_typed(Offer(pad, new_title(typed))),
        )

    words, offers = ui.words, all_offers(ui.store)
    items = [
        Item(words.game(offer), partial(choose, offer), offer == current)
        for offer in dict.fromkeys([*first_offers(ui.store, offers), *offers])
    ]
    return [Item(words("past.other-game"), ask_for_title), *items]


def show_rules(ui: Ui, rules: Ruleset[Any], choose: Callable[[Option, Value], Awaitable[None]]) -> None:
    drawing, is_narrow = OptionRows(ui, choose), ui.size[0] < NARROW
    rows = [drawing.row(option, rules.options[option.name], stacked=is_narrow) for option in rules.known_options]
    done = main_button(ui, ui.words("delete.leave"), ui.close_dialog)
    show_sheet(ui, ui.words("setup.house-rules"), [column(rows, 0), done])
