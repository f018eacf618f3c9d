"""The menu that a tap on a player's name opens. The tap itself never changes whose turn it is."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import Pad
from scorekeeper.family.input.position import Position
from scorekeeper.live.table import Table
from scorekeeper.store.people.edits import rename_player
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import text_field
from scorekeeper.ui.widgets.dialogs import Item, ask, show_menu

Enter = Callable[[Callable[[Any], Position]], Awaitable[None]]


def show_player_menu(ui: Ui, table: Table, seat: int, pad: Pad[Any], enter: Enter) -> None:
    """Offers to give this player the turn, or says why it can't be theirs, and offers the owner to rename them."""
    words, items, why_not = ui.words, [], ""
    try:
        pad.name(seat)
    except Refusal as refusal:
        why_not = "" if refusal.code == "not-in-this-game" or pad.state.finished else words.refusal(refusal)
    else:
        give = partial(enter, lambda pad: pad.name(seat))
        items.append(Item(words("player.their-turn"), give, icon=ft.Icons.CASINO_ROUNDED))
    if not ui.ticket:
        rename = partial(_ask_for_name, ui, table, seat)
        items.append(Item(words("player.rename-everywhere"), rename, icon=ft.Icons.EDIT_ROUNDED))
    if items or why_not:
        show_menu(ui, words.name(pad.game.state.names[seat]), items, why_not)


def _ask_for_name(ui: Ui, table: Table, seat: int) -> None:
    player_id = table.player_ids[seat]

    async def rename(typed: str) -> None:
        rename_player(ui.store, player_id, typed)
        await ui.store.durable()
        ui.tables.reload()

    field = text_field(ui, ui.words("player.name"), table.position.game.state.names[seat])
    field.autofocus, field.capitalization = True, ft.TextCapitalization.WORDS
    ask(ui, ui.words("player.rename-everywhere"), field, ui.words("app.save"), rename)
