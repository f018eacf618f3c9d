"""A sheet game's table: a column for each player, a row for each cell."""

from collections.abc import Iterable

from scorekeeper.cli.columns import RULE, Row, isolated, table
from scorekeeper.core.dice import digits
from scorekeeper.rules.sheet import UPPER_ROWS, Sheet, SheetState
from scorekeeper.text.words import Words

FIRST_THROW = "*"


def rows_table(rules: Sheet, state: SheetState, words: Words) -> list[str]:
    def line(label: str, values: Iterable[str]) -> Row:
        # Every value leaves room for the first-throw mark, so that the digits line up.
        return [label, *(value if value.endswith(FIRST_THROW) else f"{value} " for value in values)]

    def cells(upper: bool) -> list[Row]:
        return [
            line(words(f"row.{row}"), (_cell(rules, state, seat, cell, words) for seat in state.seats))
            for cell, row in rules.cell_rows.items()
            if (row in UPPER_ROWS) == upper
        ]

    def upper_sum(seat: int) -> str:
        if not any(row in state.cells[seat] for row in UPPER_ROWS):
            return ""
        return (words.signed if rules.signed_rows else words.number)(rules.upper_sum(state.cells[seat]))

    bonuses = [rules.bonus(filled) for filled in state.cells]
    rows = [
        ["", *(f"{isolated(name)} " for name in state.names)],
        RULE,
        *cells(upper=True),
        RULE,
        line(words(f"sheet.upper.{rules.name}"), map(upper_sum, state.seats)),
        line(words("cli.bonus"), ("" if bonus is None else words.cell(bonus) for bonus in bonuses)),
        RULE,
        *cells(upper=False),
        RULE,
        line(words("cli.total"), map(words.number, state.totals)),
        line(words("cli.place"), map(words.number, state.places)),
    ]
    return [*table(rows, "<" + ">" * len(state.names)), *_footnotes(state, words)]


def _cell(rules: Sheet, state: SheetState, seat: int, cell: str, words: Words) -> str:
    turn = state.cells[seat].get(cell)
    if turn is None:
        return ""
    return words.cell(turn.points, signed=turn.row in rules.signed_rows) + FIRST_THROW * turn.first_throw


def _footnotes(state: SheetState, words: Words) -> list[str]:
    notes = [words("cli.first-throw", mark=FIRST_THROW)] if any(turn.first_throw for turn in state.turns) else []
    if turn := state.open:
        facts = {"name": isolated(state.names[turn.seat]), "dice": " ".join(digits(turn.throws[-1]))}
        notes.append(words("cli.going-for", row=turn.row, **facts) if turn.row else words("cli.has-thrown", **facts))
    return ["", *notes] if notes else []
