"""The games that standings count: those won or lost, of one kind or all, in some period and among some players."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Any

from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import GameName
from scorekeeper.core.ruleset import TITLE, Ruleset
from scorekeeper.family.counting import counting_of
from scorekeeper.features.statistics.comparable import HAS_RIVAL, had_turn
from scorekeeper.language.words import Words
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.naming import games_called, stored_rules
from scorekeeper.store.settings import saved_titled_rules

AMONG = "games.id IN (SELECT value FROM json_each(?))"
"""An SQL condition that selects games by their ids. Its parameter is a JSON list."""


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


class Contests:
    """The finished games of two or more players that fit a choice, and whether their totals can be compared."""

    def __init__(
        self, store: Store, game: str | None, when: Days | Collection[int], players: Collection[int] = ()
    ) -> None:
        """Finds the games. `when` is their days or their ids, and all of `players`, given by id, took part in each.

        `game` is a game's name or title, or None for all; an unknown one is refused.
        """
        tests, values = _conditions(store, when, players)
        sql = f"""
            SELECT ruleset, options, json_group_array(id) FILTER (WHERE {tests}) AS ids FROM games
            GROUP BY ruleset, options ORDER BY max(began) DESC
        """
        groups = [(stored_rules(row["ruleset"], row["options"]), row["ids"]) for row in store.rows(sql, values)]
        self.stored: list[Ruleset[Any]] = [rules for rules, _ in groups if rules]
        """The rules of all stored games, even those that aren't counted here, the last played first."""
        if game is not None:
            wanted = games_called(game, [*self.stored, *saved_titled_rules(store)])
            groups = [(rules, ids) for rules, ids in groups if rules and GameName.of(rules) in wanted]
        counted = [(rules, found) for rules, ids in groups if (found := json.loads(ids))]
        counted.sort(key=lambda group: -len(group[1]))
        self.ids: list[int] = [game_id for _, ids in counted for game_id in ids]
        self.rules: list[Ruleset[Any]] = [rules for rules, _ in counted if rules]
        """The rules of the games that are counted, the most played first."""
        self.is_one_game = len(self.rules) == len(counted) and len(set(map(GameName.of, self.rules))) == 1
        comparable = bool(self.rules) and counting_of(self.rules[0]).compares_totals
        self.has_totals = comparable and (game is not None or self.is_one_game)

    @property
    def mixes_rules(self) -> bool:
        """Whether the games differ in a house rule that changes what a total means."""
        first = self.rules[0]
        same = (TITLE, *counting_of(first).same_totals)
        settings = [{name: value for name, value in one.settings.items() if name not in same} for one in self.rules]
        return any(one != settings[0] for one in settings)

    def direction(self) -> int:
        """Returns 1 if the higher total is the better in these games, and -1 if the lower is.

        Raises a `Refusal` if their totals can't tell who is better.
        """
        if not self.is_one_game:
            raise Refusal("needs-one-game")
        if not self.has_totals:
            raise Refusal("totals-not-compared", title=self.rules[0])
        direction, *others = {counting_of(rules).best_total(rules, [-1, 1]) for rules in self.rules}
        if others:
            raise Refusal("lowest-and-highest")
        return direction


def contests_in_words(words: Words, contests: Contests) -> str:
    """Says what was played and how often, such as "Yahtzee · 41 games"."""
    played = words.game(contests.rules[0]) if contests.is_one_game else ""
    return words.dotted([played, words("players.games", count=len(contests.ids))])


def games_won(store: Store, games: Collection[int]) -> list[int]:
    """Returns the ids of those games that have a winner."""
    tests, values = _conditions(store, games, ())
    return store.columns(f"SELECT id FROM games WHERE {tests}", values)["id"]


def _conditions(store: Store, when: Days | Collection[int], players: Collection[int]) -> tuple[str, list[object]]:
    """Returns the SQL condition on `games` that picks the contests, and its parameters."""
    if isinstance(when, Days):
        ends = {"substr(date, 1, 10) >= ?": when.first, "substr(date, 1, 10) <= ?": when.last}
        chosen = [(test, str(day)) for test, day in ends.items() if day]
    else:
        chosen = [(AMONG, json.dumps(list(when)))]
    tests = " AND ".join([*(test for test, _ in chosen), "finished"])
    values: list[object] = [value for _, value in chosen]
    seated = ["EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND player_id = ?)"] * len(players)
    return " AND ".join([tests, *seated, HAS_RIVAL, had_turn(store, tests, values)]), [*values, *players]
