"""The sheet editor's page for one row: a preview with example dice, and the questions that change the row."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import flet as ft

from scorekeeper.core.dice import digits
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.editor import Blank, Caution, Choice, Example, Menu, Question, RowForm, RowSummary
from scorekeeper.family.screen.tile import DICE_FONT, glyphs
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import card, chip, column, text, text_field, wrapped
from scorekeeper.ui.widgets.dialogs import Item, show_menu
from scorekeeper.ui.widgets.option_rows import answer_row

MOST_EXAMPLES = 3


def row_view(ui: Ui, row: RowSummary, most_examples: int = 1) -> ft.Control:
    lines = [text(row.name, 17, bold=True), text(row.about, 14, ui.palette.muted)]
    return column([*lines, *example_lines(ui, row.examples[:most_examples])], spacing=3)


def example_lines(ui: Ui, examples: Sequence[Example]) -> list[ft.Control]:
    def line(example: Example) -> ft.Control:
        dice = ft.Text(glyphs(example.dice), font_family=DICE_FONT, size=20 / ui.text_scale, color=ui.palette.accent)
        points = ui.words("editor.example.first" if example.first_throw else "editor.example", count=example.points)
        said = ui.words("editor.example.said", thrown=digits(example.dice), points=points)
        both = ft.Row([dice, text(points, 15, bold=True)], wrap=True, spacing=10, run_spacing=0)
        return ft.Semantics(content=both, label=said, exclude_semantics=True)

    return [line(example) for example in examples]


@dataclass
class OpenRow:
    """The row being edited: its form as it was when opened, and as it is now."""

    index: int | None
    """The row's place on the sheet, or None for a new row."""
    at_first: RowForm
    form: RowForm


class RowPage:
    def __init__(self, ui: Ui, row: OpenRow) -> None:
        self.ui, self.row = ui, row
        self.preview = card(ui, self._preview())
        self.preview.bgcolor = ui.palette.tint
        self.questions = column(self._questions(), spacing=12)

    def _preview(self) -> ft.Control:
        ui = self.ui
        try:
            return row_view(ui, self.row.form.summary(), MOST_EXAMPLES)
        except Refusal as refusal:
            return text(ui.words.refusal(refusal), 15, ui.palette.red)

    def _questions(self) -> list[ft.Control]:
        return [self._question(question) for question in self.row.form.questions()]

    def _question(self, question: Question) -> ft.Control:
        ui = self.ui
        if isinstance(question, Blank):
            return self._field(question)
        if isinstance(question, Caution):
            return text(question.text, 14, ui.palette.gold, bold=True)
        if isinstance(question, Menu):
            shown = next(choice.label for choice in question.choices if choice.selected)
            items = [Item(one.label, partial(self._choose, one), one.selected, one.detail) for one in question.choices]
            return card(ui, answer_row(ui, question.label, shown, partial(show_menu, ui, question.label, items)), 0)
        return wrapped([chip(ui, question.label, partial(self._choose, question))])

    def _field(self, blank: Blank) -> ft.Control:
        def typed() -> None:
            self.row.form = blank.fill(self.row.form, field.value)
            self.preview.content = self._preview()
            self.preview.update()

        field = text_field(self.ui, blank.label, blank.value)
        field.on_change, field.width = self.ui.handler(typed), float("inf")
        if blank.is_number:
            field.keyboard_type = ft.KeyboardType.NUMBER
        return field

    def _choose(self, choice: Choice) -> None:
        self.row.form = choice.change(self.row.form)
        self.preview.content, self.questions.controls = self._preview(), self._questions()
        self.ui.page.update(self.preview, self.questions)
