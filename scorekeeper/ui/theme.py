"""Builds Flet's theme from a palette and the app's fonts."""

from dataclasses import fields

import flet as ft

from scorekeeper.family.screen.palette import Palette
from scorekeeper.family.screen.tile import LINE_HEIGHT

FONT = "Nunito"
EMOJI_FONT = "Emoji"
# Vazirmatn comes first. Some builds of Flutter let an earlier font take a Persian half-space (U+200C) together with the
# letter after it, which then joins nothing. Animals comes last, so that all of a joined emoji is from one font.
FALLBACK_FONTS = ["Vazirmatn", "Symbols", EMOJI_FONT, "Animals"]


def flet_theme(palette: Palette) -> ft.Theme:
    def style() -> ft.TextStyle:
        return ft.TextStyle(
            font_family=FONT,
            font_family_fallback=FALLBACK_FONTS,
            color=palette.ink,
            height=LINE_HEIGHT,
            letter_spacing=0,
        )

    styles = {field.name: style() for field in fields(ft.TextTheme) if not field.name.startswith("_")}
    return ft.Theme(
        font_family=FONT,
        text_theme=ft.TextTheme(**styles),
        color_scheme=ft.ColorScheme(
            primary=palette.accent,
            on_primary=palette.paper,
            surface=palette.card,
            on_surface=palette.ink,
            on_surface_variant=palette.muted,
            outline=palette.muted,
            error=palette.red,
        ),
    )
