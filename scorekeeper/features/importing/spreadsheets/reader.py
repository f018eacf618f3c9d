"""The steps that turn a spreadsheet's grid into games: layout, columns, dates, grouping of rows, and recording."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any

from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import RULESETS
from scorekeeper.core.ruleset import OWN_ROWS, Ruleset
from scorekeeper.family.card import card_of
from scorekeeper.features.importing.game_names import rules_named
from scorekeeper.features.importing.own_csv import reading_own
from scorekeeper.features.importing.reading import (
    Answers,
    CellRefusal,
    Column,
    LeftOut,
    Question,
    Reading,
    Role,
    Rows,
    Shape,
    Use,
)
from scorekeeper.features.importing.spreadsheets.cells import Grid, Row
from scorekeeper.features.importing.spreadsheets.columns import Boxes, uses_by_game, uses_by_player, uses_in_pairs
from scorekeeper.features.importing.spreadsheets.dates import cell_date, settled_order, settled_year
from scorekeeper.features.importing.spreadsheets.layout import Layout, find_layout
from scorekeeper.features.importing.spreadsheets.meanings import THREE_ZEROS, is_blank
from scorekeeper.features.importing.spreadsheets.questions import (
    ask_about_cells,
    ask_about_columns,
    ask_about_names,
    ask_about_results,
)
from scorekeeper.features.importing.spreadsheets.recorder import Recorder
from scorekeeper.features.importing.spreadsheets.rounds import complete_games, joined, settled_rows, unread_rounds
from scorekeeper.features.importing.spreadsheets.rows import Dates, Result, Table, whole_games
from scorekeeper.notation.steps import Steps

Games = dict[str, Ruleset[Any]]
"""The rules of each game in the file, by the name that the file or the user gives it."""
_BOX_DIGITS = 2
_DATE_QUESTIONS = {"day-or-month": Question.DAY_FIRST, "year-first-or-last": Question.YEAR_FIRST}


def reading_grid(grid: Grid, answers: Answers, reading: Reading) -> Steps[None]:
    """Parses a spreadsheet's cells into games, in steps, and adds them to `reading`.

    It stops early if it must ask the user something that `answers` doesn't settle.
    """
    reading.left_out += [LeftOut(grid.spot(row), "skipped") for row in grid.rows if row.number in answers.skip_rows]
    skipped = [row for row in grid.rows if row.number in answers.skip_rows]
    grid = grid.without(answers.skip_rows)
    if not grid.rows:
        raise Refusal("no-headings")
    if (yield from reading_own(grid, answers, reading)):
        return
    table, games = _table(grid, answers, reading)
    layout = table.layout
    ask_about_columns(table, answers, reading)
    if reading.questions:
        return
    rows = table.scored_rows(reading.left_out)
    if not games and (rows or table.column(Role.GAME) is None):
        reading.ask(Question.GAME, Refusal("which-game"))
    ask_about_cells(table, rows, reading)
    if Question.SKIP_ROWS in reading.questions:
        return
    gone = _players_gone(table, skipped, answers, reading)
    dates = yield from _dates(table, rows, gone, answers, reading)
    if reading.questions:
        return
    _check_decimals(table, rows)
    results = whole_games(table, rows, gone, dates, reading.left_out)
    ask_about_results(table, results, reading)
    if not reading.questions:
        ask_about_names(table, results, answers, reading)
    if reading.questions:
        return
    results = _as_games(table, results, unread_rounds(table, skipped, reading.left_out), games, answers, reading)
    recorder = Recorder(table, reading)
    for done, result in enumerate(results):
        row, day = table.first(result, Role.DATE)
        if dates and not day:
            reading.undated.append(layout.grid.spot(row, table.column(Role.DATE)))
        recorder.add(result, _rules_of(table, result, games, answers, reading), dates.get(day))
        yield 0.2 + 0.8 * done / len(results)
    if layout.shape in (Shape.BY_PLAYER, Shape.CARD) and reading.names[1:]:
        reading.alone = sum(len(record.game.state.names) == 1 for record in reading.records)
    if reading.missing_boxes and table.column(Role.TOTAL) is None and not reading.records:
        reading.ask(Question.COLUMNS, Refusal("no-total-column"))


def _table(grid: Grid, answers: Answers, reading: Reading) -> tuple[Table, Games]:
    """The grid as a `Table` with a use for each column, and the rules of the games that it names."""
    # The game may be named in a column, so at first any game's boxes may stand there.
    asked = rules_named([answers.game], _own_rows(answers)).values() if answers.game else ()
    boxes = Boxes([*(ruleset() for ruleset in RULESETS.values()), *asked])
    layout = find_layout(grid, boxes, answers)
    games = _games(Table(layout, _uses(layout, boxes)), answers)
    boxes = Boxes(games.values()) if games else boxes
    uses = _uses(layout, boxes)
    reading.shape, reading.is_turned, reading.boxes = layout.shape, layout.grid.is_turned, boxes.all
    reading.columns = [
        Column(
            index,
            layout.head.at(index),
            use,
            layout.grid.spot(layout.head, index),
            layout.name(index),
            index in layout.given,
        )
        for index, use in uses.items()
    ]
    scores = {index for index, use in uses.items() if use.role in (Role.SCORES, Role.TOTAL, Role.BOX)}
    return Table(layout.without_words(answers.absent, scores), uses), games


def _players_gone(table: Table, skipped: list[Row], answers: Answers, reading: Reading) -> list[Row]:
    """The skipped or unfinished rows that each hold one player's result, and so leave a game incomplete."""
    layout = table.layout
    if layout.shape is not Shape.BY_PLAYER or answers.rows in (Rows.ROUNDS, Rows.RUNNING):
        return []
    unfinished = {one.spot.row for one in reading.left_out if one.why == "unfinished"}
    rows = [row for row in skipped if row.number > layout.head.number and any(row.cells[1:])]
    rows += [row for row in layout.body if row.number in unfinished]
    # As plain text, a formula without a value is not refused again.
    return [Row(row.number, list(map(str, row.cells))) for row in rows]


