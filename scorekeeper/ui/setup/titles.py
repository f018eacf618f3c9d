"""Naming a game in set-up, and the titles that the table has used before."""

from functools import partial

import flet as ft

from scorekeeper.core.names import new_title
from scorekeeper.lineup.lineup import Lineup
from scorekeeper.lineup.offers import own_games
from scorekeeper.ui.context import Ui
from scorekeeper.ui.setup.house_rules import EditLineup
from scorekeeper.ui.widgets.controls import chip, column, heading, text_field, wrapped
from scorekeeper.ui.widgets.dialogs import ask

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
