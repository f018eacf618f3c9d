"""Telling whether a spreadsheet's rows are games or rounds, and joining rounds into games."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import groupby, pairwise
from typing import Any

from scorekeeper.core.names import fold
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.features.importing.reading import LeftOut, Role, Rows, Shape
from scorekeeper.features.importing.spreadsheets.cells import Row
from scorekeeper.features.importing.spreadsheets.derived_columns import number_in
from scorekeeper.features.importing.spreadsheets.meanings import means
from scorekeeper.features.importing.spreadsheets.rows import Result, Seat, Table

Figures = dict[str, int]
"""Each player's score, keyed by their name as normalised by `fold`."""


def figures(table: Table, seats: Iterable[Seat]) -> Figures:
    return {fold(seat.name): table.number(seat.row, seat.total_at) for seat in seats}


def settled_rows(table: Table, results: list[Result], games: Collection[Ruleset[Any]], has_gaps: bool) -> Rows | None:
    """Whether the rows are games, rounds or running totals, if the file shows it. None if only the user can say."""
    has_rounds = table.column(Role.ROUND) is not None
    if not (results[1:] or has_gaps) or table.boxes or (not has_rounds and _are_told_apart(table, results)):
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
    """Joins results that are rounds into games.

    A game ends where the rounds restart, or its number, name or day changes.
    """
    starts = {0}
    for role in (Role.ID, Role.GAME, Role.DATE):
        changes = _changes(table, results, role)
        # A number or a date that changes with every row tells the rounds apart. So may midnight.
        if role is Role.GAME or (
            len(changes) < len(results) - 1 and (role is Role.ID or not table.columns(Role.ROUND))
        ):
            starts.update(changes)
    numbers = [(at, _round_number(table, table.first(one, Role.ROUND)[0])) for at, one in enumerate(results)]
    counted = [(at, number) for at, number in numbers if number is not None]
    starts.update(at for (_, before), (at, number) in pairwise(counted) if number <= before)
    games = _cut(table, results, starts)
    if not counted and table.sum_rows[1:] and _rows_by_sums(table, games) is None:
        # No one sum covers the rows, so each closes a game.
        firsts = [result.rows[0].number for result in results]
        games = _cut(table, results, starts | {bisect(firsts, row.number) for row in table.sum_rows})
    return games


def unread_rounds(table: Table, skipped: list[Row], left_out: list[LeftOut]) -> list[Row]:
    """The rows that would be rounds, or a player's part of one, but are skipped, left out or lack their score."""
    layout, name_at = table.layout, table.column(Role.PLAYER)
    reasons = {one.spot: one.why for one in left_out}
    rounds = {_round_number(table, row) for row in layout.body if layout.grid.spot(row) not in reasons}

    def is_unread(row: Row) -> bool:
        why = reasons.get(layout.grid.spot(row))
        if why == "no-scores" and layout.shape is Shape.BY_PLAYER:
            # A prepared sheet ends in rounds that nobody played.
            is_played = (_round_number(table, row) or 0) <= max(filter(None, rounds), default=0)
            return is_played and bool(row.at(name_at)) and not any(map(row.at, table.scored))
        return why in ("unfinished", "incomplete", "together")

    def is_round(row: Row) -> bool:
        has_figures = any(sign.isdecimal() for at in (*table.scored, table.column(Role.ROUND)) for sign in row.at(at))
        is_below = not layout.grid.is_turned and row.number > layout.head.number
        return is_below and (has_figures or bool(row.at(name_at))) and not table.is_labelled_summary(row)

    return [*filter(is_unread, layout.body), *filter(is_round, skipped)]


def complete_games(table: Table, games: list[Result], unread: list[Row], kind: Rows) -> list[Result]:
    """The games that can be imported: those that lack none of the `unread` rounds, or whose totals are sure anyway."""
    firsts = [game.rounds[0].rows[0].number for game in games]
    unsure = set()
    for row in unread:
        after = bisect(firsts, row.number)
        around = [at for at in (after - 1, after) if 0 <= at < len(games)]
        if after and row.number < games[after - 1].rounds[-1].rows[-1].number:
            around = [after - 1]
        owners = [at for at in around if _may_belong(table, row, games[at])] or around
        unsure |= {at for at in owners if not _is_sure_without(table, row, games[at], kind)}
    return [game for at, game in enumerate(games) if at not in unsure]


def _may_belong(table: Table, row: Row, game: Result) -> bool:
    """Whether a row just above or below the game could be its round, by its game number, date and round number."""
    for role in (Role.ID, Role.GAME, Role.DATE):
        if (cell := row.at(table.column(role))) and cell not in (one.at(table.column(role)) for one in game.rows):
            return False
    is_above = row.number < game.rows[0].number
    number, nearest = (_round_number(table, one) for one in (row, game.rows[0 if is_above else -1]))
    return number is None or nearest is None or (number <= nearest if is_above else number >= nearest)


def _is_sure_without(table: Table, row: Row, game: Result, kind: Rows) -> bool:
    """Whether a game's totals can be trusted although this row, one of its rounds, was not read.

    They can if the totals written below agree, or later running totals supersede the row.
    """
    totals = {name: sum(one) if kind is Rows.ROUNDS else one[-1] for name, one in _series(table, game).items()}
    later = {fold(seat.name) for part in game.rounds for seat in part.seats if seat.row.number > row.number}
    return figures(table, game.sums) == totals or (kind is Rows.RUNNING and later == totals.keys())


def _round_number(table: Table, row: Row) -> int | None:
    found = re.search(r"\d{1,9}", row.at(table.column(Role.ROUND)))
    return int(found[0]) if found else None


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
    """The indexes of the results at which the column with this role changes its value.

    An empty cell means "as above".
    """
    cells = [(at, cell) for at, result in enumerate(results) if (cell := table.first(result, role)[1])]
    return [at for (_, before), (at, cell) in pairwise(cells) if cell != before]


def _are_told_apart(table: Table, results: list[Result]) -> bool:
    """Whether the results are plainly separate games: each has its own number or name, or their dates differ."""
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
    """Whether the rows are rounds or running totals, judged by the totals written below them.

    None if both or neither fit.
    """
    fitting = {Rows.ROUNDS, Rows.RUNNING}
    for game in (game for game in games if game.sums):
        written, series = figures(table, game.sums), _series(table, game)
        if any(sum(series.get(name, [0])) != total for name, total in written.items()):
            fitting.discard(Rows.ROUNDS)
        if any(series.get(name, [0])[-1] != total for name, total in written.items()):
            fitting.discard(Rows.RUNNING)
    return fitting.pop() if len(fitting) == 1 else None


def _are_no_running_totals(table: Table, game: Result) -> bool:
    """Whether the scores drop too often to be running totals. False if any is negative or none ever rises."""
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
