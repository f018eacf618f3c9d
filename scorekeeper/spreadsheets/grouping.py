"""Which rows are one game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import datetime

from scorekeeper.core.names import fold
from scorekeeper.spreadsheets.grid import Row
from scorekeeper.spreadsheets.headings import means
from scorekeeper.spreadsheets.reading import LeftOut, Role, Shape
from scorekeeper.spreadsheets.rows import Result, Seat, Table
from scorekeeper.spreadsheets.values import is_blank

Dates = Mapping[str, datetime]
"""By the text of their cell."""


def results_of(table: Table, rows: list[Row], dates: Dates) -> list[Result]:
    if table.layout.shape in (Shape.BY_GAME, Shape.PAIRS):
        return [Result(table.seats(row)) for row in rows]
    seats = [seat for row in rows for seat in table.seats(row)]
    results = _grouped(table, seats, dates, ids_restart=False)
    if any(_is_several(table, result, dates) for result in results):
        return _grouped(table, seats, dates, ids_restart=True)
    return results


def whole_games(table: Table, rows: list[Row], gone: list[Row], dates: Dates, left_out: list[LeftOut]) -> list[Result]:
    """The results, without games in teams, and those that a row in `gone` belongs to: its player may have won."""
    results = results_of(table, sorted([*rows, *gone]) if gone else rows, dates)
    numbers, doubted = {row.number for row in gone}, set(_beside_unread_dates(table, results, dates))
    whole = []
    for at, result in enumerate(results):
        kept = Result([seat for seat in result.seats if seat.row.number not in numbers])
        if at in doubted or _names(kept) != _names(result):
            left_out += [LeftOut(table.layout.grid.spot(row), "incomplete") for row in kept.rows]
        elif _has_teams(table, kept):
            left_out += [LeftOut(table.layout.grid.spot(row), "together") for row in kept.rows]
        else:
            whole.append(kept)
    return whole


def _names(result: Result) -> set[str]:
    return {fold(seat.name) for seat in result.seats}


def _beside_unread_dates(table: Table, results: list[Result], dates: Dates) -> Iterator[int]:
    """The games that may have begun with the row above them, whose date alone could have told."""
    if table.layout.shape is not Shape.BY_PLAYER or table.columns(Role.ID):
        return
    for at, result in enumerate(results[:-1]):
        *others, last = (table.text(row, table.column(Role.DATE)) for row in result.rows)
        is_stray = last and last not in dates and last not in others
        if is_stray and fold(result.seats[-1].name) not in _names(results[at + 1]):
            yield at + 1


def _has_teams(table: Table, result: Result) -> bool:
    """Whether two players share a team, in a column of which the user has said nothing."""
    for index in table.columns(Role.LEFT_OUT) if result.rows[1:] else ():
        if index not in table.layout.given and means(table.layout.head.at(index), "team"):
            teams = [fold(row.at(index)) for row in result.rows if not is_blank(row.at(index))]
            if len(set(teams)) < len(teams):
                return True
    return False


def _is_several(table: Table, result: Result, dates: Dates) -> bool:
    """Rows that share a number are several games if a name repeats, or if two dates each have players enough."""
    if len({fold(seat.name) for seat in result.seats}) < len(result.seats):
        return True
    days, moment = Counter[datetime | None](), None
    for seat in result.seats:
        moment = dates.get(table.text(seat.row, table.column(Role.DATE)), moment)
        days[moment] += 1
    return sum(count > 1 for day, count in days.items() if day) > 1


def _grouped(table: Table, seats: list[Seat], dates: Dates, ids_restart: bool) -> list[Result]:
    """`ids_restart` is for logs that number each evening's games from 1.

    An empty cell means "as above", which is also how merged cells are read.
    """
    results: list[Result] = []
    latest: dict[tuple[object, ...], tuple[Result, set[str]]] = {}
    number, turn, game, moment = "", "", "", None
    # A time of day tells games apart, unless each row has one of its own.
    has_shared_times = 3 * len(dates) <= 2 * len(seats)
    for seat in seats:
        own_number, own_turn, own_game, own_date = (
            table.text(seat.row, table.column(role)) for role in (Role.ID, Role.ROUND, Role.GAME, Role.DATE)
        )
        game, moment = fold(own_game) or game, dates.get(own_date, moment)
        if own_date and not _is_same_day(results, table, own_date):
            number = turn = ""
        number, turn = own_number or number, own_turn or turn
        day = moment.date() if moment and not has_shared_times else moment
        key = (number, turn) if (number or turn) and not ids_restart else (number, turn, game, day)
        result, names = latest.get(key, (None, set()))
        if result is None or (not own_number and fold(seat.name) in names):
            result, names = latest[key] = Result(), set()
            results.append(result)
        result.seats.append(seat)
        names.add(fold(seat.name))
    return results


def _is_same_day(results: list[Result], table: Table, date: str) -> bool:
    return bool(results) and results[-1].seats[0].row.at(table.column(Role.DATE)) == date
