"""The evening's tally: the games that the same people have played one after another.

Each game must begin within six hours of the one before, and the tally looks back 24 hours at most. Games that are
unfinished, undated, or neither won nor lost are left out.
"""

from typing import NamedTuple

from scorekeeper.family.counting import counting_of
from scorekeeper.features.statistics.comparable import HAS_RIVAL, had_turn, variants_among
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.rematches import SITTING_SECONDS
from scorekeeper.store.games.stored import NEWEST_FIRST, ORDER, ORDER_OF_GAME

LONGEST_EVENING_SECONDS = 24 * 60 * 60


class Evening(NamedTuple):
    """The tally of the games that the same people have played in a row."""

    games: int
    wins: dict[int, int]
    """Each player's wins, by their seat in the last game, with the leader first."""
    points: dict[int, int]
    """Each player's summed totals, keyed and ordered like `wins`. Empty unless the games' totals can be added up."""


def evening_up_to(store: Store, game_id: int) -> Evening | None:
    """The evening's tally just after this game. None unless the game follows another with the same people."""
    games = _games_up_to(store, game_id)
    if len(games) < 2 or game_id not in games:
        return None
    sql = f"""
        SELECT last.seat, sum(every.place = 1) AS wins, sum(every.total) FILTER (WHERE NOT scoreless) AS points
        FROM seats every CROSS JOIN seats last ON last.game_id = ? AND last.player_id = every.player_id
        JOIN players ON players.id = last.player_id JOIN games ON games.id = every.game_id
        WHERE every.game_id IN ({", ".join(map(str, games))}) GROUP BY last.seat ORDER BY wins DESC, folded
    """
    rows = store.rows(sql, [game_id])
    has_points = rows[0]["points"] is not None and _add_up(set(games.values()))
    points = {row["seat"]: row["points"] for row in rows} if has_points else {}
    return Evening(len(games), {row["seat"]: row["wins"] for row in rows}, points)


def _games_up_to(store: Store, game_id: int) -> dict[int, tuple[str, str]]:
    """Maps the id of each game that these players played this evening, up to this one, to its ruleset and options.

    Other people's games in between are ignored.
    """
    found = store.rows("SELECT began FROM games WHERE id = ? AND date IS NOT NULL", [game_id])
    if not found:
        return {}
    began = found[0]["began"]
    lately, moments = "began BETWEEN ? AND ?", [began - LONGEST_EVENING_SECONDS, began]
    people = store.columns("SELECT player_id FROM seats WHERE game_id = ?", [game_id])["player_id"]
    sql = f"""
        SELECT id, began, ruleset, options FROM games
        WHERE {lately} AND ({ORDER}) <= {ORDER_OF_GAME} AND finished AND {HAS_RIVAL}
            AND {had_turn(store, lately, moments)} AND (
                SELECT count(*) = ? AND min(player_id IN ({", ".join(map(str, people))})) FROM seats WHERE game_id = id
            )
        ORDER BY {NEWEST_FIRST}
    """
    games = {}
    for row in store.rows(sql, [*moments, game_id, len(people)]):
        if began - row["began"] > SITTING_SECONDS:
            break
        games[row["id"]], began = (row["ruleset"], row["options"]), row["began"]
    return games


def _add_up(stored: set[tuple[str, str]]) -> bool:
    """Whether the totals of these games can be added up: all are one game, under the same house rules."""
    ruleset, *others = {ruleset for ruleset, _ in stored}
    variants = [] if others else variants_among(ruleset, (options for _, options in stored))
    return len(variants) == 1 and counting_of(variants[0].rules).compares_totals
