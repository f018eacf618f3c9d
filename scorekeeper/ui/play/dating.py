"""Changing a game's date."""

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.language.dates import day_figures
from scorekeeper.live.table import Table
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import main_button
from scorekeeper.ui.widgets.date_field import DateField
from scorekeeper.ui.widgets.dialogs import show_sheet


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