def _as_games(
    table: Table, results: list[Result], unread: list[Row], games: Games, answers: Answers, reading: Reading
) -> list[Result]:
    """The results as whole games, joining rows that are rounds. Empty if the user must first say what the rows are."""
    if not results:
        return []
    are_sheets = all(card_of(rules) for rules in games.values())
    may_be_a_card = not answers.shape and _may_be_a_card(table, results, len(unread), len(reading.boxes))
    reading.rows = answers.rows
    if not answers.rows and (not are_sheets or (may_be_a_card and table.columns(Role.ROUND))):
        reading.rows = settled_rows(table, results, games.values(), has_gaps=bool(unread))
    if reading.rows in (Rows.ROUNDS, Rows.RUNNING):
        found = joined(table, results)
        results = complete_games(table, found, unread, reading.rows)
        kept = {game.rows[0].number for game in results}
        dropped = (row for game in found if game.rows[0].number not in kept for row in game.rows)
        reading.left_out += [LeftOut(table.layout.grid.spot(row), "missing-round") for row in dropped]
        read = {table.layout.grid.spot(seat.row) for result in results for seat in result.sums}
        reading.left_out = [one for one in reading.left_out if one.spot not in read]
    elif not reading.rows and (may_be_a_card or not are_sheets):
        question, code = (Question.SHAPE, "card-or-games") if are_sheets else (Question.ROWS, "games-or-rounds")
        reading.ask(question, Refusal(code))
        return []
    return results


def _rules_of(table: Table, result: Result, games: Games, answers: Answers, reading: Reading) -> Ruleset[Any]:
    row, name = table.first(result, Role.GAME)
    if not (name := name or answers.game or ""):
        with table.at(row, table.column(Role.GAME)):
            reading.ask(Question.GAME, Refusal("which-game"))
            raise reading.questions[Question.GAME]
    return games[name]


def _own_rows(answers: Answers) -> dict[str, Any]:
    return {name: value for name, value in answers.options.items() if name == OWN_ROWS}


def _uses(layout: Layout, boxes: Boxes) -> dict[int, Use]:
    # A choice of box is void once the game has changed to one without it.
    given = {index: use for index, use in layout.given.items() if not use.box or use.box in boxes.all}
    if layout.shape is Shape.BY_GAME:
        return uses_by_game(layout.head, layout.body, layout.samples, given)
    if layout.shape is Shape.PAIRS:
        return uses_in_pairs(layout.head, layout.samples, given)
    return uses_by_player(layout.head, layout.samples, boxes, given)


def _games(table: Table, answers: Answers) -> Games:
    """Maps each game name in the table's "game" column to its rules. Rows that name none use the chosen game."""
    index = table.column(Role.GAME)
    rows = {table.text(row, index): row for row in reversed(table.scored_rows([]))} if index is not None else {}
    for name, row in rows.items():
        with table.at(row, index):
            rules_named(filter(None, [name]), {})
    names: Iterable[str] = (name or answers.game or "" for name in rows or [""])
    return rules_named(filter(None, names), answers.options)


def _may_be_a_card(table: Table, results: list[Result], unread_count: int, box_count: int) -> bool:
    """Whether the table may be a single score card with unrecognised labels, and not a list of games.

    It may if it has about as many rows as a card has boxes, no dates, and mostly small numbers.
    """
    if table.layout.shape is not Shape.BY_GAME or table.columns(Role.DATE, Role.ID):
        return False
    if not 0 < box_count - 1 <= len(results) + unread_count or len(results) > 2 * box_count:
        return False
    cells = [seat.row.at(seat.total_at) for result in results for seat in result.seats]
    return 2 * sum(len(cell) <= _BOX_DIGITS for cell in cells) > len(cells)


def _dates(table: Table, rows: list[Row], gone: list[Row], answers: Answers, reading: Reading) -> Steps[Dates]:
    index = table.column(Role.DATE)
    cells: dict[str, Row] = {}
    for row in rows:
        if cell := table.text(row, index):
            cells.setdefault(cell, row)
    day_first, year_first = answers.day_first, answers.year_first
    if year_first is None:  # to say that the day or the month comes first answers this too
        year_first = settled_year(cells) if day_first is None else False
    if day_first is None:
        day_first = settled_order(cells, year_first)
    dates: dict[str, datetime] = {}
    for cell, row in cells.items():
        try:
            with table.at(row, index):
                dates[cell] = cell_date(cell, day_first, year_first)
        except CellRefusal as refusal:
            if refusal.code not in _DATE_QUESTIONS:
                raise
            reading.ask(_DATE_QUESTIONS[refusal.code], refusal)
            break
        yield 0.2 * len(dates) / len(cells)
    for cell in (table.text(row, index) for row in gone):
        with suppress(Refusal):  # it may be why the row is skipped
            dates |= {cell: cell_date(cell, day_first, year_first)} if cell else {}
    return dates


def _check_decimals(table: Table, rows: list[Row]) -> None:
    """Refuses a table in which every score looks like 231.000, since nothing tells thousands from decimals."""
    cells = ((row, index) for row in rows for index in table.scored if not is_blank(row.at(index)))
    first = None
    for row, index in cells:
        if not THREE_ZEROS.fullmatch(row.at(index)):
            return
        first = first or (row, index)
    if first:
        with table.at(*first):
            raise Refusal("thousands-or-not", text=first[0].at(first[1]))
