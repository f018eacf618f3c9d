"""The dialogs in which the players name a finished game's winner by hand, or take that back."""

from collections.abc import Iterable
from functools import partial

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.position import Position
from scorekeeper.features.play.ending import naming
from scorekeeper.live.table import Table
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.controls import button, chip, main_button, text, wrapped
from scorekeeper.ui.widgets.dialogs import Item, closing, show_menu, show_sheet


def answer(ui: Ui, table: Table, seats: Iterable[int]) -> Action:
    """An action that names these winners. It is refused if the game has changed since the question was drawn."""
    entries = table.position.game.entries

    def named(position: Position) -> Position:
        if position.game.entries != entries:
            raise Refusal("outdated")
        return naming(position, seats)

    return partial(table.submit, named, by=ui)


def ask_for_roll_off(ui: Ui, table: Table) -> None:
    state = table.position.game.state
    items = [Item(ui.words.name(state.names[seat]), answer(ui, table, [seat])) for seat in state.winners]
    show_menu(ui, ui.words("winner.roll-off"), items)


def ask_who_won(ui: Ui, table: Table) -> None:
    words, state = ui.words, table.position.game.state
    chosen = set(state.named_winners)

    def chips() -> list[ft.Control]:
        return [
            chip(ui, words.name(name), partial(toggle, seat), selected=seat in chosen)
            for seat, name in enumerate(state.names)
        ]

    def toggle(seat: int) -> None:
        chosen.symmetric_difference_update({seat})
        names.controls = chips()
        names.update()

    names = wrapped(chips())
    save = main_button(ui, words("app.save"), closing(ui, answer(ui, table, chosen)))
    body = [text(words("winner.about"), 15, ui.palette.muted), names, save]
    if state.named_winners:
        label = words("winner.nobody" if state.scoreless else "winner.unname")
        body.append(button(ui, label, closing(ui, answer(ui, table, ()))))
    show_sheet(ui, words("winner.title"), body)
