"""What each column was taken for, and who each name is. A tap changes either."""

from bisect import bisect
from functools import partial

import flet as ft

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import nearest
from scorekeeper.spreadsheets.reading import Column
from scorekeeper.spreadsheets.report import column_label, use_label
from scorekeeper.store.people.players import find_player, players_by_folded_name
from scorekeeper.ui.context import Ui
from scorekeeper.ui.importing.job import ImportJob
from scorekeeper.ui.importing.pages import choice_row
from scorekeeper.ui.widgets.controls import text_field
from scorekeeper.ui.widgets.dialogs import Item, ask, show_long_menu, show_menu

MOST_COMPARED = 50


def column_row(ui: Ui, job: ImportJob, column: Column) -> ft.Control:
    def offer() -> None:
        items = [Item(label(use), partial(job.take_for, column, use), use == column.use) for use in job.reading.choices]
        show_menu(ui, title, items)

    title, label = column_label(ui.words, job.reading, column), partial(use_label, ui.words, job.reading)
    return choice_row(ui, title, label(column.use), offer)


def name_row(ui: Ui, job: ImportJob, name: str) -> ft.Control:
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
    """The names nearest in the alphabet, since comparing spellings with hundreds is slow."""
    start = min(bisect(ordered, name) - MOST_COMPARED // 2, len(ordered) - MOST_COMPARED)
    return ordered[max(start, 0) :][:MOST_COMPARED]
