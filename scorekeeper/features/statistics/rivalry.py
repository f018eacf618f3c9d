"""Two players compared over the games that both played, and whether the lead of one could be luck.

A game goes to whichever of the two finished ahead, whoever else played. One in which they share a place is a draw.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from scorekeeper.core.refusal import Refusal
from scorekeeper.features.statistics.contests import AMONG, Contests
from scorekeeper.features.statistics.fairness import UNEVEN, UNUSUAL
from scorekeeper.language.words import Words
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import ORDER
from scorekeeper.store.people.players import Player

FEWEST_GAMES = 6
"""With fewer games decided, even winning them all is too likely by chance to tell anything."""
RAREST = 1000
"""A chance of less than one in this many is not given as a figure."""


class Side(NamedTuple):
    """One player's figures against the other. Those of totals are None if there are none to compare."""

    wins: int
    longest_run: int
    """The most wins in a row. A draw ends a run."""
    current_run: int
    average: float | None = None
    best: int | None = None
    biggest_win: int | None = None


class Rivalry:
    """How two players have fared against each other."""

    def __init__(self, store: Store, contests: Contests, players: Sequence[Player]) -> None:
        """Reads the results. Both `players` must have taken part in all of `contests`."""
        self.contests, self.players = contests, players
        sql = f"""
            SELECT CASE WHEN one.place != other.place THEN one.place > other.place END AS winner,
                CASE WHEN one.counted THEN one.total END AS own, CASE WHEN other.counted THEN other.total END AS theirs
            FROM games CROSS JOIN seats one ON one.game_id = id CROSS JOIN seats other ON other.game_id = id
            WHERE {AMONG} AND one.player_id = ? AND other.player_id = ? ORDER BY {ORDER}
        """
        found = store.columns(sql, [json.dumps(contests.ids), *(player.id for player in players)])
        self.winners: list[int | None] = found["winner"]
        """Who took each game, oldest first: an index into `players`, or None for a draw."""
        self.draws = self.winners.count(None)
        self.has_unscored = None in found["own"] or None in found["theirs"]
        self.sides = self._side(0, found["own"], found["theirs"]), self._side(1, found["theirs"], found["own"])

    def _side(self, side: int, own: Sequence[Any], theirs: Sequence[Any]) -> Side:
        runs = [len(list(games)) for winner, games in groupby(self.winners) if winner == side]
        counts = sum(runs), max(runs, default=0), runs[-1] if self.winners[-1:] == [side] else 0
        with suppress(Refusal):  # the totals can't be compared
            direction = self.contests.direction()
            if totals := [total for total in own if total is not None]:
                margins = (
                    direction * (total - beaten)
                    for winner, total, beaten in zip(self.winners, own, theirs, strict=True)
                    if winner == side and total is not None and beaten is not None
                )
                # A winner whom the table named may have had no better total.
                biggest = max((margin for margin in margins if margin > 0), default=None)
                return Side(*counts, sum(totals) / len(totals), (max if direction > 0 else min)(totals), biggest)
        return Side(*counts)


def sign_test(wins: int, losses: int) -> float:
    """Returns how often two equal players would be at least this far apart, either way round.

    It counts the ways in whole numbers, so it is exact for any number of games.
    """
    games, ways, tail = wins + losses, 1, 0
    for fewer in range(min(wins, losses) + 1):
        tail += ways
        ways = ways * (games - fewer) // (fewer + 1)
    return min(2 * tail / (1 << games), 1)


def luck_in_words(words: Words, rivalry: Rivalry) -> str:
    """Says how often chance alone gives such a lead, and what to make of that. Draws are left out."""
    one, other = (side.wins for side in rivalry.sides)
    if one == other:
        return words("rivals.luck.level")
    chance = sign_test(one, other)
    if chance > 1 / 2:
        often = words("rivals.luck.mostly")
    elif chance < 1 / RAREST:
        often = words("rivals.luck.rarely", times=RAREST)
    else:
        often = words("rivals.luck.one-in", times=round(1 / chance))
    verdict = "clear" if chance < UNEVEN else "likely" if chance < UNUSUAL else "close"
    key = "rivals.luck.few" if one + other < FEWEST_GAMES else f"rivals.luck.{verdict}"
    return f"{often} {words(key, name=rivalry.players[other > one].name)}"
