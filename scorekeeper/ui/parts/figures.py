"""What the screens of statistics are made of: fractions in words, small tables, links and filters."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import flet as ft

from scorekeeper.text.words import Words
from scorekeeper.ui.context import Ui
from scorekeeper.ui.parts.controls import chip, column, pressable, text
from scorekeeper.ui.parts.dialogs import Item, show_menu
from scorekeeper.ui.parts.fitting import ems


def decimal(words: Words, number: float, places: int = 1) -> str:
    figure = words.digits(f"{abs(number):.{places}f}").replace(".", words("coach.decimal-point"))
    return words.with_sign(True, figure) if round(number, places) < 0 else figure


def percent(words: Words, share: float, places: int = 0) -> str:
    return words("coach.percent", figure=decimal(words, 100 * share, places))


def note(ui: Ui, words: str) -> ft.Control:
    return text(words, 14, ui.palette.muted)


def figure_table(ui: Ui, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> ft.Control:
    """Each row is a label and a figure under each head. A screen reader hears it as one line, with the heads."""
    scale = min(ui.text_scale, 1.2)
    widths = [
        max(ems(head) * 13, *(ems(row[index]) * 16 for row in rows)) * scale * 1.08 + 10
        for index, head in enumerate(heads, 1)
    ]

    def line(cells: Sequence[str], size: float, colour: str | None = None) -> ft.Control:
        figures = [
            ft.Text(cell, size=size * scale / ui.text_scale, color=colour, width=width, text_align=ft.TextAlign.END)
            for cell, width in zip(cells[1:], widths, strict=True)
        ]
        return ft.Row([text(cells[0], size * scale / ui.text_scale, expand=True), *figures], spacing=8)

    lines = [ft.Semantics(content=line(["", *heads], 13, ui.palette.muted), exclude_semantics=True)]
    for row in rows:
        said = ui.words.dotted([row[0], *(f"{head} {cell}" for head, cell in zip(heads, row[1:], strict=True))])
        lines.append(ft.Semantics(content=line(row, 16), label=said, container=True, exclude_semantics=True))
    return column(lines, 8)


def link_row(ui: Ui, title: str, detail: str, route: str) -> ft.Control:
    lines = ft.Container(column([text(title, 17, bold=True), note(ui, detail)], 2), expand=True)
    row = ft.Row([lines, ft.Icon(ft.Icons.CHEVRON_RIGHT_ROUNDED, color=ui.palette.muted)])
    return pressable(ui, ft.Container(row, padding=12, border_radius=16), partial(ui.navigation.go, route))


def picker(ui: Ui, title: str, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]) -> ft.Control:
    """A chip that shows the choice, and opens a menu of the others."""

    def offer() -> None:
        show_menu(ui, title, [Item(label, partial(choose, value), value == chosen) for value, label in labels.items()])

    arrow = ft.Icon(ft.Icons.ARROW_DROP_DOWN_ROUNDED, color=ui.palette.ink, size=20)
    return chip(ui, labels[chosen], offer, after=arrow, selected=bool(chosen))
