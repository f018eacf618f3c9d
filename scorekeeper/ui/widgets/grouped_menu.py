"""A long menu: its items under headings, with icons, two to a line."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import flet as ft

from scorekeeper.family.screen.tile import TARGET
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import column, heading, pressable, text
from scorekeeper.ui.widgets.dialogs import Item, closing, show_sheet


def show_grouped_menu(ui: Ui, title: str, groups: Mapping[str, Sequence[Item]], note: str) -> None:
    body: list[ft.Control] = [text(note, 14, ui.palette.muted)] if note else []
    for name, items in groups.items():
        if items:
            body += [heading(ui, name), *_lines(ui, items)]
    show_sheet(ui, title, [column(body, spacing=0)])


def _lines(ui: Ui, items: Sequence[Item]) -> list[ft.Control]:
    """Lays out menu items two to a line. One with a detail has a line to itself, as has every item in large text."""
    lines: list[ft.Control] = []
    for is_wide, run in groupby(items, lambda item: bool(item.detail) or ui.text_scale > 1.1):
        keys, across = [_key(ui, item) for item in run], 1 if is_wide else 2
        lines += [ft.Row(keys[start : start + across], spacing=0) for start in range(0, len(keys), across)]
    return lines


def _key(ui: Ui, item: Item) -> ft.Control:
    palette, is_narrow = ui.palette, ui.size[0] < 360
    lines = [text(item.label, 14 if is_narrow else 16, palette.red if item.destroys else None)]
    if item.detail:
        lines.append(text(item.detail, 13, palette.muted))
    icon = ft.Icon(item.icon, size=22, color=palette.red if item.destroys else palette.accent)
    least_height = ft.Container(icon, height=TARGET if ui.size[1] < 700 else TARGET + 8)
    row = ft.Row([least_height, ft.Container(column(lines, 0), expand=True)], spacing=6 if is_narrow else 10)
    box = ft.Container(row, expand=True, border_radius=12, padding=ui.sides(2, 6))
    return pressable(ui, box, closing(ui, item.action))
