"""The screen that edits a score sheet's rows, bonus, throws and columns.

Nothing is kept until it is saved under a title.
"""

from dataclasses import dataclass
from functools import partial
from typing import Any

import flet as ft

from scorekeeper.core.options import Option, Value
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.family.editor import Editor, RowForm, RowSummary
from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.features.setup.views.row_page import OpenRow, RowPage, row_view
from scorekeeper.features.setup.views.saved_rules import ask_to_save
from scorekeeper.ui.context import Action, Screen, Ui, perform
from scorekeeper.ui.widgets.controls import button, card, column, heading, icon_button, main_button, pressable, text
from scorekeeper.ui.widgets.dialogs import Item, confirm, show_menu
from scorekeeper.ui.widgets.frame import MARGIN, bar_action, framed, title_bar
from scorekeeper.ui.widgets.option_rows import OptionRows


@dataclass
class SheetEdits:
    """The editor's unsaved changes, kept while its screen is rebuilt."""

    steps: list[Ruleset[Any]]
    """The rules as they were when the editor opened, and after each change, for Undo."""
    row: OpenRow | None = None


class EditorScreen(Screen):
    def __init__(self, ui: Ui, editor: Editor, lineup: Lineup) -> None:
        self.ui, self.editor, self.offer = ui, editor, lineup.offer
        self.edits: SheetEdits = ui.memory.setdefault("sheet", SheetEdits([lineup.rules]))
        self.on_back = self._back
        self.body, self.bar = column(self._sheet()), ft.Container(self._bar())
        save = self._foot(ui.words("editor.save"), lambda: ask_to_save(ui, self.rules, self.offer.title))
        # The list stays behind an open row, so that it keeps its place.
        self.sheet_page = ft.Semantics(content=framed(ui, self.bar, [self.body], save))
        self.row_page = ft.Container(bgcolor=ui.palette.paper)
        self.root = ft.Stack([self.sheet_page, self.row_page], fit=ft.StackFit.EXPAND)
        self._fill_row_page()

    @property
    def rules(self) -> Ruleset[Any]:
        return self.edits.steps[-1]

    def _bar(self) -> ft.Control:
        ui = self.ui
        undo = [bar_action(ui, ui.words("key.undo"), self._undo)] if len(self.edits.steps) > 1 else []
        return title_bar(ui, ui.words("editor.title"), self._back, undo)

    def _foot(self, label: str, action: Action) -> ft.Control:
        return ft.Container(main_button(self.ui, label, action), padding=ft.Padding.all(MARGIN))

    def _sheet(self) -> list[ft.Control]:
        ui, words, rules = self.ui, self.ui.words, self.rules
        known, rows = {option.name: option for option in rules.known_options}, OptionRows(ui, self._choose)
        options = [rows.row(known[name], rules.options[name]) for name in rules.family.sheet_options if name in known]
        summaries = self.editor.rows(words, rules)
        return [
            heading(ui, words("editor.rows")),
            text(words("editor.rows.about"), 14, ui.palette.muted),
            *(self._row(index, row, len(summaries)) for index, row in enumerate(summaries)),
            button(ui, words("editor.add"), self._offer_new_rows),
            heading(ui, words("editor.options")),
            card(ui, column(options, 0), 0),
        ]

    def _row(self, index: int, row: RowSummary, count: int) -> ft.Control:
        def arrow(icon: ft.IconData, key: str, to: int) -> ft.Control:
            name = ui.words(key, title=row.name)
            return icon_button(ui, icon, name, lambda: self._change(self.editor.moved(rules, index, to)))

        ui, rules = self.ui, self.rules
        arrows = []
        if index > 0:
            arrows.append(arrow(ft.Icons.ARROW_UPWARD, "editor.up", index - 1))
        if index < count - 1:
            arrows.append(arrow(ft.Icons.ARROW_DOWNWARD, "editor.down", index + 1))
        box = ft.Container(row_view(ui, row), padding=ui.sides(14, 0, 10, 10), border_radius=16, expand=True)
        pressable(ui, box, lambda: self._open(index, self.editor.form(ui.words, self.rules, index)))
        return card(ui, ft.Row([box, ft.Column(arrows, spacing=0, tight=True)], spacing=0), 0)

    def _offer_new_rows(self) -> None:
        ui = self.ui
        choices = self.editor.new_rows(ui.words, self.rules)
        items = [Item(name, partial(self._open, None, form), detail=about) for name, about, form in choices]
        show_menu(ui, ui.words("editor.add"), items)

    def _open(self, index: int | None, form: RowForm) -> None:
        self.edits.row = OpenRow(index, form, form)
        self._redraw()

    def _fill_row_page(self) -> None:
        ui, row = self.ui, self.edits.row
        self.row_page.visible = self.sheet_page.exclude_semantics = self.sheet_page.disabled = row is not None
        self.row_page.content = None
        if row is None:
            return
        page = RowPage(ui, row)
        body: list[ft.Control] = [page.preview, ft.Container(height=2), page.questions]
        if (index := row.index) is not None:
            drop = partial(self.editor.dropped, self.rules, index)
            body.append(button(ui, ui.words("editor.drop"), lambda: self._change(drop()), ink=ui.palette.red))
        bar = title_bar(ui, ui.words("editor.new-row" if index is None else "editor.row"), self._back)
        done = self._foot(ui.words("editor.done"), lambda: self._change(row.form.applied()))
        self.row_page.content = framed(ui, bar, body, done)

    async def _choose(self, option: Option, value: Value) -> None:
        self._change(type(self.rules)({**self.rules.settings, option.name: value}))

    def _change(self, rules: Ruleset[Any]) -> None:
        if rules != self.rules:
            self.edits.steps.append(rules)
        self._close_row()

    def _undo(self) -> None:
        if len(self.edits.steps) > 1:
            self.edits.steps.pop()
            self._redraw()

    def _close_row(self) -> None:
        self.edits.row = None
        self._redraw()

    def _redraw(self) -> None:
        if self.edits.row is None:
            self.body.controls, self.bar.content = self._sheet(), self._bar()
        self._fill_row_page()
        self.root.update()

    async def _back(self) -> None:
        ui, words, row = self.ui, self.ui.words, self.edits.row
        leave: Action = self._close_row if row else partial(ui.navigation.replace, self.offer.route())
        if row.form != row.at_first if row else self.rules != self.edits.steps[0]:
            warning = words("editor.leave.row" if row else "editor.leave.sheet")
            confirm(ui, words("editor.leave.title"), warning, words("editor.leave"), leave)
        else:
            await perform(leave)
