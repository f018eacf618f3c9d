"""The dialogs that change a game's date, and the totals of a game that has only totals."""

import flet as ft

from scorekeeper.core.entries import Leave, Total, Winner
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.results_only import total_entries
from scorekeeper.family.input.position import Position
from scorekeeper.language.dates import day_figures
from scorekeeper.language.typed_fields import read_points
from scorekeeper.live.table import Table
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import main_button, text
from scorekeeper.ui.widgets.date_field import DateField
from scorekeeper.ui.widgets.dialogs import show_sheet
from scorekeeper.ui.widgets.points_field import PointsField, step_through


def ask_for_date(ui: Ui, table: Table) -> None:
    shown = day_figures(ui.words, table.date.date()) if table.date else ""
    date = DateField(ui, shown)

    async def save() -> None:
        sheet = ui.dialog
        try:
            if sheet and date.field.value != shown:
                await ui.tables.set_date(table, date.read_past(table.date))
        except Refusal as refusal:
            date.refuse(refusal)
        else:
            if ui.dialog is sheet:
                ui.close_dialog()

    date.field.on_submit = ui.handler(save)
    body = [ft.Container(height=2), date.root, main_button(ui, ui.words("app.save"), save)]
    show_sheet(ui, ui.words("date.field"), body)


def ask_for_totals(ui: Ui, table: Table) -> None:
    words, game = ui.words, table.position.game
    given = {entry.seat: entry.points for entry in game.entries if isinstance(entry, Total)}
    fields = [
        PointsField(ui, words("totals.of", name=name), words.digits(str(given.get(seat, ""))))
        for seat, name in enumerate(game.state.names)
    ]

    accepted = set(given.items())  # totals that stand already, or were asked about, need no question

    def corrected(position: Position, totals: list[int]) -> Position:
        changed = total_entries(totals)
        entries = tuple(changed[entry.seat] if isinstance(entry, Total) else entry for entry in game.entries)
        if game.state.scoreless:
            entries = (*changed, *map(Leave, sorted(game.state.left)), Winner(game.state.named_winners))
        if position.game.entries not in (game.entries, entries):
            raise Refusal("outdated")
        return position.corrected(position.game.replay(entries))

    async def save() -> None:
        sheet, totals = ui.dialog, []
        for one in fields:
            try:
                if (points := read_points(one.field.value)) is None:
                    raise Refusal("total-empty")
            except Refusal as refusal:
                await one.refuse(words.refusal(refusal))
                return
            totals.append(points)
        for seat, total in enumerate(totals):
            if (seat, total) not in accepted and not game.rules.can_total(total):
                accepted.add((seat, total))
                await fields[seat].refuse(words("totals.unreachable", total=total))
                return
        try:
            await table.submit(lambda position: corrected(position, totals), by=ui)
        finally:  # a refusal is told on the screen, which shows the totals that stand
            if ui.dialog is sheet:
                ui.close_dialog()

    step_through(ui, fields, save)
    about = text(words("totals.before-adjustments"), 15) if game.state.adjustments else ft.Container(height=2)
    body = [about, *(one.root for one in fields), main_button(ui, words("app.save"), save)]
    show_sheet(ui, words("totals.title"), body)
