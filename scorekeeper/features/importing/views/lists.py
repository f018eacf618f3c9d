"""The lists of an import's preview, and their rows: remarks, columns and players' names."""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import flet as ft

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import nearest
from scorekeeper.features.importing.reading import Column
from scorekeeper.features.importing.report import column_label, use_label
from scorekeeper.features.importing.views.job import ImportJob
from scorekeeper.store.people.players import find_player, players_by_folded_name
from scorekeeper.ui.context import Action, Ui
from scorekeeper.ui.widgets.controls import card, chip, column, heading, pressable, text, text_field, wrapped
from scorekeeper.ui.widgets.dialogs import Item, ask, show_long_menu, show_menu

PAGE = 20
T = TypeVar("T")
MOST_COMPARED = 50


def list_in_pages(ui: Ui, title: str, items: Sequence[T], draw: Callable[[T], ft.Control]) -> list[ft.Control]:
    """A heading and a card that lists the items a page at a time. `title` is the heading's message key."""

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


def column_row(ui: Ui, job: ImportJob, column: Column) -> ft.Control:
    """A list row that shows how a spreadsheet column is interpreted. A tap lets the user choose another meaning."""

    def offer() -> None:
        items = [Item(label(use), partial(job.take_for, column, use), use == column.use) for use in job.reading.choices]
        show_menu(ui, title, items)

    title, label = column_label(ui.words, job.reading, column), partial(use_label, ui.words, job.reading)
    return choice_row(ui, title, label(column.use), offer)


def name_row(ui: Ui, job: ImportJob, name: str) -> ft.Control:
    """A list row that shows which player a name in the file is matched to. Tapping it lets the user choose another."""

    def status(called: str) -> str:
        known = find_player(ui.store, called)
        return words("import.known", name=known.name) if known else words("import.new", name=called)

    def ask_for_name() -> None:
        field = text_field(ui, words("import.name"))
        field.autofocus = True
        ask(ui, title, field, words("app.save"), partial(job.match, name))

    def offer() -> None:
        # The file's other names are offered too, since a family may have spelt one player in two ways.
        others = {folded: player.name for folded, player in players_by_folded_name(ui.store).items()}
        others |= {fold(other): other for other in job.reading.names}
        others.pop(fold(name), None)
        near = nearest(name, [others[folded] for folded in _around(fold(name), sorted(others))])
        likely = {fold(one): one for one in [name, job.called(name), near] if one}
        offered = list((likely | others).values())
        show_long_menu(ui, title, offered, str, item, first=[Item(words("import.other-name"), ask_for_name)])

    def item(one: str) -> Item:
        return Item(status(one), partial(job.match, name, one), fold(one) == fold(job.called(name)))

    words = ui.words
    title = words("import.who", name=name)
    return choice_row(ui, words.name(name), status(job.called(name)), offer)


def _around(name: str, ordered: list[str]) -> list[str]:
    """The names in `ordered` that are nearest to this one in the alphabet.

    Comparing spellings with all would be slow.
    """
    start = min(bisect(ordered, name) - MOST_COMPARED // 2, len(ordered) - MOST_COMPARED)
    return ordered[max(start, 0) :][:MOST_COMPARED]
