"""Picking out a spreadsheet's rows that hold results, and grouping them by game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from statistics import mean
from typing import NamedTuple

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.features.importing.reading import CellRefusal, LeftOut, Role, Shape, Use
from scorekeeper.features.importing.spreadsheets.cells import Formula, Row
from scorekeeper.features.importing.spreadsheets.columns import numbers_a_game, player_in, role_of
from scorekeeper.features.importing.spreadsheets.dates import is_date
from scorekeeper.features.importing.spreadsheets.derived_columns import number_in
from scorekeeper.features.importing.spreadsheets.layout import Layout
from scorekeeper.features.importing.spreadsheets.meanings import (
    check_value,
    is_blank,
    is_numeric,
    means,
    whole_number,
    words_of,
    yes_or_no,
)
from scorekeeper.notation.spreadsheets import FORMULA_SIGNS

_NUMBERING = (Role.DATE, Role.ID, Role.ROUND)
# Smaller scores may all be their player's average by chance.
_SURELY_AN_AVERAGE = 50
Dates = Mapping[str, datetime]
"""The dates that were read, by the text of their cells."""


class Seat(NamedTuple):
    """Where one player's name and total stand in the spreadsheet."""

    name: str
    row: Row
    name_at: int | None
    """The index of the column that holds the name, as `total_at` is of the total's."""
    total_at: int | None


@dataclass
class Result:
    """Where one game's (or one round's) data is in the spreadsheet: the cells of each player's name and total."""

    seats: list[Seat] = field(default_factory=list)
    rounds: list["Result"] = field(default_factory=list)
    """The game's rounds, if the file has a row for each. `seats` is then where each player first appears."""
    sums: list[Seat] = field(default_factory=list)
    """The players' totals that are written below the game's rounds."""

    @property
    def rows(self) -> list[Row]:
        return list({seat.row.number: seat.row for part in self.rounds or [self] for seat in part.seats}.values())


