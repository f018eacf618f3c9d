"""A row in words, with example dice and their scores."""

from collections.abc import Sequence

import flet as ft

from scorekeeper.core.dice import digits
from scorekeeper.family.editor import Example, RowSummary
from scorekeeper.family.screen.tile import DICE_FONT, glyphs
from scorekeeper.ui.context import Ui
from scorekeeper.ui.widgets.controls import column, text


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
