"""What the device has to say, on Home, where it interrupts no game."""

from datetime import date
from functools import partial

import flet as ft

from scorekeeper.store.games.history import Filter, list_games
from scorekeeper.store.settings.values import setting
from scorekeeper.text.dates import day_heading
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.controls import card, chip, column, text

LAST_BACKUP = "device.last-backup"


def last_backup_line(ui: Ui) -> str:
    if day := setting(ui.store, LAST_BACKUP):
        return ui.words("notice.last-backup", day=day_heading(ui.words, date.fromisoformat(day), date.today()))
    return ui.words("notice.no-backup")


def device_notices(ui: Ui) -> list[ft.Control]:
    notices = []
    if ui.device.apply_update:
        notices.append(_notice(ui, ui.words("notice.update"), "notice.update-now", ui.device.apply_update))
    if ui.device.may_clear_games and list_games(ui.store, Filter(), limit=1):
        message = f"{ui.words('notice.may-clear')} {last_backup_line(ui)}"
        notices.append(_notice(ui, message, "notice.back-up", partial(ui.navigation.go, "/backup")))
    return notices


def _notice(ui: Ui, message: str, label: str, action: Action) -> ft.Control:
    box = card(ui, column([text(message, 14), ft.Row([chip(ui, ui.words(label), action)], wrap=True)], 8), 12)
    box.bgcolor = ui.palette.gold_tint
    return box
