"""The standings: everyone's wins over many games, from the stored summaries, and their table in words."""

import json
from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import RULESETS, GameName
from scorekeeper.core.ruleset import TITLE, Ruleset
from scorekeeper.family.coach import amount
from scorekeeper.family.counting import counting_of
from scorekeeper.family.screen.palette import Look
from scorekeeper.family.solver import Measure
from scorekeeper.features.statistics.comparable import HAS_RIVAL, had_turn
from scorekeeper.language.dates import full_day
from scorekeeper.language.words import DASH, Words
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.naming import HAS_RULES, games_called, stored_rules
from scorekeeper.store.people.players import looks_together, read_player
from scorekeeper.store.settings import saved_presets

RACE_STEPS = 60
"""The most points on a line of the chart of wins over time. More games are sampled evenly."""


@dataclass(frozen=True, kw_only=True)
class Ranked:
    """One player's line in the standings."""

    place: int
    player: str
    played: int
    wins: int
    scored: int | None = None
    """How many games `total`, `average` and `best` cover: those played to their usual end.

    All four fields are None in standings that mix different kinds of game.
    """
    total: int | None = None
    average: float | None = None
    best: int | None = None


@dataclass(frozen=True, slots=True)
class Days:
    """A range of days, with both ends included and None for no limit.

    A game counts for the local day on which it began.
    """

    first: date | None = None
    last: date | None = None

    def __post_init__(self) -> None:
        if self.first and self.last and self.first > self.last:
            raise Refusal("dates-reversed")


class RaceLine(NamedTuple):
    """One player's line in the chart of wins over time."""

    name: str
    look: Look
    wins: list[int]
    """The player's wins so far: 0 before the first game, and then a count after each step."""


