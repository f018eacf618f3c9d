"""Notices about this device: a waiting update, storage that the browser may clear, and the last backup."""

from datetime import date
from functools import partial

import flet as ft

from scorekeeper.language.dates import day_heading
from scorekeeper.store.games.stored import game_count
from scorekeeper.store.settings import remember, setting
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import card, chip, column, text
from scorekeeper.ui.widgets.dialogs import show_sheet

LAST_BACKUP = "device.last-backup"
PUT_OFF = "device.warning-put-off"
"""The setting that holds how many games were stored when the warning about storage was last put off."""
WORTH_A_BACKUP = 5
"""How many more games bring back a warning that was put off."""
SAFARI = ("ios", "mac")
"""The values of `way_to_install` that mean Safari, which clears a tab's storage after seven days without a visit."""


def last_backup_line(ui: Ui) -> str:
    if day := setting(ui.store, LAST_BACKUP):
        return ui.words("notice.last-backup", day=day_heading(ui.words, date.fromisoformat(day), date.today()))
    return ui.words("notice.no-backup")


def device_notices(ui: Ui) -> list[ft.Control]:
    words, device, notices = ui.words, ui.device, []
    if device.apply_update:
        notices.append(_notice(ui, words("notice.update"), [chip(ui, words("notice.update-now"), device.apply_update)]))
    in_safari, games = device.way_to_install in SAFARI, game_count(ui.store)
    put_off = setting(ui.store, PUT_OFF)
    if put_off is not None and games < put_off + WORTH_A_BACKUP:
        return notices
    warning = words("notice.seven-days" if in_safari else "notice.may-clear")
    later = chip(ui, words("notice.later"), partial(_put_off, ui))
    if games and (in_safari or device.may_clear_games):
        back_up = chip(ui, words("notice.back-up"), partial(ui.navigation.go, "/backup"))
        notices.append(_notice(ui, f"{warning} {last_backup_line(ui)}", [*_install_chip(ui), back_up, later]))
    elif in_safari:  # Now is the time to install, with no games to move.
        notices.append(_notice(ui, warning, [*_install_chip(ui), later]))
    return notices


async def _put_off(ui: Ui) -> None:
    remember(ui.store, PUT_OFF, game_count(ui.store))
    await ui.store.durable()
    ui.navigation.redraw()


def _install_chip(ui: Ui) -> list[ft.Control]:
    if ui.device.way_to_install == "prompt":
        return [chip(ui, ui.words("notice.install"), ui.device.install)]
    return [chip(ui, ui.words("notice.install-how"), partial(_show_steps, ui))] if ui.device.way_to_install else []


def _show_steps(ui: Ui) -> None:
    steps = [ui.words(f"install.{ui.device.way_to_install}")]
    if ui.device.way_to_install in SAFARI and game_count(ui.store):
        steps.append(ui.words("install.own-storage"))
    show_sheet(ui, ui.words("notice.install-how"), [text(step) for step in steps])


def _notice(ui: Ui, message: str, chips: list[ft.Control]) -> ft.Control:
    box = card(ui, column([text(message, 14), ft.Row(chips, wrap=True)], 8), 12)
    box.bgcolor = ui.palette.gold_tint
    return box
