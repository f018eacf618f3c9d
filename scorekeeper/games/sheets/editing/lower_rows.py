"""A sheet's lower rows, to show and to replace."""

from collections.abc import Sequence

from scorekeeper.core.dice import Dice, all_throws
from scorekeeper.core.ruleset import OWN_ROWS
from scorekeeper.family.editor import Example, RowSummary
from scorekeeper.games.sheets.filling import Filling
from scorekeeper.games.sheets.own_rows import own_rows_for
from scorekeeper.games.sheets.row_words import describe_row
from scorekeeper.games.sheets.rows import Row, makers, score
from scorekeeper.language.words import Words


def lower_rows(rules: Filling) -> list[Row]:
    return list(rules.definition.sections[-1].rows)


def with_rows(rules: Filling, rows: Sequence[Row]) -> Filling:
    lines = own_rows_for(type(rules), rows, rules.options)
    return type(rules)({**rules.settings, OWN_ROWS: "\n".join(lines)})


def row_summary(words: Words, row: Row, dice_count: int) -> RowSummary:
    return RowSummary(words.row(row.name), describe_row(words, row), _examples(row, dice_count))


def _examples(row: Row, dice_count: int) -> list[Example]:
    """An ordinary hand that makes the row, the most that it can pay if that is more, and a hand that misses."""

    def example(dice: Dice, first_throw: bool = False) -> Example:
        return Example(dice, score(row, dice, first_throw), first_throw)

    made = makers(row, dice_count)
    if not made:
        return []
    usual = example(_ordinary(sorted(made)))
    best = max(map(example, sorted(made)), key=lambda one: one.points)
    examples = [usual]
    if row.first:
        examples.append(example(usual.dice, first_throw=True))
    elif best.points > usual.points:
        examples.append(best)
    if missed := [dice for dice in all_throws(dice_count) if dice not in made]:
        examples.append(example(_ordinary(missed)))
    return examples


def _ordinary(hands: Sequence[Dice]) -> Dice:
    """One of middling pips, among those with the most different faces."""
    most_faces = max(len(set(dice)) for dice in hands)
    varied = sorted((dice for dice in hands if len(set(dice)) == most_faces), key=sum)
    return varied[len(varied) // 2]
