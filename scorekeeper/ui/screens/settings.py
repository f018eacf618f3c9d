"""Settings of this phone, and the way to backups."""

from functools import partial

import flet as ft

from scorekeeper.text.words import LANGUAGES, words_for
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.parts.controls import button, card, chip, heading, text, wrapped
from scorekeeper.ui.parts.frame import framed, tabs, title_bar
from scorekeeper.ui.parts.notices import last_backup_line


class SettingsScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        self.ui, words = ui, ui.words
        languages: dict[object, str] = {None: words("settings.as-device")}
        languages.update({code: words_for(code)("language.name") for code in LANGUAGES})
        body = [
            heading(ui, words("settings.language")),
            self._choice("language", languages),
            heading(ui, words("settings.haptics")),
            self._choice("haptics", {True: words("settings.haptics-on"), False: words("settings.haptics-off")}),
            heading(ui, words("backup.short")),
            text(last_backup_line(ui), 15, ui.palette.muted),
            button(ui, words("backup.title"), partial(ui.navigation.go, "/backup")),
            heading(ui, words("settings.keyboard")),
            card(ui, text(words("settings.keys"), 15)),
        ]
        self.root = framed(ui, title_bar(ui, words("tab.settings")), body, tabs(ui, "/settings"))

    def _choice(self, name: str, labels: dict[object, str]) -> ft.Control:
        ui = self.ui

        async def choose(value: object) -> None:
            setattr(ui.preferences, name, value)
            await ui.preferences.save()
            ui.navigation.redraw()

        current = getattr(ui.preferences, name)
        return wrapped(
            [chip(ui, label, partial(choose, one), selected=one == current) for one, label in labels.items()]
        )