class Table:
    """A spreadsheet ready to be read as games: its headings are found, and the meaning of every column is decided."""

    def __init__(self, layout: Layout, uses: Mapping[int, Use]) -> None:
        self.layout, self._uses = layout, uses
        self._first = {use.role: index for index, use in reversed(list(uses.items()))}
        self.boxes = {use.box: index for index, use in uses.items() if use.role is Role.BOX}
        self.scored = self.columns(Role.SCORES, Role.TOTAL, Role.BOX)
        self.sum_rows: list[Row] = []
        """The rows of totals that `scored_rows` found at its last call."""

    def column(self, role: Role) -> int | None:
        return self._first.get(role)

    def columns(self, *roles: Role) -> list[int]:
        return [index for index, use in self._uses.items() if use.role in roles]

    def text(self, row: Row, index: int | None) -> str:
        """A cell's text, without the apostrophe that guards a formula sign.

        A dash or "n/a" gives "", except as a name.
        """
        cell = row.at(index)
        is_name = row is self.layout.head or self._role(index) is Role.PLAYER  # "Nan" is one
        if not cell or (not is_name and is_blank(cell)):
            return ""
        if isinstance(cell, Formula):
            with self.at(row, index):
                check_value(cell)
        return cell[1:] if cell[0] == "'" and cell.startswith(FORMULA_SIGNS, 1) else cell

    def number(self, row: Row, index: int | None) -> int:
        with self.at(row, index):
            return whole_number(row.at(index))

    def first(self, result: Result, role: Role) -> tuple[Row, str]:
        """The first of the result's rows with text in the column of this role, and that text.

        It is "" if none has any.
        """
        cells = ((row, self.text(row, self.column(role))) for row in result.rows)
        return next((cell for cell in cells if cell[1]), (result.seats[0].row, ""))

    @contextmanager
    def at(self, row: Row, index: int | None) -> Iterator[None]:
        """Turns a refusal raised in the block into a `CellRefusal` that names this cell."""
        try:
            yield
        except CellRefusal:
            raise
        except Refusal as refusal:
            raise CellRefusal(self.layout.grid.spot(row, index), refusal, quoted(self.layout.head.at(index))) from None

    def scored_rows(self, left_out: list[LeftOut]) -> list[Row]:
        """The rows that hold a finished result. The others are added to `left_out`."""
        grid, rows = self.layout.grid, list[Row]()
        left_out += [LeftOut(grid.spot(row), "above") for row in self.layout.above if self._has_number(row)]
        self.sum_rows, is_foot = [], False
        for row in self.layout.body:
            if why := self._why_not(row, rows, is_foot):
                left_out.append(LeftOut(grid.spot(row), why))
            else:
                rows.append(row)
            is_foot = why == "summary" or (is_foot and why is not None)
        return rows

    def seats(self, row: Row) -> list[Seat]:
        if self.layout.shape is Shape.BY_GAME:
            played = (index for index in self.scored if not is_blank(row.at(index)))
            return [Seat(player_in(self.text(self.layout.head, index)), row, index, index) for index in played]
        if self.layout.shape is Shape.PAIRS:
            pairs = zip(self.columns(Role.PLAYER), self.scored, strict=True)
            # A name beside an empty cell has played, for all that we know. Beside a dash, it has not.
            seats = (Seat(self.text(row, at), row, at, total) for at, total in pairs)
            return [one for one in seats if not is_blank(row.at(one.total_at) or row.at(one.name_at))]
        name_at = self.column(Role.PLAYER)
        return [Seat(self.text(row, name_at), row, name_at, self.column(Role.TOTAL))]

    def _role(self, index: int | None) -> Role | None:
        return self._uses[index].role if index is not None and index in self._uses else None

    def _has_number(self, row: Row) -> bool:
        return any(is_numeric(row.at(index)) for index in self.scored)

    def _why_not(self, row: Row, above: list[Row], is_foot: bool) -> str | None:
        is_labelled = self.is_labelled_summary(row)
        if any(map(_names_a_sum, row.cells)) if is_labelled else self._adds_up(row, above):
            self.sum_rows.append(row)
            return "summary"
        # Below one summary, a word in place of a date or a number begins another.
        has_a_word = is_foot and any(_is_word(row.at(index)) for index in self.columns(*_NUMBERING))
        if is_labelled or (has_a_word and self._has_number(row)) or self._is_average(row, above):
            return "summary"
        if all(fold(row.at(index)) == fold(self.layout.head.at(index)) for index in self.scored or self._uses):
            return "no-scores"  # the headings again
        if self._is_unfinished(row):
            return "unfinished"
        if self._lacks_its_total(row):
            return None
        cells = [row.at(index) for index in self.scored if not is_blank(row.at(index))]
        # An unused line of a prepared sheet shows 0 wherever it has a formula.
        is_unused = self.boxes and cells in ([], ["0"]) and not any(map(row.at, self.boxes.values()))
        if not cells or is_unused or all(means(cell, "score") for cell in cells):
            return "no-scores"
        # A printed card says how to score beside each label, and a remark may stand anywhere below a table.
        is_remark = self.layout.shape is Shape.CARD or sum(map(bool, row.cells)) == 1
        if is_remark and sum(is_numeric(cell) or not any(map(str.isalpha, cell)) for cell in cells) * 2 < len(cells):
            return "no-scores"
        return None

    def _lacks_its_total(self, row: Row) -> bool:
        """Whether the row names a player beside an empty total.

        They may have played and won, so it can't be ignored.
        """
        if self.layout.shape is not Shape.BY_PLAYER or self.boxes or self.columns(Role.ROUND):
            return False
        is_named = bool(row.at(self.column(Role.PLAYER))) and sum(map(bool, row.cells)) > 1
        return is_named and not row.at(self.column(Role.TOTAL))

    def is_labelled_summary(self, row: Row) -> bool:
        """Whether a label such as "Total" or "Average" marks the row as a summary of others."""
        for index, cell in enumerate(row.cells):
            role = self._role(index)
            if role is Role.LEFT_OUT and _names_a_sum(cell):
                return True
            if role in (Role.PLAYER, Role.GAME):
                # "Max" is a name, and "Best of Three" a game.
                if means(cell, "summary", "total", "grand-total"):
                    return True
            elif cell and not any(row.cells[:index]) and role not in (Role.NOTE, Role.WINNER):
                is_label = any(means(word, "summary", "total", "extreme") for word in words_of(cell))
                if is_label and (role in _NUMBERING or not row.at(self.column(Role.DATE))):
                    return not row.at(self.column(Role.PLAYER)) or role_of(cell) is not None or role is Role.DATE
        return False

    def _adds_up(self, row: Row, above: list[Row]) -> bool:
        """Whether the row is one of the last, has no known label, and holds the sums of the rows above."""
        is_last = any(row is last for last in self.layout.body[-3:])
        if not is_last or len(above) < 2:
            return False
        labels = [cell for at, cell in enumerate(row.cells) if cell and at not in self.scored]
        if labels and not (self._has_several_players and not any(map(_numbers_its_row, labels))):
            return False

        def points(one: Row, index: int) -> int:
            return 0 if is_blank(one.at(index)) else whole_number(one.at(index))

        try:
            sums = [(points(row, index), sum(points(one, index) for one in above)) for index in self.scored]
        except Refusal:
            return False
        return self._has_number(row) and all(written == added for written, added in sums)

    def _is_average(self, row: Row, above: list[Row]) -> bool:
        """Whether this is a row at the foot with every player's average, and with no date or number."""
        if not self._has_several_players or not above[1:] or not any(row is last for last in self.layout.body[-3:]):
            return False
        if not all(_is_word(cell) for at, cell in enumerate(row.cells) if cell and at not in self.scored):
            return False
        for index in self.scored:
            scores = [score for one in above if (score := number_in(one.at(index))) is not None]
            written = number_in(row.at(index)) or 0
            if written < _SURELY_AN_AVERAGE or len(set(scores)) < 2 or abs(written - mean(scores)) >= 1:
                return False
        return True

    @property
    def _has_several_players(self) -> bool:
        return self.layout.shape is Shape.BY_GAME and len(self.scored) > 1

    def _is_unfinished(self, row: Row) -> bool:
        for role in (Role.FINISHED, Role.UNFINISHED):
            if cell := row.at(self.column(role)):
                if means(cell, "finished", "unfinished"):
                    return means(cell, "unfinished")
                if (answer := yes_or_no(cell)) is not None:
                    return answer == (role is Role.UNFINISHED)
                with self.at(row, self.column(role)):
                    raise Refusal("finished-or-not", text=quoted(check_value(cell)))
        return any(means(row.at(index), "unfinished") for index in self.columns(Role.NOTE, Role.WINNER))


