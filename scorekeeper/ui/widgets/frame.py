"""What surrounds a screen: its title bar, its scrolling body, and the tabs."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from scorekeeper.text.widths import ems
from scorekeeper.tiles.tile import TARGET
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.controls import icon_button, pressable, text

BAR = 48
MARGIN = 14
WIDEST = 640
TABS = {"/": "tab.play", "/history": "tab.history", "/players": "players.title", "/settings": "tab.settings"}


def title_bar(
    ui: Ui, title: str, back_to: str | Action | None = None, actions: Sequence[ft.Control] = (), width: float = 0
) -> ft.Control:
    """`back_to` is where Back leads when there is no earlier screen, or else what Back does."""
    room = (width or ui.size[0]) - TARGET - sum(getattr(action, "width", None) or 0 for action in actions) - MARGIN
    size = max(min(21 * min(ui.text_scale, 1.3), room / ems(title)), 11) / ui.text_scale
    words = ft.Text(title, size=size, weight=ft.FontWeight.BOLD, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS)
    parts: list[ft.Control] = [ft.Container(ft.Semantics(content=words, header=True, container=True), expand=True)]
    if back_to is not None:
        back = partial(ui.navigation.back, back_to) if isinstance(back_to, str) else back_to
        parts.insert(0, icon_button(ui, ft.Icons.ARROW_BACK_IOS_NEW_ROUNDED, ui.words("app.back"), back))
    padding = ui.sides(2 if back_to is not None else MARGIN + 2, 4)
    return ft.Container(ft.Row([*parts, *actions], spacing=0), height=BAR, padding=padding)


def bar_action(ui: Ui, label: str, action: Action) -> ft.Container:
    size = 17 * min(ui.text_scale, 1.2)
    words = text(label, size / ui.text_scale, ui.palette.accent, bold=True)
    width = ems(label) * size + 24
    box = ft.Container(words, width=width, height=TARGET, border_radius=12, alignment=ft.Alignment.CENTER)
    return pressable(ui, box, action)


def framed(
    ui: Ui,
    bar: ft.Control,
    body: Sequence[ft.Control],
    foot: ft.Control | None = None,
    scroller: ft.Ref[ft.Column] | None = None,
) -> ft.Control:
    stretch = ft.CrossAxisAlignment.STRETCH
    content = ft.Column(list(body), spacing=10, horizontal_alignment=stretch)
    padded = ft.Container(content, padding=ft.Padding(left=MARGIN, right=MARGIN, top=2, bottom=MARGIN))
    scrolling = ft.Column([padded], scroll=ft.ScrollMode.AUTO, expand=True, horizontal_alignment=stretch, ref=scroller)
    whole = ft.Column([bar, scrolling, *([foot] if foot else [])], spacing=0, horizontal_alignment=stretch)
    # A container takes the lesser of its own width and the screen's.
    return ft.Container(ft.Container(whole, width=WIDEST), alignment=ft.Alignment.TOP_CENTER)


def tabs(ui: Ui, current: str) -> ft.Control:
    longest = max(ems(ui.words(key)) for key in TABS.values()) * 1.1
    size = min(16 * min(ui.text_scale, 1.2), ((min(ui.size[0], WIDEST) - 12) / len(TABS) - 18) / longest)

    def tab(route: str, label: str) -> ft.Control:
        here = route == current
        pill = ft.Container(
            text(label, size / ui.text_scale, bold=here),
            bgcolor=ui.palette.tint if here else None,
            border=ft.Border.all(1, ui.palette.accent) if here else None,
            border_radius=20,
            padding=ft.Padding.symmetric(horizontal=8 if size < 16 else 12, vertical=7),
        )
        box = ft.Container(pill, expand=True, height=58, alignment=ft.Alignment.CENTER)
        return pressable(ui, box, lambda: None if here else ui.navigation.go(route), selected=here)

    row = ft.Row([tab(route, ui.words(key)) for route, key in TABS.items()], spacing=0)
    corners = ft.BorderRadius.only(top_left=18, top_right=18)
    return ft.Container(row, bgcolor=ui.palette.dock, border_radius=corners, padding=ui.sides(6, 6))
