"""Which dice of a game are a fair sample, and Pearson's chi-squared test of their faces."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from scorekeeper.core.dice import FACES, Dice
from scorekeeper.core.entries import Entry, Keep, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.games.banking.rules import Banking
from scorekeeper.games.sheets.rules import Sheet

FREEDOM = len(FACES) - 1
FEWEST_DICE = 30
"""Five expected of each face, below which the test's p-value is not to be trusted."""
UNUSUAL, UNEVEN = 0.05, 0.01
_NONCENTRALITY = 12.83  # at which a test of five degrees of freedom, at 5%, rejects four times in five


class Verdict(StrEnum):
    TOO_FEW = "too-few"
    EVEN = "even"
    UNUSUAL = "unusual"
    UNEVEN = "uneven"


@dataclass(frozen=True, slots=True)
class Fairness:
    counts: Sequence[int]
    """How often each face came up."""

    @property
    def dice(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return self.dice / len(FACES)

    @property
    def chi_squared(self) -> float:
        return sum((count - self.expected) ** 2 for count in self.counts) / self.expected if self.dice else 0

    @property
    def p_value(self) -> float:
        """How often fair dice come out at least this uneven."""
        return chi_squared_tail(self.chi_squared, FREEDOM)

    @property
    def verdict(self) -> Verdict:
        if self.dice < FEWEST_DICE:
            return Verdict.TOO_FEW
        return Verdict.UNEVEN if self.p_value < UNEVEN else Verdict.UNUSUAL if self.p_value < UNUSUAL else Verdict.EVEN

    @property
    def noticeable_share(self) -> float:
        """A face that came up this often, at the others' equal cost, would be noticed about four times in five."""
        return (1 + math.sqrt(_NONCENTRALITY * FREEDOM / self.dice)) / len(FACES)


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """The chance of at least this statistic. For whole degrees of freedom it is a finite sum."""
    half, odd = statistic / 2, freedom % 2
    if half <= 0:
        return 1.0
    powers = (step + odd / 2 for step in range(freedom // 2))
    terms = sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(terms + (math.erfc(math.sqrt(half)) if odd else 0), 1.0)


def fresh_throws(game: AnyGame) -> dict[int, list[Dice]]:
    """By seat, the throws that would have been entered whatever they showed. Shared dice are the table's."""
    rules = game.rules
    if isinstance(rules, Banking) and rules.dice_per_throw is None:
        return {}  # A losing throw of Hog scores the same if only its bad face is entered.
    by_seat: dict[int, list[Entry]] = defaultdict(list)
    for entry in game.entries:
        by_seat[entry.seat].append(entry)
    if isinstance(rules, Sheet):
        turns = [*game.state.turns, *([game.state.open] if game.state.open else [])]
        firsts: dict[int, list[Dice]] = defaultdict(list)
        # A sheet of single throws holds final dice, whether or not they are marked as late.
        every_throw = {turn.seat for turn in turns if len(turn.throws) > 1}
        for turn in turns:
            firsts[turn.seat] += turn.throws[:1] if turn.seat in every_throw else ()
        found = {seat: firsts[seat] * _has_every_turn(own) + _after_keeps(own) for seat, own in by_seat.items()}
    else:
        found = {seat: _throws(own) for seat, own in by_seat.items() if _has_every_turn(own)}
    return {seat: throws for seat, throws in found.items() if throws}


def _has_every_turn(entries: Sequence[Entry]) -> bool:
    """Which turns go without their dice depends on how they went, so the rest are no fair sample."""
    return not any(isinstance(entry, Points) or (isinstance(entry, Throw) and entry.late) for entry in entries)


def _throws(entries: Sequence[Entry]) -> list[Dice]:
    return [entry.dice for entry in entries if isinstance(entry, Throw)]


def _after_keeps(entries: Sequence[Entry]) -> list[Dice]:
    return _throws([entry for before, entry in pairwise(entries) if isinstance(before, Keep)])
