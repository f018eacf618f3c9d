"""A finished game's winner: the banner that shows them, and the dialogs in which the players name one by hand."""

from collections.abc import Iterable
from functools import partial

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.position import Position
from scorekeeper.features.play.ending import headline, naming
from scorekeeper.live.table import Table
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.avatars import avatar
from scorekeeper.ui.widgets.controls import button, chip, column, main_button, text, wrapped
from scorekeeper.ui.widgets.dialogs import closing, show_sheet

MOST_ANIMALS = 4


def winner_banner(ui: Ui, table: Table, notes: Iterable[str]) -> ft.Control:
    """A card in the winner's colour, with their animal, the verdict and these notes. A shared win is green."""
    game, palette, winners = table.position.game, ui.palette, table.position.game.state.counted_winners
    fill, ink = palette.felt, palette.on_felt
    if len(winners) == 1:
        fill, ink = palette.player(table.looks[winners[0]].colour), palette.on_player
    animals: list[ft.Control] = [
        avatar(ui, game.state.names[seat], table.looks[seat], 56) for seat in winners[:MOST_ANIMALS]
    ]
    lines = [text(headline(ui.words, game), 24, ink, bold=True), *(text(note, 15, ink) for note in notes if note)]
    for line in lines:
        line.text_align = ft.TextAlign.CENTER
    parts = [ft.Row(animals, alignment=ft.MainAxisAlignment.CENTER), *lines]
    return ft.Container(column(parts, spacing=4), bgcolor=fill, border_radius=18, padding=14)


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
    names = [
        button(ui, ui.words.name(state.names[seat]), closing(ui, answer(ui, table, [seat]))) for seat in state.winners
    ]
    rows = [
        ft.Row([avatar(ui, state.names[seat], table.looks[seat], 40), ft.Container(name, expand=True)])
        for seat, name in zip(state.winners, names, strict=True)
    ]
    show_sheet(ui, ui.words("winner.roll-off"), [*rows])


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
