"""A list of any length, of which only a page is built, and its two kinds of line."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import flet as ft

from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.controls import card, chip, column, heading, pressable, text, wrapped

PAGE = 20
T = TypeVar("T")


def paged(ui: Ui, title: str, items: Sequence[T], draw: Callable[[T], ft.Control]) -> list[ft.Control]:
    """`title` is the key of the heading. The page is remembered under it."""

    def fill(start: int) -> None:
        ui.memory[title] = start = start if start < len(items) else 0
        end = min(start + PAGE, len(items))
        lines.controls = [draw(item) for item in items[start:end]]
        if len(items) > PAGE:
            # Above the lines, whose height varies, so that the keys stay under the finger. Both go round at the ends.
            starts = {"import.earlier": start - PAGE if start else (len(items) - 1) // PAGE * PAGE, "import.later": end}
            keys = [chip(ui, ui.words(key), partial(turn, to)) for key, to in starts.items()]
            place = text(ui.words("import.page", first=start + 1, last=end, all=len(items)), 14, ui.palette.muted)
            lines.controls.insert(0, ft.Container(column([place, wrapped(keys)], 6), padding=ui.sides(14, 14, 8, 6)))

    def turn(start: int) -> None:
        fill(start)
        lines.update()

    if not items:
        return []
    lines = column([], 0)
    fill(ui.memory.get(title, 0))
    return [heading(ui, ui.words(title)), card(ui, lines, ft.Padding.symmetric(vertical=4))]


def sentence(ui: Ui, words: str) -> ft.Control:
    return ft.Container(text(words, 15), padding=ui.sides(14, 14, 6, 6))


def choice_row(ui: Ui, label: str, shown: str, action: Action) -> ft.Control:
    lines = column([text(label, 14, ui.palette.muted), text(shown, bold=True)], spacing=0)
    arrow = ft.Icon(ft.Icons.ARROW_DROP_DOWN_ROUNDED, color=ui.palette.ink, size=24)
    box = ft.Container(
        ft.Row([ft.Container(lines, expand=True), arrow]), padding=ui.sides(14, 8, 7, 7), border_radius=16
    )
    return pressable(ui, box, action, ui.words("setup.option-name", option=label, value=shown))
