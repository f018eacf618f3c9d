"""Adding, dropping and moving a sheet's lower rows."""

from collections.abc import Iterator

from scorekeeper.core.names import fold, own_row_id
from scorekeeper.family.editor import Editor, RowSummary
from scorekeeper.games.sheets.editor.form import Form
from scorekeeper.games.sheets.editor.rows import lower_rows, row_summary, with_rows
from scorekeeper.games.sheets.rules.filling import Filling
from scorekeeper.games.sheets.rules.needs import Anything, Free, Groups, Only, Total
from scorekeeper.games.sheets.rules.rows import (
    ALL_DICE,
    COUNTED_DICE,
    PAIR,
    SUM,
    SUMS,
    THREE_ALIKE,
    TWO_PAIRS,
    Pay,
    Row,
)
from scorekeeper.games.sheets.text.wording import describe_row
from scorekeeper.language.words import Words

_BLANK = Row(own_row_id(""), THREE_ALIKE, COUNTED_DICE)


class SheetEditor(Editor):
    def rows(self, words: Words, rules: Filling) -> list[RowSummary]:
        return [row_summary(words.about(rules.name), row, rules.definition.dice) for row in lower_rows(rules)]

    def form(self, words: Words, rules: Filling, index: int) -> Form:
        return Form.of(words, rules, index, lower_rows(rules)[index])

    def new_rows(self, words: Words, rules: Filling) -> list[tuple[str, str, Form]]:
        """The templates for a new row: a blank one, the game's dropped rows, and common ones that it lacks."""
        words, rows = words.about(rules.name), lower_rows(rules)
        shown = {fold(words.row(SUM if row.name in SUMS else row.name)) for row in rows}
        offered = [(words("editor.blank"), words("editor.blank.help"), Form.of(words, rules, len(rows), _BLANK))]
        for row in (*rules.define().sections[-1].rows, *_common_rows(words, rules.definition.dice)):
            if fold(name := words.row(row.name)) not in shown:
                shown.add(fold(name))
                offered.append((name, describe_row(words, row), Form.of(words, rules, len(rows), row)))
        return offered

    def moved(self, rules: Filling, index: int, to: int) -> Filling:
        rows = lower_rows(rules)
        rows.insert(to, rows.pop(index))
        return with_rows(rules, rows)

    def dropped(self, rules: Filling, index: int) -> Filling:
        rows = lower_rows(rules)
        del rows[index]
        return with_rows(rules, rows)


def _common_rows(words: Words, dice: int) -> Iterator[Row]:
    for name, need, pay in (
        ("4+1", Groups((4, 1)), ALL_DICE),
        (words("row.pair"), PAIR, COUNTED_DICE),
        (words("row.two-pairs"), TWO_PAIRS, COUNTED_DICE),
        (words("editor.ready.low"), Total(dice, dice + 3), Pay(20)),
        (words("editor.ready.high"), Total(6 * dice - 3, 6 * dice), Pay(20)),
        (words("row.even"), Only((2, 4, 6)), ALL_DICE),
        (words("row.odd"), Only((1, 3, 5)), ALL_DICE),
        (words("row.chance"), Anything(), ALL_DICE),
        (words("editor.ready.free"), Free(), Pay()),
    ):
        yield Row(own_row_id(name), need, pay)
