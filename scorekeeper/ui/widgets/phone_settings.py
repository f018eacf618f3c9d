"""The choices that belong to one phone, which a guest has too."""

from functools import partial

import flet as ft

from scorekeeper.text.words import LANGUAGES, words_for
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import chip, heading, wrapped


def phone_settings(ui: Ui) -> list[ft.Control]:
    words = ui.words
    languages: dict[object, str] = {None: words("settings.as-device")}
    languages.update({code: words_for(code)("language.name") for code in LANGUAGES})
    settings = [heading(ui, words("settings.language")), _choice(ui, "language", languages)]
    if ui.shell.can_tick:
        ticks: dict[object, str] = {True: words("settings.haptics-on"), False: words("settings.haptics-off")}
        settings += [heading(ui, words("settings.haptics")), _choice(ui, "haptics", ticks)]
    return settings


def _choice(ui: Ui, name: str, labels: dict[object, str]) -> ft.Control:
    async def choose(value: object) -> None:
        setattr(ui.preferences, name, value)
        await ui.preferences.save()
        ui.navigation.redraw()

    current = getattr(ui.preferences, name)
    return wrapped([chip(ui, label, partial(choose, one), selected=one == current) for one, label in labels.items()])
