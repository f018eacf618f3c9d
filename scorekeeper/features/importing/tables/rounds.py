"""Whether a table's rows are games or rounds, and which rounds are one game."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import groupby, pairwise
from typing import Any

from scorekeeper.core.names import fold
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.features.importing.reading import Role, Rows
from scorekeeper.features.importing.tables.headings import means
from scorekeeper.features.importing.tables.rows import Result, Seat, Table
from scorekeeper.features.importing.tables.worked_out import number_in

Figures = dict[str, int]
"""Scores by the player's folded name."""


def figures(table: Table, seats: Iterable[Seat]) -> Figures:
    return {fold(seat.name): table.number(seat.row, seat.total_at) for seat in seats}


def settled_rows(table: Table, results: list[Result], games: Collection[Ruleset[Any]]) -> Rows | None:
    """What the file itself shows each result to be, or None if only the user can say."""
    has_rounds = table.column(Role.ROUND) is not None
    if not results[1:] or table.boxes or (not has_rounds and _are_told_apart(table, results)):
        return Rows.GAMES
    target = min((rules.shown_target or 0 for rules in games), default=0)
    reaching = sum(max(figures(table, result.seats).values()) >= target for result in results) if target else None
    whole = joined(table, results)
    by_sums = _rows_by_sums(table, whole)
    if not has_rounds:
        # A sum may as well stand under a season's games, unless no row could be a whole game.
        return by_sums if by_sums is Rows.RUNNING or reaching == 0 else None
    # The rounds of a league are games: each on a day of its own, or each played to the target.
    if len({table.first(result, Role.DATE)[1] for result in results} - {""}) == len(results):
        return None
    if by_sums is not Rows.RUNNING and (reaching or 0) > len(whole):
        return None
    if any(game.sums for game in whole):
        return by_sums
    return Rows.ROUNDS if all(_are_no_running_totals(table, game) for game in whole) else None


def joined(table: Table, results: list[Result]) -> list[Result]:
    """The games whose rounds these are. One ends where the rounds start again, or its number, name or day changes."""
    starts = {0}
    for role in (Role.ID, Role.GAME, Role.DATE):
        changes = _changes(table, results, role)
        # A number or a date that changes with every row tells the rounds apart. So may midnight.
        if role is Role.GAME or (
            len(changes) < len(results) - 1 and (role is Role.ID or not table.columns(Role.ROUND))
        ):
            starts.update(changes)
    numbers = [(at, re.search(r"\d{1,9}", table.first(one, Role.ROUND)[1])) for at, one in enumerate(results)]
    counted = [(at, int(found[0])) for at, found in numbers if found]
    starts.update(at for (_, before), (at, number) in pairwise(counted) if number <= before)
    games = _cut(table, results, starts)
    if not counted and table.sum_rows[1:] and _rows_by_sums(table, games) is None:
        # No one sum covers the rows, so each closes a game.
        firsts = [result.rows[0].number for result in results]
        games = _cut(table, results, starts | {bisect(firsts, row.number) for row in table.sum_rows})
    return games


def _cut(table: Table, results: list[Result], starts: set[int]) -> list[Result]:
    games = []
    for start, end in pairwise(sorted(starts | {len(results)})):
        seats: dict[str, Seat] = {}
        for seat in (seat for result in results[start:end] for seat in result.seats):
            seats.setdefault(fold(seat.name), seat)
        games.append(Result(list(seats.values()), results[start:end]))
    firsts = [game.rounds[0].rows[0].number for game in games]
    for row in table.sum_rows:
        game = games[max(bisect(firsts, row.number) - 1, 0)]
        if row.number > game.rounds[-1].rows[-1].number:
            game.sums += [seat for seat in table.seats(row) if number_in(row.at(seat.total_at)) is not None]
    return games


def _changes(table: Table, results: list[Result], role: Role) -> list[int]:
    """The places of the results at which the column says something else. An empty cell means "as above"."""
    cells = [(at, cell) for at, result in enumerate(results) if (cell := table.first(result, role)[1])]
    return [at for (_, before), (at, cell) in pairwise(cells) if cell != before]


def _are_told_apart(table: Table, results: list[Result]) -> bool:
    """Whether each result has a game's number or name of its own, or a date among several."""
    numbers, names, days = ([table.first(one, role)[1] for one in results] for role in (Role.ID, Role.GAME, Role.DATE))
    # Under a bare "No" or "#", rounds may be counted as well as games.
    is_numbered = all(numbers) and not means(table.layout.head.at(table.column(Role.ID)), "numbering")
    if is_numbered and len(set(zip(numbers, days, strict=True))) == len(results):
        return True
    if any(names) and len(list(groupby(names))) == len(results):
        return True
    is_dated = 2 * sum(map(bool, days)) > len(days) and (len(set(days) - {""}) > 1 or not results[2:])
    return is_dated and not (is_numbered and max(Counter(zip(numbers, days, strict=True)).values()) > 1)


def _rows_by_sums(table: Table, games: list[Result]) -> Rows | None:
    """What the rounds hold, if the totals below them fit just one reading."""
    fitting = {Rows.ROUNDS, Rows.RUNNING}
    for game in (game for game in games if game.sums):
        written, series = figures(table, game.sums), _series(table, game)
        if any(sum(series.get(name, [0])) != total for name, total in written.items()):
            fitting.discard(Rows.ROUNDS)
        if any(series.get(name, [0])[-1] != total for name, total in written.items()):
            fitting.discard(Rows.RUNNING)
    return fitting.pop() if len(fitting) == 1 else None


def _are_no_running_totals(table: Table, game: Result) -> bool:
    """Totals so far seldom halve. Where scores may be negative, or only ever fall, they can do anything."""
    series = list(_series(table, game).values())
    halving = sum(any(before and 2 * after <= before for before, after in pairwise(one)) for one in series)
    rises = any(after > before for one in series for before, after in pairwise(one))
    return rises and min(map(min, series)) >= 0 and 2 * halving >= len(series)


def _series(table: Table, game: Result) -> dict[str, list[int]]:
    series: dict[str, list[int]] = {}
    for part in game.rounds:
        for name, points in figures(table, part.seats).items():
            series.setdefault(name, []).append(points)
    return series
