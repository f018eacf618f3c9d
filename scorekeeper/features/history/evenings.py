"""Groups stored games into evenings of play for the History screen, and counts each evening's wins.

An evening is the games that each began within six hours of the one before, whoever played, for at most 24 hours.
Games with a day and no time make an evening of that day.
"""

import json
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime

from scorekeeper.features.statistics.comparable import HAS_RIVAL, had_turn
from scorekeeper.features.statistics.evening import LONGEST_EVENING_SECONDS
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.rematches import SITTING_SECONDS
from scorekeeper.store.games.stored import read_date
from scorekeeper.store.people.players import Player, read_player

_AMONG = "games.id IN (SELECT value FROM json_each(?))"


@dataclass(eq=False, slots=True)
class EveningOfGames:
    """One evening: when its first and last games began, in their own time zones, and the ids of all its games."""

    first: datetime
    last: datetime
    games: list[int] = field(default_factory=list)


def evenings_by_game(store: Store) -> dict[int, EveningOfGames]:
    """Returns the evening of every game that has a date, by the game's id."""
    found = store.columns("SELECT id, began, date FROM games WHERE date IS NOT NULL ORDER BY began, id")
    evenings: dict[int, EveningOfGames] = {}
    whole_days: dict[int, EveningOfGames] = {}
    timed, opened, latest = None, 0.0, 0.0
    for game_id, began, written in zip(found["id"], found["began"], found["date"], strict=True):
        if (moment := read_date(written)) is None:
            continue
        if moment.time() == datetime.min.time():
            evening = whole_days.setdefault(moment.toordinal(), EveningOfGames(moment, moment))
        else:
            if timed is None or began - latest > SITTING_SECONDS or began - opened > LONGEST_EVENING_SECONDS:
                timed, opened = EveningOfGames(moment, moment), began
            evening, latest = timed, began
        evening.last = moment
        evening.games.append(game_id)
        evenings[game_id] = evening
    return evenings


def games_won(store: Store, games: Collection[int]) -> list[int]:
    """Returns the ids of those games that have a winner, by the same rule as the standings use."""
    ids = [json.dumps(list(games))]
    sql = f"SELECT id FROM games WHERE {_AMONG} AND finished AND {HAS_RIVAL} AND {had_turn(store, _AMONG, ids)}"
    return store.columns(sql, ids)["id"]


def tally(store: Store, evening: EveningOfGames) -> list[tuple[Player, int]]:
    """Returns an evening's winners and their wins, the most first."""
    sql = f"""
        SELECT players.*, count(*) AS wins
        FROM games CROSS JOIN seats ON game_id = games.id JOIN players ON players.id = player_id
        WHERE {_AMONG} AND place = 1 GROUP BY players.id ORDER BY wins DESC, folded
    """
    return [(read_player(row), row["wins"]) for row in store.rows(sql, [json.dumps(games_won(store, evening.games))])]
