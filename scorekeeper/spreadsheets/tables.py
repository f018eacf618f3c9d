"""From a grid of cells to games."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import RULESETS
from scorekeeper.core.ruleset import OWN_ROWS, Ruleset
from scorekeeper.notation.refusals import quoted
from scorekeeper.notation.steps import Steps
from scorekeeper.spreadsheets.columns import Boxes, role_of, uses_by_game, uses_by_player
from scorekeeper.spreadsheets.dates import cell_date, settled_order
from scorekeeper.spreadsheets.grid import Grid, Row
from scorekeeper.spreadsheets.grouping import Dates, results_of
from scorekeeper.spreadsheets.layout import Layout, find_layout
from scorekeeper.spreadsheets.own import reading_own
from scorekeeper.spreadsheets.reading import Answers, CellRefusal, Column, Question, Reading, Role, Shape, Use
from scorekeeper.spreadsheets.records import Recorder
from scorekeeper.spreadsheets.rows import Table
from scorekeeper.spreadsheets.rules import rules_named
from scorekeeper.spreadsheets.values import THREE_ZEROS, is_blank, is_numeric

_FEWEST_NAMES = 2
_BOX_DIGITS = 2


def reading_grid(grid: Grid, answers: Answers, reading: Reading) -> Steps[None]:
    """Fills in the reading, as far as the answers allow."""
    if not grid.rows:
        raise Refusal("no-headings")
    if (yield from reading_own(grid, answers, reading)):
        return
    # The game may be named in a column, so at first any game's boxes may stand there.
    asked = rules_named([answers.game], _own_rows(answers)).values() if answers.game else ()
    boxes = Boxes([*(ruleset() for ruleset in RULESETS.values()), *asked])
    layout = find_layout(grid, boxes, answers.shape)
    games = _games(Table(layout, _uses(layout, boxes, answers)), answers)
    boxes = Boxes(games.values()) if games else boxes
    uses = _uses(layout, boxes, answers)
    table = Table(layout, uses)
    reading.shape, reading.is_turned, reading.boxes = layout.shape, layout.grid.is_turned, boxes.all
    reading.columns = [
        Column(index, layout.head.at(index), use, layout.grid.spot(layout.head, index)) for index, use in uses.items()
    ]
    _ask_about_columns(table, answers, reading)
    if reading.questions:
        return
    rows = table.scored_rows(reading.left_out)
    if not games and (rows or table.column(Role.GAME) is None):
        reading.questions[Question.GAME] = Refusal("which-game")
    dates = yield from _dates(table, rows, answers.day_first, reading)
    if reading.questions:
        return
    _check_decimals(table, rows)
    if not answers.shape and _may_be_a_card(table, rows, len(boxes.all)):
        reading.questions[Question.SHAPE] = Refusal("card-or-games")
        return
    results, recorder = results_of(table, rows, dates), Recorder(table, reading)
    for done, result in enumerate(results):
        row, name = table.first(result, Role.GAME)
        if not (name := name or answers.game or ""):
            with table.at(row, table.column(Role.GAME)):
                reading.questions[Question.GAME] = Refusal("which-game")
                raise reading.questions[Question.GAME]
        row, day = table.first(result, Role.DATE)
        if dates and not day and not layout.is_own:
            reading.undated.append(layout.grid.spot(row, table.column(Role.DATE)))
        recorder.add(result, games[name], dates.get(day))
        yield 0.2 + 0.8 * done / len(results)
    if layout.shape is not Shape.BY_GAME and not layout.is_own and reading.names[1:]:
        reading.alone = sum(len(record.game.state.names) == 1 for record in reading.records)
    if reading.missing_boxes and table.column(Role.TOTAL) is None and not reading.records:
        reading.questions[Question.USES] = Refusal("no-total-column")


def _own_rows(answers: Answers) -> dict[str, Any]:
    return {name: value for name, value in answers.options.items() if name == OWN_ROWS}


def _uses(layout: Layout, boxes: Boxes, answers: Answers) -> dict[int, Use]:
    # A choice of box is void once the game has changed to one without it.
    chosen = {index: use for index, use in answers.uses.items() if not use.box or use.box in boxes.all}
    given = chosen | {index: use for index, use in layout.given.items() if index not in chosen}
    if layout.shape is Shape.BY_GAME:
        return uses_by_game(layout.head, layout.body, layout.samples, given)
    return uses_by_player(layout.head, layout.samples, boxes, given)


def _games(table: Table, answers: Answers) -> dict[str, Ruleset[Any]]:
    """The rules for each name in the column of games, and for the answer if a row needs it."""
    index = table.column(Role.GAME)
    rows = {table.text(row, index): row for row in reversed(table.scored_rows([]))} if index is not None else {}
    for name, row in rows.items():
        with table.at(row, index):
            rules_named(filter(None, [name]), {})
    names: Iterable[str] = (name or answers.game or "" for name in rows or [""])
    return rules_named(filter(None, names), answers.options)


def _ask_about_columns(table: Table, answers: Answers, reading: Reading) -> None:
    layout = table.layout
    if layout.shape is Shape.BY_GAME:
        if not table.scored:
            reading.questions[Question.USES] = Refusal("no-score-columns")
        elif not table.scored[1:] and not answers.shape and not answers.uses and _has_other_names(table):
            reading.questions[Question.SHAPE] = Refusal("which-shape", word=quoted(layout.head.at(table.scored[0])))
    elif table.column(Role.PLAYER) is None:
        reading.questions[Question.USES] = Refusal("no-player-column")
    elif not table.scored:
        reading.questions[Question.USES] = Refusal("no-total-column")
    seen = set()
    for column in (column for column in reading.columns if column.use.box):
        if column.use in seen:
            twice = Refusal("box-twice", word=quoted(column.heading))
            reading.questions[Question.USES] = CellRefusal(column.spot, twice)
            break
        seen.add(column.use)


def _has_other_names(table: Table) -> bool:
    """Beside a single column of scores, a column of words may well be the players."""
    head, samples = table.layout.head, table.layout.samples
    unplaced = (samples[index] for index in table.columns(Role.LEFT_OUT) if not role_of(head.at(index)))
    return any(len({cell for cell in cells if not is_numeric(cell)}) >= _FEWEST_NAMES for cells in unplaced)


def _may_be_a_card(table: Table, rows: list[Row], box_count: int) -> bool:
    """One whose labels are unknown looks like a game for each box, with no dates and tiny totals."""
    if table.layout.shape is not Shape.BY_GAME or table.columns(Role.DATE, Role.ID):
        return False
    if not 0 < box_count - 1 <= len(rows) <= 2 * box_count:
        return False
    cells = [row.at(index) for row in rows for index in table.scored if not is_blank(row.at(index))]
    return 2 * sum(len(cell) <= _BOX_DIGITS for cell in cells) > len(cells)


def _dates(table: Table, rows: list[Row], day_first: bool | None, reading: Reading) -> Steps[Dates]:
    index = table.column(Role.DATE)
    cells: dict[str, Row] = {}
    for row in rows:
        if cell := table.text(row, index):
            cells.setdefault(cell, row)
    if day_first is None:
        day_first = settled_order(cells)
    dates: dict[str, datetime] = {}
    for cell, row in cells.items():
        try:
            with table.at(row, index):
                dates[cell] = cell_date(cell, day_first)
        except CellRefusal as refusal:
            if refusal.code != "day-or-month":
                raise
            reading.questions[Question.DAY_FIRST] = refusal
            break
        yield 0.2 * len(dates) / len(cells)
    return dates


def _check_decimals(table: Table, rows: list[Row]) -> None:
    """If every score looks like 231.000, nothing tells thousands from decimals."""
    cells = ((row, index) for row in rows for index in table.scored if not is_blank(row.at(index)))
    first = None
    for row, index in cells:
        if not THREE_ZEROS.fullmatch(row.at(index)):
            return
        first = first or (row, index)
    if first:
        with table.at(*first):
            raise Refusal("thousands-or-not", text=first[0].at(first[1]))
