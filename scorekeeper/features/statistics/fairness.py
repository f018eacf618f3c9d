"""Testing whether dice are fair, by Pearson's chi-squared test of the faces thrown."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.core.dice import FACES

FREEDOM = len(FACES) - 1
FEWEST_DICE = 30
"""The fewest dice for which the test can be trusted: five expected of each face."""
UNUSUAL, UNEVEN = 0.05, 0.01
_NONCENTRALITY = 12.83  # at which a test of five degrees of freedom, at 5%, rejects four times in five


class Verdict(StrEnum):
    TOO_FEW = "too-few"
    EVEN = "even"
    UNUSUAL = "unusual"
    UNEVEN = "uneven"


@dataclass(frozen=True, slots=True)
class Fairness:
    """The test of fairness for one count of the faces thrown."""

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
        """The smallest share of throws on one face that a test of this many dice detects as bias, with 80% power."""
        return (1 + math.sqrt(_NONCENTRALITY * FREEDOM / self.dice)) / len(FACES)


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """The chance that a chi-squared variable with these degrees of freedom is at least `statistic`."""
    half, odd = statistic / 2, freedom % 2
    if half <= 0:
        return 1.0
    powers = (step + odd / 2 for step in range(freedom // 2))
    terms = sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(terms + (math.erfc(math.sqrt(half)) if odd else 0), 1.0)
