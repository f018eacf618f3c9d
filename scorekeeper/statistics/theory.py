"""What fair dice should do in a game of one or two dice a throw, and what a game's dice did."""

from collections.abc import Sequence
from dataclasses import dataclass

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
