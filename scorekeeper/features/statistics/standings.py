"""The standings: everyone ranked over many games, from the stored summaries, and their table in words."""

import json
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from scorekeeper.family.coach import amount
from scorekeeper.family.counting import counting_of
from scorekeeper.family.screen.palette import Look
from scorekeeper.family.solver import Measure
from scorekeeper.features.statistics.contests import AMONG, Contests
from scorekeeper.language.words import DASH, Words
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import ORDER
from scorekeeper.store.people.players import looks_together, read_player

RACE_STEPS = 60
"""The most points on a line of the chart of wins over time. More games are sampled evenly."""
RACE_WINS = 3
"""There is a race to see once two players have this many wins."""


class Ranking(StrEnum):
    """What the players are ranked by."""

    WINS = "wins"
    PLACES = "places"
    TOTAL = "total"
    AVERAGE = "average"

    @property
    def needs_totals(self) -> bool:
        return self in (Ranking.TOTAL, Ranking.AVERAGE)


@dataclass(frozen=True, kw_only=True)
class Ranked:
    """One player's line in the standings."""

    place: int
    player: str
    played: int
    wins: int
    place_points: float = 0
    """In each game, one for every player who finished behind, and a half for each who tied."""
    scored: int | None = None
    """How many games `total`, `average` and `best` cover: those played to their usual end.

    All four fields are None in standings that mix different kinds of game.
    """
    total: int | None = None
    average: float | None = None
    best: int | None = None


class RaceLine(NamedTuple):
    """One player's line in the chart of wins over time."""

    name: str
    look: Look
    wins: list[int]
    """The player's wins so far: 0 before the first game, and then a count after each step."""


