"""The printed table of a sheet game: a column for each of each player's columns, and a line for each row."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from scorekeeper.family.printout import (
    Body,
    Cell,
    Isolate,
    PrintedRow,
    PrintedTable,
    Tone,
    Weight,
    points_cell,
    standing_tone,
)
from scorekeeper.games.sheets.rules.definition import Block
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import Cells, SheetState, SheetTurn
from scorekeeper.games.sheets.rules.sums import (
    block_bonus,
    block_sum,
    cells_in,
    column_head,
    column_total,
    has_columns,
    written,
)
from scorekeeper.language.words import Words

FIRST_THROW = "*"
# With more columns, each cell's dice would crowd out the numbers.
MOST_COLUMNS_WITH_DICE = 4
# Where players have several columns each, those beyond this many go in the next table. A long sheet takes as many as
# it has rows, since tall tables one under another would shrink to a strip on the page.
MOST_COLUMNS = 12


def rows_body(words: Words, rules: Sheet, state: SheetState, isolate: Isolate) -> Body:
    words = words.about(rules.name)
    definition, names = rules.definition, _by_seat(state, map(isolate, state.names))
    extras, totals = _extras(words, rules, state), _totals(words, state)
    if not has_columns(definition):
        upper, subtotals, lower = _sections(words, rules, state, state.seats)
        return Body((_table(names, upper, subtotals, lower + extras, totals),), _footnotes(words, state, isolate))
    tables, step = [], max(MOST_COLUMNS, len(definition.rows)) // len(definition.columns)
    heads = [column_head(words, definition, column) for column in definition.columns]
    for start in range(0, len(names), step):
        seats = state.seats[start : start + step]
        head = [cell for seat in seats for cell in (names[seat], *(Cell() for _ in heads[1:]))]
        columns = _line("", (Cell(text) for _ in seats for text in heads), Weight.SUBTOTAL)
        upper, *others = _sections(words, rules, state, seats)
        sums = (column_total(definition, state.cells[seat], column) for seat in seats for column in definition.columns)
        foot = _line(words("sheet.column-total"), (Cell(words.number(total)) for total in sums), Weight.SUBTOTAL)
        tables.append(_table(head, [columns, *upper], *others, [foot]))
    in_all = (sum(column_total(definition, cells, column) for column in definition.columns) for cells in state.cells)
    all_columns = _line(words("sheet.all-columns"), (Cell(words.number(total)) for total in in_all))
    tables.append(_table(names, [all_columns, *extras] if extras else [], totals))
    return Body(tuple(tables), _footnotes(words, state, isolate))


def _table(head: list[Cell], *sections: list[PrintedRow]) -> PrintedTable:
    rows: list[PrintedRow] = []
    for first, *others in filter(None, sections):
        rows += [replace(first, opens_section=bool(rows)), *others]
    return PrintedTable((Cell(), *head), tuple(rows), "<" + ">" * len(head), has_marks=True)


def _line(title: str, cells: Iterable[Cell], weight: Weight = Weight.PLAIN) -> PrintedRow:
    return PrintedRow((Cell(title), *cells), weight)


def _by_seat(state: SheetState, texts: Iterable[str]) -> list[Cell]:
    return [Cell(text, standing_tone(seat, state.counted_winners)) for seat, text in enumerate(texts)]


def _sections(words: Words, rules: Sheet, state: SheetState, seats: Sequence[int]) -> list[list[PrintedRow]]:
    """The printed lines in three groups: the upper rows, their sums, and the lower rows."""
    definition = rules.definition
    lanes = [(state.cells[seat], column) for seat in seats for column in definition.columns]
    cells = {column: cells_in(definition, column) for column in definition.columns}
    with_dice = len(state.names) * len(cells) <= MOST_COLUMNS_WITH_DICE
    rows = [
        _line(words.row(row), (_score(words, rules, filled.get(cells[at][index]), with_dice) for filled, at in lanes))
        for index, row in enumerate(definition.rows)
    ]
    upper_sums = (_upper_sum(words, definition.upper(column), filled) for filled, column in lanes)
    subtotals = [_line(words(f"sheet.upper.{rules.name}"), upper_sums, Weight.SUBTOTAL)]
    if terms := definition.upper().bonus:
        bonuses = (block_bonus(definition.upper(column), filled) for filled, column in lanes)
        shown = (Cell("" if bonus is None else words.cell(bonus)) for bonus in bonuses)
        subtotals.append(
            _line(words("sheet.bonus-or-penalty" if terms.penalty else "cli.bonus"), shown, Weight.SUBTOTAL)
        )
    upper_count = len(definition.upper_rows)
    return [rows[:upper_count], subtotals, rows[upper_count:]]


def _extras(words: Words, rules: Sheet, state: SheetState) -> list[PrintedRow]:
    """The printed lines for extra Yahtzees and adjustments, where the game has any."""
    lines = []
    if rules.has_extras:
        extras = (Cell(words.cell(rules.extras(state, seat))) for seat in state.seats)
        lines.append(_line(words("sheet.extra"), extras, Weight.SUBTOTAL))
    if state.adjustments:
        adjusted = (points_cell(words, state.adjusted(seat), signed=True) for seat in state.seats)
        lines.append(_line(words("sheet.adjusted"), adjusted, Weight.SUBTOTAL))
    return lines


def _totals(words: Words, state: SheetState) -> list[PrintedRow]:
    return [
        _line(words("cli.total"), _by_seat(state, map(words.number, state.totals)), Weight.TOTAL),
        _line(words("cli.place"), _by_seat(state, map(words.number, state.places)), Weight.SUBTOTAL),
    ]


def _score(words: Words, rules: Sheet, turn: SheetTurn | None, with_dice: bool) -> Cell:
    if turn is None:
        return Cell()
    return Cell(
        written(words, rules.definition, turn.row or "", turn.points),
        Tone.LOSS if turn.points < 0 else Tone.PLAIN if turn.points or turn.row in rules.signed_rows else Tone.QUIET,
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