def _is_word(cell: str) -> bool:
    return not is_blank(cell) and not any(map(str.isdecimal, cell))


def _numbers_its_row(cell: str) -> bool:
    return is_numeric(cell) or is_date(cell) or numbers_a_game(cell, Role.GAME, Role.ID, Role.ROUND)


def _names_a_sum(cell: str) -> bool:
    return means(cell, "total", "grand-total")


def results_of(table: Table, rows: list[Row], dates: Dates) -> list[Result]:
    if table.layout.shape in (Shape.BY_GAME, Shape.PAIRS):
        return [Result(table.seats(row)) for row in rows]
    seats = [seat for row in rows for seat in table.seats(row)]
    results = _grouped(table, seats, dates, ids_restart=False)
    if any(_is_several(table, result, dates) for result in results):
        return _grouped(table, seats, dates, ids_restart=True)
    return results


def whole_games(table: Table, rows: list[Row], gone: list[Row], dates: Dates, left_out: list[LeftOut]) -> list[Result]:
    """Groups the rows by game, and returns the games that can be imported. The others' rows are added to `left_out`.

    Those are team games, and games missing a player because that player's row is among the unusable rows in `gone`.
    """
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
    """Yields the indexes of games that may lack a player, since the skipped row just above has an unreadable date."""
    if table.layout.shape is not Shape.BY_PLAYER or table.columns(Role.ID):
        return
    for at, result in enumerate(results[:-1]):
        *others, last = (table.text(row, table.column(Role.DATE)) for row in result.rows)
        is_stray = last and last not in dates and last not in others
        if is_stray and fold(result.seats[-1].name) not in _names(results[at + 1]):
            yield at + 1


def _has_teams(table: Table, result: Result) -> bool:
    """Whether two of the game's players share a team, by a column of teams that the user has not asked to ignore."""
    for index in table.columns(Role.LEFT_OUT) if result.rows[1:] else ():
        if index not in table.layout.given and means(table.layout.head.at(index), "team"):
            teams = [fold(row.at(index)) for row in result.rows if not is_blank(row.at(index))]
            if len(set(teams)) < len(teams):
                return True
    return False


def _is_several(table: Table, result: Result, dates: Dates) -> bool:
    """Whether rows with one game number are really several games: a name repeats, or two dates each have several
    players.
    """
    if len({fold(seat.name) for seat in result.seats}) < len(result.seats):
        return True
    days, moment = Counter[datetime | None](), None
    for seat in result.seats:
        moment = dates.get(table.text(seat.row, table.column(Role.DATE)), moment)
        days[moment] += 1
    return sum(count > 1 for day, count in days.items() if day) > 1


def _grouped(table: Table, seats: list[Seat], dates: Dates, ids_restart: bool) -> list[Result]:
    """Groups the players' rows into results. `ids_restart` is for files that number each evening's games from 1.

    An empty cell means "as above", which is also how merged cells are read.
    """
    results: list[Result] = []
    latest: dict[tuple[object, ...], tuple[int, set[str]]] = {}
    last_seen: dict[str, int] = {}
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
        name, (at, names) = fold(seat.name), latest.get(key, (-1, set()))
        # A player who missed a round must not fill the gap with that round of the next game.
        has_moved_on = turn and not number and last_seen.get(name, -1) > at
        if at < 0 or has_moved_on or (not own_number and name in names):
            at, names = latest[key] = len(results), set()
            results.append(Result())
        results[at].seats.append(seat)
        names.add(name)
        last_seen[name] = at
    return results


def _is_same_day(results: list[Result], table: Table, date: str) -> bool:
    return bool(results) and results[-1].seats[0].row.at(table.column(Role.DATE)) == date
