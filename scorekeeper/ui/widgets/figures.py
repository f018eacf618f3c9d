"""Widgets for the screens of statistics: formatted fractions, small tables, links and filters."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

import flet as ft

from scorekeeper.family.coach import amount
from scorekeeper.language.widths import ems
from scorekeeper.language.words import Words
from scorekeeper.store.people.players import Player, known_players
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.charts import chart_width
from scorekeeper.ui.widgets.controls import chip, column, pressable, text
from scorekeeper.ui.widgets.dialogs import Item, show_long_menu, show_menu

GAP = 8
LEAST_LABEL = 70
"""The least width in pixels for a table's row labels. With less, the column headings wrap to two lines."""


def decimal(words: Words, number: float, places: int = 1) -> str:
    return amount(words, None, number, places)


def percent(words: Words, share: float, places: int = 0) -> str:
    return words("coach.percent", figure=decimal(words, 100 * share, places))


def note(ui: Ui, words: str) -> ft.Control:
    return text(words, 14, ui.palette.muted)


def figure_table(ui: Ui, heads: Sequence[str], rows: Sequence[Sequence[str]], with_total: bool = False) -> ft.Control:
    """Returns a table whose rows are each a label and a number under each heading.

    A screen reader hears a row as one line.
    """
    scale, widths = _scale(ui), _column_widths(ui, heads, rows, 1)
    if _label_room(ui, widths) < LEAST_LABEL * scale:
        widths = _column_widths(ui, heads, rows, 0.6)

    def line(cells: Sequence[str], size: float, colour: str | None = None) -> ft.Control:
        figures = [
            ft.Text(cell, size=size * scale / ui.text_scale, color=colour, width=width, text_align=ft.TextAlign.END)
            for cell, width in zip(cells[1:], widths, strict=True)
        ]
        label = text(cells[0], size * scale / ui.text_scale)
        if _widest(ui, cells[0].split(" "), size) > _label_room(ui, widths):  # beside its figures, a word would break
            return column([label, ft.Row(list(figures), spacing=GAP, alignment=ft.MainAxisAlignment.END)], 0)
        label.expand = True
        return ft.Row([label, *figures], spacing=GAP)

    lines: list[ft.Control] = [ft.Semantics(content=line(["", *heads], 13, ui.palette.muted), exclude_semantics=True)]
    for row in rows:
        said = ui.words.dotted([row[0], *(f"{head} {cell}" for head, cell in zip(heads, row[1:], strict=True))])
        lines.append(ft.Semantics(content=line(row, 16), label=said, container=True, exclude_semantics=True))
    if with_total:
        lines.insert(-1, ft.Divider(height=1, thickness=1.5, color=ui.palette.ink))
    return column(lines, 8)


def _scale(ui: Ui) -> float:
    return min(ui.text_scale, 1.2)


def _widest(ui: Ui, texts: Iterable[str], size: float) -> float:
    return max(map(ems, texts)) * size * _scale(ui) * 1.08


def _column_widths(ui: Ui, heads: Sequence[str], rows: Sequence[Sequence[str]], head_share: float) -> list[float]:
    wide = partial(_widest, ui)
    return [
        max(wide([head], 13) * head_share, wide(head.split(), 13), wide((row[index] for row in rows), 16)) + 10
        for index, head in enumerate(heads, 1)
    ]


def _label_room(ui: Ui, widths: Sequence[float]) -> float:
    return chart_width(ui) - sum(widths) - GAP * len(widths)


def link_row(ui: Ui, title: str, detail: str, route: str) -> ft.Control:
    lines = ft.Container(column([text(title, 17, bold=True), note(ui, detail)], 2), expand=True)
    row = ft.Row([lines, ft.Icon(ft.Icons.CHEVRON_RIGHT_ROUNDED, color=ui.palette.muted)])
    return pressable(ui, ft.Container(row, padding=12, border_radius=16), partial(ui.navigation.go, route))


def picker(ui: Ui, title: str, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]) -> ft.Control:
    """Returns a chip that shows the current choice, and opens a menu of all choices."""

    def offer() -> None:
        show_menu(ui, title, [Item(label, partial(choose, value), value == chosen) for value, label in labels.items()])

    return menu_chip(ui, labels[chosen], offer, selected=bool(chosen))


def player_picker(ui: Ui, title: str, chosen: str, choose: Callable[[Player | None], object]) -> ft.Control:
    """Returns a chip for choosing one of those who have played. `chosen` is a name, or empty for everyone."""

    def item(player: Player) -> Item:
        return Item(ui.words.name(player.name), partial(choose, player), player.name == chosen)

    def offer() -> None:
        players, first = known_players(ui.store, with_hidden=True), [Item(everyone, partial(choose, None), not chosen)]
        show_long_menu(ui, title, players, lambda player: player.name, item, first=first)

    everyone = ui.words("history.any-player")
    return menu_chip(ui, ui.words.name(chosen) if chosen else everyone, offer, selected=bool(chosen))


def menu_chip(ui: Ui, label: str, open_menu: Action, selected: bool) -> ft.Control:
    arrow = ft.Icon(ft.Icons.ARROW_DROP_DOWN_ROUNDED, color=ui.palette.ink, size=20)
    return chip(ui, label, open_menu, after=arrow, selected=selected)
