"""A sheet game's table: a column for each player, a row for each cell."""

from collections.abc import Iterable
from dataclasses import replace

from scorekeeper.games.sheets.definition import Block
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.state import Cells, SheetState, SheetTurn
from scorekeeper.games.sheets.sums import block_sum
from scorekeeper.printout.model import Body, Cell, Isolate, PrintedRow, PrintedTable, Tone, Weight, standing_tone
from scorekeeper.text.words import Words

FIRST_THROW = "*"
# With more players, each cell's dice would crowd out the numbers.
MOST_PLAYERS_WITH_DICE = 4


def rows_body(words: Words, rules: Sheet, state: SheetState, isolate: Isolate) -> Body:
    upper_block = rules.definition.upper()

    def line(key: str, cells: Iterable[Cell], weight: Weight = Weight.PLAIN) -> PrintedRow:
        return PrintedRow((Cell(words(key)), *cells), weight)

    def by_seat(texts: Iterable[str]) -> list[Cell]:
        return [Cell(text, standing_tone(seat, state.counted_winners)) for seat, text in enumerate(texts)]

    def scores(upper: bool) -> list[PrintedRow]:
        with_dice = len(state.names) <= MOST_PLAYERS_WITH_DICE
        return [
            line(f"row.{row}", (_score(words, rules, filled.get(cell), with_dice) for filled in state.cells))
            for cell, row in rules.cell_rows.items()
            if (cell in upper_block.cells) == upper
        ]

    upper_sums = (_upper_sum(words, upper_block, filled) for filled in state.cells)
    subtotals = [line(f"sheet.upper.{rules.name}", upper_sums, Weight.SUBTOTAL)]
    if any(section.bonus for section in rules.definition.sections):
        bonuses = (Cell("" if bonus is None else words.cell(bonus)) for bonus in map(rules.bonus, state.cells))
        subtotals.append(line("cli.bonus", bonuses, Weight.SUBTOTAL))
    totals = [
        line("cli.total", by_seat(map(words.number, state.totals)), Weight.TOTAL),
        line("cli.place", by_seat(map(words.number, state.places)), Weight.SUBTOTAL),
    ]
    lower = scores(upper=False)
    if rules.has_extras:
        extras = (Cell(words.cell(rules.extras(state, seat))) for seat in state.seats)
        lower.append(line("sheet.extra", extras, Weight.SUBTOTAL))
    rows = scores(upper=True)
    for first, *others in filter(None, (subtotals, lower, totals)):
        rows += [replace(first, opens_section=True), *others]
    head = (Cell(), *by_seat(map(isolate, state.names)))
    table = PrintedTable(head, tuple(rows), "<" + ">" * len(state.names), has_marks=True)
    return Body((table,), _footnotes(words, state, isolate))


def _score(words: Words, rules: Sheet, turn: SheetTurn | None, with_dice: bool) -> Cell:
    if turn is None:
        return Cell()
    return Cell(
        words.cell(turn.points, signed=turn.row in rules.signed_rows),
        Tone.LOSS if turn.points < 0 else Tone.PLAIN if turn.points else Tone.QUIET,
        mark=FIRST_THROW if turn.first_throw else "",
        throws=(tuple(sorted(turn.throws[-1])),) if with_dice and turn.throws else (),
    )


def _upper_sum(words: Words, block: Block, filled: Cells) -> Cell:
    if not any(cell in filled for cell in block.cells):
        return Cell()
    return Cell((words.signed if block.is_signed else words.number)(block_sum(block, filled)))


def _footnotes(words: Words, state: SheetState, isolate: Isolate) -> tuple[str, ...]:
    notes = [words("cli.first-throw", mark=FIRST_THROW)] if any(turn.first_throw for turn in state.turns) else []
    if turn := state.open:
        facts = {"name": isolate(state.names[turn.seat]), "dice": " ".join(map(words.number, turn.throws[-1]))}
        notes.append(words("cli.going-for", row=turn.row, **facts) if turn.row else words("cli.has-thrown", **facts))
    return tuple(notes)
