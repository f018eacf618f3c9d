"""The controls for one phone's language, text size, theme, speech and vibration, which a guest can set too."""

from functools import partial

import flet as ft

from scorekeeper.language.words import LANGUAGES, words_for
from scorekeeper.ui.context import Ui
from scorekeeper.ui.flet_private.patching import is_on_page
from scorekeeper.ui.preferences import TEXT_SIZES, THEMES
from scorekeeper.ui.widgets.controls import chip, column, heading, wrapped


def phone_settings(ui: Ui) -> list[ft.Control]:
    words = ui.words
    languages: dict[object, str] = {None: words("settings.as-device")}
    languages.update({code: words_for(code)("language.name") for code in LANGUAGES})
    themes: dict[object, str] = {None: words("settings.as-device")}
    themes.update({theme: words(f"settings.theme.{theme}") for theme in THEMES})
    sizes: dict[object, str] = {size: words(f"settings.text-size.{size}") for size in TEXT_SIZES}
    # An installed app can only follow the system's text size.
    text_size = [heading(ui, words("settings.text-size")), _choice(ui, "text_size", sizes)]
    haptics = [heading(ui, words("settings.haptics")), _on_or_off(ui, "haptics")]
    return [
        heading(ui, words("settings.language")),
        _choice(ui, "language", languages),
        *(text_size if ui.shell.in_browser else []),
        heading(ui, words("settings.theme")),
        _choice(ui, "theme", themes),
        _speech(ui),
        *(haptics if ui.shell.can_tick else []),
    ]


def _speech(ui: Ui) -> ft.Control:
    """Returns the option to say the scores, which shows only while the device has a voice for the language."""
    option = column([heading(ui, ui.words("settings.speaks")), _on_or_off(ui, "speaks")])

    def follow_voice() -> None:
        option.visible = ui.shell.has_voice
        if is_on_page(option):
            option.update()

    option.visible, ui.shell.voice_changed = ui.shell.has_voice, follow_voice
    return option


def _on_or_off(ui: Ui, name: str) -> ft.Control:
    return _choice(ui, name, {True: ui.words("settings.haptics-on"), False: ui.words("settings.haptics-off")})


def _choice(ui: Ui, name: str, labels: dict[object, str]) -> ft.Control:
    async def choose(value: object) -> None:
        setattr(ui.preferences, name, value)
        await ui.preferences.save()
        await ui.shell.command("text-size")
        ui.navigation.redraw()

    current = getattr(ui.preferences, name)
    return wrapped([chip(ui, label, partial(choose, one), selected=one == current) for one, label in labels.items()])
