"""What fair dice should do in Pig and Skunk, and what a game's dice did."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from scorekeeper.core.dice import FACES, Dice
from scorekeeper.core.entries import TABLE, Hold, Join, Leave, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.core.state import Outcome
from scorekeeper.games.banking.rules import Banking

SUMS = range(2, 13)
DEPTH = 8
"""Throws of a turn that are counted one by one."""


@dataclass(frozen=True, slots=True)
class Seen:
    throws: int
    lost: int
    """Throws that lost the turn, wipes among them."""
    wiped: int
    sums: Sequence[int]
    """How often two dice gave each of `SUMS`."""
    tried: Sequence[int]
    """How many turns had a first throw, a second, and so on."""
    survived: Sequence[int]
    """How many of those throws were safe."""

    @property
    def survival(self) -> list[float]:
        """The share of turns that would outlive 1, 2, … throws had nobody held: Kaplan and Meier's estimate."""
        shares = [1.0]
        for tried, survived in zip(self.tried, self.survived, strict=True):
            if tried:
                shares.append(shares[-1] * survived / tried)
        return shares[1:]


@dataclass(frozen=True, slots=True)
class Theory:
    """The chances of one throw. No house rule changes them."""

    lost: float
    wiped: float
    sums: Sequence[float]
    """Empty with one die."""

    def survival(self, throws: int) -> float:
        return (1 - self.lost) ** throws


def has_theory(rules: Ruleset[Any]) -> bool:
    """Whether every throw of the game is of the same one or two dice."""
    return isinstance(rules, Banking) and rules.dice_per_throw in (1, 2)


def theory_of(rules: Ruleset[Any]) -> Theory:
    endings = _endings(rules)
    ends, sums = Counter(endings.values()), Counter(sum(dice) for dice in endings if len(dice) == 2)
    lost, wiped = (len(endings) - ends[None]) / len(endings), ends[Outcome.WIPED] / len(endings)
    return Theory(lost, wiped, [sums[total] / len(endings) for total in SUMS] if sums else [])


def seen_in(game: AnyGame) -> dict[int, Seen]:
    """By seat, with the turns that were dropped or are still open. A shared throw counts once, for the table."""
    endings = _endings(game.rules)
    runs = {TABLE: _shared_runs(game, endings)} if game.rules.table_throws else _own_runs(game, endings)
    return {seat: _seen(own, endings) for seat, own in runs.items()}


Endings = Mapping[Dice, Outcome | None]
Runs = list[list[Dice]]


@cache
def _endings(rules: Ruleset[Any]) -> Endings:
    assert isinstance(rules, Banking)
    return {dice: rules.effect(dice).ends for dice in product(FACES, repeat=rules.dice_per_throw or 0)}


def _seen(runs: Runs, endings: Endings) -> Seen:
    lost = wiped = 0
    sums, tried, survived = [0] * len(SUMS), [0] * DEPTH, [0] * DEPTH
    for run in runs:
        for depth, dice in enumerate(run):
            ending = endings[dice]
            if ending:
                lost += 1
                wiped += ending is Outcome.WIPED
            if len(dice) == 2:
                sums[sum(dice) - SUMS.start] += 1
            if depth < DEPTH:
                tried[depth] += 1
                survived[depth] += not ending
    return Seen(sum(map(len, runs)), lost, wiped, sums, tried, survived)


def _own_runs(game: AnyGame, endings: Endings) -> dict[int, Runs]:
    runs: dict[int, Runs] = defaultdict(lambda: [[]])
    for entry in game.entries:
        if isinstance(entry, Throw):
            runs[entry.seat][-1].append(entry.dice)
        if not isinstance(entry, Throw) or endings[entry.dice]:
            runs[entry.seat].append([])
    return runs


def _shared_runs(game: AnyGame, endings: Endings) -> Runs:
    """A run a round. Following only who stands is much quicker than a replay, which every tap would pay for."""
    playing = set(range(len(game.starters)))
    standing, begun = set(playing), False
    runs: Runs = [[]]
    for entry in game.entries:
        if isinstance(entry, Throw):
            runs[-1].append(entry.dice)
            standing, begun = set() if endings[entry.dice] else standing, True
        elif isinstance(entry, Hold):
            standing, begun = standing - {entry.seat}, True
        elif isinstance(entry, Leave):
            playing, standing = playing - {entry.seat}, standing - {entry.seat}
        elif isinstance(entry, Join):
            playing, standing = playing | {entry.seat}, standing if begun else standing | {entry.seat}
        if not standing:
            standing, begun = set(playing), False
            runs.append([])
    return runs