class League:
    """The standings over a range of days, for one game or all. Only finished games of two or more players count."""

    def __init__(self, store: Store, game: str | None, days: Days) -> None:
        """Reads the standings. `game` is a game's name or title, or None for all; an unknown one is refused."""
        tests, self._values = ["finished", HAS_RIVAL, had_turn(store)], []
        for sign, day in ((">=", days.first), ("<=", days.last)):
            if day:
                tests.append(f"substr(date, 1, 10) {sign} ?")
                self._values.append(day.isoformat())
        groups = store.rows(
            f"""
            SELECT ruleset, options, count(*) FILTER (WHERE {" AND ".join(tests)}) AS games FROM games
            GROUP BY ruleset, options ORDER BY games DESC, max(began) DESC
            """,
            self._values,
        )
        for group in groups:
            group["rules"] = stored_rules(group["ruleset"], group["options"])
        self.stored: list[Ruleset[Any]] = [group["rules"] for group in groups if group["rules"]]
        """The rules of all stored games, even those that these standings don't count."""
        if game is not None:
            wanted = games_called(game, [*self.stored, *_saved_rules(store)])
            groups = [group for group in groups if group["rules"] and GameName.of(group["rules"]) in wanted]
            tests.append(HAS_RULES)
            self._values.append(json.dumps([group["ruleset"] + group["options"] for group in groups]))
        self._seats = f"FROM games CROSS JOIN seats ON game_id = games.id WHERE {' AND '.join(tests)}"
        self.games: int = sum(group["games"] for group in groups)
        self.rules: list[Ruleset[Any]] = [group["rules"] for group in groups if group["games"] and group["rules"]]
        """The rules of the games that are counted, the most played first."""
        all_read = all(group["rules"] for group in groups if group["games"])
        self.is_one_game = all_read and len(set(map(GameName.of, self.rules))) == 1
        comparable = bool(self.rules) and counting_of(self.rules[0]).compares_totals
        self.has_totals = comparable and (game is not None or self.is_one_game)
        self._rows = self._players(store)
        self.ranked = self._ranked()
        """The players' lines, best first. Those who are level share a place."""

    @property
    def mixes_rules(self) -> bool:
        """Whether the games differ in a house rule that changes what a total means."""
        first = self.rules[0]
        same = (TITLE, *counting_of(first).same_totals)
        settings = [{name: value for name, value in one.settings.items() if name not in same} for one in self.rules]
        return any(one != settings[0] for one in settings)

    def race(self, store: Store, most: int) -> list[RaceLine]:
        """The lines for the chart of wins over time, for the first `most` players."""
        sql = f"SELECT game_id, player_id {self._seats} AND place = 1 ORDER BY began, games.id"
        found = store.columns(sql, self._values)
        numbers = {game_id: number for number, game_id in enumerate(dict.fromkeys(found["game_id"]))}
        steps = min(len(numbers), RACE_STEPS)
        won = Counter(
            (player, numbers[game_id] * steps // len(numbers))
            for game_id, player in zip(found["game_id"], found["player_id"], strict=True)
        )
        lines = []
        rows = self._rows[:most]
        for row, look in zip(rows, looks_together(list(map(read_player, rows))), strict=True):
            wins = [0]
            for step in range(steps):
                wins.append(wins[-1] + won[row["id"], step])
            lines.append(RaceLine(row["name"], look, wins))
        return lines

    def _ranked(self) -> list[Ranked]:
        ranked, places = [], dict[tuple[int, float], int]()
        for number, row in enumerate(self._rows, 1):
            place = places.setdefault((row["wins"], row["wins"] / row["played"]), number)
            totals = self._totals(row) if self.has_totals else {}
            ranked.append(Ranked(place=place, player=row["name"], played=row["played"], wins=row["wins"], **totals))
        return ranked

    def _players(self, store: Store) -> list[dict[str, Any]]:
        sql = f"""
            SELECT * FROM (
                SELECT player_id AS id, count(*) AS played, sum(place = 1) AS wins, sum(counted) AS scored,
                    sum(total * counted) AS total,
                    min(total) FILTER (WHERE counted) AS lowest, max(total) FILTER (WHERE counted) AS highest
                {self._seats} GROUP BY player_id
            ) JOIN players USING (id) ORDER BY wins DESC, 1.0 * wins / played DESC, folded
        """
        return store.rows(sql, self._values)

    def _totals(self, row: dict[str, Any]) -> dict[str, Any]:
        totals = {"scored": row["scored"], "total": row["total"]}
        if row["scored"]:
            rules = self.rules[0]
            totals["average"] = row["total"] / row["scored"]
            totals["best"] = counting_of(rules).best_total(rules, [row["lowest"], row["highest"]])
        return totals


def _saved_rules(store: Store) -> list[Ruleset[Any]]:
    """The titled rules saved in set-up, so that a title is known even before its first game."""
    saved = (kind(options) for kind in RULESETS.values() for options in saved_presets(store, kind).values())
    return [rules for rules in saved if rules.title]


def figure_heads(words: Words, league: League) -> list[str]:
    last = ("statistics.average", "statistics.best") if league.has_totals else ("statistics.win-share",)
    return [words(key) for key in ("standings.wins", "statistics.games", *last)]


def figures(words: Words, league: League, one: Ranked) -> list[str]:
    """A player's figures in the standings as text, one for each of `figure_heads`."""
    counts = [words.number(one.wins), words.number(one.played)]
    if not league.has_totals:
        return [*counts, amount(words, Measure.WIN, one.wins / one.played)]
    if one.average is None or one.best is None:
        return [*counts, DASH, DASH]
    return [*counts, amount(words, None, one.average, 1), words.number(one.best)]


def footnotes(words: Words, league: League) -> list[str]:
    notes = []
    if league.has_totals and any(one.scored != one.played for one in league.ranked):
        notes.append(words("standings.unscored"))
    if league.has_totals and league.mixes_rules:
        notes.append(words("standings.mixed-rules"))
    return notes


def days_in_words(words: Words, days: Days) -> str:
    first, last = (full_day(words, day) if day else "" for day in (days.first, days.last))
    if first == last:
        return first or words("standings.period.all")
    key = "between" if first and last else "since" if first else "until"
    return words(f"standings.{key}", first=first, last=last)
