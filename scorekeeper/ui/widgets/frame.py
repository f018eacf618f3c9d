"""What surrounds a screen: its title bar, its scrolling body, and the tabs."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from scorekeeper.family.screen.fitting import BOLD_WIDTH, SMALLEST_TEXT
from scorekeeper.family.screen.palette import DARK
from scorekeeper.family.screen.tile import TARGET
from scorekeeper.language.widths import ems
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.controls import icon_button, pressable, text

BAR = 48
MARGIN = 14
WIDEST = 640
TABS_EDGE = 4
TABS = {
    "/": ("tab.play", ft.Icons.CASINO_OUTLINED),
    "/history": ("tab.history", ft.Icons.RECEIPT_LONG_OUTLINED),
    "/standings": ("tab.standings", ft.Icons.EMOJI_EVENTS_OUTLINED),
    "/players": ("players.title", ft.Icons.GROUP_OUTLINED),
}
"""Each tab's message and icon, by its route."""


def title_bar(
    ui: Ui,
    title: str,
    back_to: str | Action | None = None,
    actions: Sequence[ft.Control] = (),
    width: float = 0,
    subtitle: ft.Text | None = None,
) -> ft.Control:
    """Returns a screen's title bar.

    `back_to` is the route for Back when there is no earlier screen, or an action for it.
    """
    size = title_size(ui, title, actions, width, has_back=back_to is not None) / ui.text_scale
    words = ft.Text(title, size=size, weight=ft.FontWeight.BOLD, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS)
    lines: ft.Control = ft.Semantics(content=words, header=True, container=True)
    if subtitle:
        words.size, words.style = min(size, 19 / ui.text_scale), ft.TextStyle(height=1.15)
        lines = ft.Column([lines, subtitle], spacing=0, tight=True)
    parts: list[ft.Control] = [ft.Container(lines, expand=True)]
    if back_to is not None:
        back = partial(ui.navigation.back, back_to) if isinstance(back_to, str) else back_to
        parts.insert(0, icon_button(ui, ft.Icons.ARROW_BACK_IOS_NEW_ROUNDED, ui.words("app.back"), back))
    padding = ui.sides(2 if back_to is not None else MARGIN + 2, 4)
    return ft.Container(ft.Row([*parts, *actions], spacing=0), height=BAR, padding=padding)


def title_size(ui: Ui, title: str, actions: Sequence[ft.Control], width: float, has_back: bool = True) -> float:
    keys = sum(getattr(action, "width", None) or 0 for action in actions)
    room = (width or ui.size[0]) - (TARGET if has_back else MARGIN) - keys - MARGIN
    return max(min(21 * min(ui.text_scale, 1.3), room / max(ems(title), 1)), 11)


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
    """Returns the bar of tabs, whose words shrink until the longest fits."""
    labels = {route: ui.words(key) for route, (key, _) in TABS.items()}
    room = (min(ui.size[0], WIDEST) - 2 * TABS_EDGE) / len(TABS) - 2
    fitting = room / (max(map(ems, labels.values())) * BOLD_WIDTH)
    size = max(min(13 * min(ui.text_scale, 1.3), fitting), SMALLEST_TEXT)

    def tab(route: str) -> ft.Control:
        here = route == current
        words = text(labels[route], size / ui.text_scale, bold=here)
        words.no_wrap = True
        pill = ft.Container(
            ft.Icon(TABS[route][1], size=22, color=ui.palette.ink),
            width=58,
            height=30,
            bgcolor=ft.Colors.with_opacity(0.35, DARK.accent) if here else None,
            border_radius=15,
        )
        both = ft.Column([pill, words], spacing=1, tight=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER)
        box = ft.Container(both, expand=True, padding=ft.Padding.symmetric(vertical=7), border_radius=16)
        return pressable(ui, box, lambda: None if here else ui.navigation.go(route), labels[route], selected=here)

    row = ft.Row(list(map(tab, TABS)), spacing=0)
    corners = ft.BorderRadius.only(top_left=18, top_right=18) if ui.size[0] > WIDEST else None
    return ft.Container(row, bgcolor=ui.palette.dock, border_radius=corners, padding=ui.sides(TABS_EDGE, TABS_EDGE))
