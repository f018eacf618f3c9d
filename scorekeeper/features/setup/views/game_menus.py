"""The menus and chips that ask which game is played, under which title and by which house rules."""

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
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import chip, column, heading, main_button, text_field, wrapped
from scorekeeper.ui.widgets.dialogs import Item, ask, show_sheet
from scorekeeper.ui.widgets.option_rows import OptionRows

MOST_CHIPS = 12
NARROW = 380
Choose = Callable[[Offer], object]


def title_chips(ui: Ui, lineup: Lineup, change: EditLineup) -> ft.Control:
    async def call_it(typed: str) -> None:
        await change(lambda old: old.titled(ui.store, typed))

    words = ui.words
    used = [offer for offer in own_games(ui.store) if offer.name == lineup.ruleset.name]
    shown = dict.fromkeys([*([lineup.offer] if lineup.offer.title else []), *used[:MOST_CHIPS]])
    chips = [
        chip(ui, words.typed(offer.title), partial(call_it, offer.title), selected=offer == lineup.offer)
        for offer in shown
    ]
    return column(
        [
            heading(ui, words("setup.title")),
            wrapped([*chips, chip(ui, words("setup.new-title"), partial(_ask_for_title, ui, call_it))]),
        ]
    )


def game_items(ui: Ui, current: Offer | None, choose: Choose, choose_typed: Choose) -> list[Item]:
    """Menu items for every game, and one for typing a name, which `choose_typed` gets as a titled points game."""

    def choose_title(title: str) -> object:
        pad = next(name for name, ruleset in RULESETS.items() if ruleset.needs_title)
        return choose_typed(Offer(pad, title))

    words, offers = ui.words, all_offers(ui.store)
    items = [
        Item(words.game(offer), partial(choose, offer), offer == current)
        for offer in dict.fromkeys([*first_offers(ui.store, offers), *offers])
    ]
    return [Item(words("past.other-game"), partial(_ask_for_title, ui, choose_title)), *items]


def show_rules(ui: Ui, rules: Ruleset[Any], choose: Callable[[Option, Value], Awaitable[None]]) -> None:
    drawing, is_narrow = OptionRows(ui, choose), ui.size[0] < NARROW
    rows = [drawing.row(option, rules.options[option.name], stacked=is_narrow) for option in rules.known_options]
    done = main_button(ui, ui.words("delete.leave"), ui.close_dialog)
    show_sheet(ui, ui.words("setup.house-rules"), [column(rows, 0), done])


def _ask_for_title(ui: Ui, take: Callable[[str], object]) -> None:
    field = text_field(ui, ui.words("setup.title-field"))
    field.autofocus = True
    ask(ui, ui.words("setup.title"), field, ui.words("app.save"), lambda typed: take(new_title(typed)))
