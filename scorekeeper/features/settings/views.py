"""The Settings screen: this phone's preferences, the way to backups, and the app's version."""

from functools import partial

from scorekeeper.paths import VERSION
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import button, card, heading, text
from scorekeeper.ui.widgets.device_notices import last_backup_line
from scorekeeper.ui.widgets.frame import framed, title_bar
from scorekeeper.ui.widgets.phone_settings import phone_settings


class SettingsScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        words = ui.words
        keyboard = [heading(ui, words("settings.keyboard")), card(ui, text(words("settings.keys"), 15))]
        body = [
            *phone_settings(ui),
            heading(ui, words("backup.short")),
            text(last_backup_line(ui), 15, ui.palette.muted),
            button(ui, words("backup.title"), partial(ui.navigation.go, "/backup")),
            *(keyboard if ui.preferences.has_keyboard else []),
            text(f"{words('app.name')} {VERSION}", 14, ui.palette.muted),
        ]
        self.root = framed(ui, title_bar(ui, words("tab.settings"), "/"), body)