class League:
    """The standings of some games."""

    def __init__(self, store: Store, contests: Contests, by: Ranking = Ranking.WINS) -> None:
        """Reads the standings. A ranking by totals that can't be compared raises a `Refusal`."""
        self.contests, self.by, self._ids = contests, by, json.dumps(contests.ids)
        self.direction = contests.direction() if by.needs_totals and contests.ids else 1
        """-1 if the lowest figure ranks first, and otherwise 1."""
        rows = sorted(self._rows(store), key=self._merit, reverse=True)
        self.ranked: list[Ranked] = []
        """The players' lines, best first. Those who are level share a place."""
        places: dict[tuple[float, ...], int] = {}
        for number, row in enumerate(rows, 1):
            self.ranked.append(self._line(row, places.setdefault(self._merit(row), number)))
        self.players = {row["name"]: read_player(row) for row in rows}

    @property
    def podium(self) -> list[Ranked]:
        """The lines of the first three. Players who share a place stand on it all together, or not at all."""
        fourth = self.ranked[3].place if len(self.ranked) > 3 else 4
        return [one for one in self.ranked[:3] if one.place < fourth and (one.scored or not self.by.needs_totals)]

    def race(self, store: Store, most: int) -> list[RaceLine]:
        """The lines for the chart of wins over time, for the first `most` winners.

        There are none unless the ranking is by wins, and two players have won enough for it to be a race.
        """
        if self.by is not Ranking.WINS or sum(one.wins >= RACE_WINS for one in self.ranked) < 2:
            return []
        sql = f"""
            SELECT game_id, player_id FROM games CROSS JOIN seats ON game_id = games.id
            WHERE {AMONG} AND place = 1 ORDER BY {ORDER}
        """
        found = store.columns(sql, [self._ids])
        numbers = {game_id: number for number, game_id in enumerate(dict.fromkeys(found["game_id"]))}
        steps = min(len(numbers), RACE_STEPS)
        won = Counter(
            (player, numbers[game_id] * steps // len(numbers))
            for game_id, player in zip(found["game_id"], found["player_id"], strict=True)
        )
        lines = []
        racers = [self.players[one.player] for one in self.ranked[:most] if one.wins]
        for player, look in zip(racers, looks_together(racers), strict=True):
            wins = [0]
            for step in range(steps):
                wins.append(wins[-1] + won[player.id, step])
            lines.append(RaceLine(player.name, look, wins))
        return lines

    def _rows(self, store: Store) -> list[dict[str, Any]]:
        # Ties are counted only in the games that have any, whose places add up to less than 1 + 2 + 3 and so on.
        sql = """
            SELECT * FROM (
                SELECT player_id AS id, count(*) AS played, sum(place = 1) AS wins, sum(counted) AS scored,
                    sum(total * counted) AS total,
                    min(total) FILTER (WHERE counted) AS lowest, max(total) FILTER (WHERE counted) AS highest,
                    total(size - place - CASE WHEN has_ties THEN (
                        SELECT (count(*) - 1) / 2.0 FROM seats tie WHERE tie.game_id = game AND tie.place = seats.place
                    ) ELSE 0 END) AS place_points
                FROM (
                    SELECT game_id AS game, count(*) AS size, sum(place) < sum(seat + 1) AS has_ties
                    FROM seats WHERE game_id IN (SELECT value FROM json_each(?)) GROUP BY game_id
                ) CROSS JOIN seats ON game_id = game GROUP BY player_id
            ) JOIN players USING (id) ORDER BY folded
        """
        return store.rows(sql, [self._ids])

    def _merit(self, row: dict[str, Any]) -> tuple[float, ...]:
        """Returns what a player is ranked by, the greatest being the best. One who has no total ranks last by it."""
        if self.by is Ranking.WINS:
            return row["wins"], row["wins"] / row["played"]
        if self.by is Ranking.PLACES:
            return (row["place_points"],)
        if not row["scored"]:
            return ()
        return (self.direction * row["total"] / (row["scored"] if self.by is Ranking.AVERAGE else 1),)

    def _line(self, row: dict[str, Any], place: int) -> Ranked:
        fields = {name: row[name] for name in ("played", "wins", "place_points")}
        if self.contests.has_totals:
            fields |= {"scored": row["scored"], "total": row["total"]}
            if row["scored"]:
                rules = self.contests.rules[0]
                fields["average"] = row["total"] / row["scored"]
                fields["best"] = counting_of(rules).best_total(rules, [row["lowest"], row["highest"]])
        return Ranked(place=place, player=row["name"], **fields)


def figure_heads(words: Words, league: League) -> list[str]:
    """The headings of the standings' columns. The first is that of the figure that the players are ranked by."""
    return list(map(words, _columns(league)))


def figures(words: Words, league: League, one: Ranked) -> list[str]:
    """A player's figures in the standings as text, one for each of `figure_heads`."""
    found = {
        "standings.wins": words.number(one.wins),
        "statistics.games": words.number(one.played),
        "statistics.win-share": amount(words, Measure.WIN, one.wins / one.played),
        "standings.place-points": amount(words, None, one.place_points, 1 if one.place_points % 1 else 0),
    }
    if one.total is not None and one.average is not None and one.best is not None:
        found["standings.by.total"] = words.number(one.total)
        found["statistics.average"] = amount(words, None, one.average, 1)
        found["statistics.best"] = words.number(one.best)
    return [found.get(column, DASH) for column in _columns(league)]


def _columns(league: League) -> list[str]:
    """The message keys of the columns' headings."""
    totals = ["statistics.average", "statistics.best"]
    first, *rest = {
        Ranking.WINS: ["standings.wins", *(totals if league.contests.has_totals else ["statistics.win-share"])],
        Ranking.PLACES: ["standings.place-points", "standings.wins"],
        Ranking.TOTAL: ["standings.by.total", *totals],
        Ranking.AVERAGE: totals,
    }[league.by]
    return [first, "statistics.games", *rest]


def footnotes(words: Words, league: League) -> list[str]:
    """The lines under the table, which say how it ranks where its headings don't, and what its totals leave out."""
    if league.by is Ranking.PLACES:
        return [words("standings.place-points.help")]
    notes = [words("standings.lowest-first")] if league.direction < 0 else []
    if league.contests.has_totals and any(one.scored != one.played for one in league.ranked):
        notes.append(words("standings.unscored"))
    if league.contests.has_totals and league.contests.mixes_rules:
        notes.append(words("standings.mixed-rules"))
    return notes
