"""The throws of one turn with five dice: what each keep is worth, given what each final hand is worth."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from math import factorial, prod
from operator import itemgetter, mul

from scorekeeper.core.dice import FACES, Dice, all_throws
from scorekeeper.games.sheets.rules import DICE

KEEPS = [dice for count in range(DICE + 1) for dice in all_throws(count)]
"""Every set of up to five dice, the smaller first. Keeping all five stands for stopping."""
PLACE = {dice: place for place, dice in enumerate(KEEPS)}
STARTS = [*(PLACE[FACES[:1] * count] for count in range(DICE + 1)), len(KEEPS)]
"""Where the sets of each size begin."""
HANDS = KEEPS[STARTS[DICE] :]
ONE_MORE = [[PLACE[tuple(sorted((*dice, face)))] for face in FACES] for dice in KEEPS[: STARTS[DICE]]]
ONE_FEWER = [[PLACE[dice[:at] + dice[at + 1 :]] for at in map(dice.index, set(dice))] for dice in KEEPS]

_ITSELF_OR_FEWER = [itemgetter(place, *fewer) for place, fewer in enumerate(ONE_FEWER)]


def keeps_of(dice: Dice) -> list[Dice]:
    """What can be kept of these sorted dice for another throw, the larger first."""
    return [kept for count in reversed(range(DICE)) for kept in dict.fromkeys(combinations(dice, count))]


def chance_of(dice: Dice) -> float:
    """That a throw of so many dice shows these, in any order."""
    orders = factorial(len(dice)) // prod(factorial(dice.count(face)) for face in set(dice))
    return float(orders / len(FACES) ** len(dice))


class Throws:
    """Best play towards `ends`, the worth of ending the turn with each of `HANDS`."""

    def __init__(self, ends: Sequence[float], rethrows_kept: bool) -> None:
        self._rethrows_kept = rethrows_kept
        self._one_left = _averaged(ends)

    def keeping(self, kept: Dice, throws_left: int) -> float:
        """The worth of throwing the rest, with that throw counted among those left."""
        if throws_left <= 1 or len(kept) == DICE:
            return self._one_left[PLACE[kept]]
        if throws_left == 2:
            return self._two_left[PLACE[kept]] if self._rethrows_kept else self._locked(kept)
        return _averaged(_best([self.keeping(dice, 2) for dice in KEEPS])[STARTS[DICE] :])[PLACE[kept]]

    def throwing_on(self, dice: Dice, throws_left: int) -> float:
        """The worth of the best keep of dice that have none locked yet."""
        free = self._two_left if throws_left == 2 else self._one_left
        best = float("-inf")
        # Locking is slow to work out and never gains, so most keeps are ruled out by their worth without it.
        for kept in sorted(keeps_of(dice), key=lambda kept: -free[PLACE[kept]]):
            if free[PLACE[kept]] <= best + 1e-12:
                break
            best = max(best, self.keeping(kept, throws_left))
        return best

    @cached_property
    def _two_left(self) -> list[float]:
        return _averaged(_best(self._one_left)[STARTS[DICE] :])

    def _locked(self, kept: Dice) -> float:
        """With these dice fixed, the others play a turn of their own."""
        thrown = DICE - len(kept)
        start, end = STARTS[thrown : thrown + 2]
        best = _best([self._one_left[PLACE[tuple(sorted(kept + more))]] for more in KEEPS[:end]])
        return float(sum(map(mul, best[start:], map(chance_of, KEEPS[start:end]))))


def _averaged(ends: Sequence[float]) -> list[float]:
    """Each keep's worth before a throw. Throwing one die at a time takes six terms a keep, not up to 252."""
    values = [0.0] * STARTS[DICE] + list(ends)
    for place in reversed(range(STARTS[DICE])):
        a, b, c, d, e, f = ONE_MORE[place]
        values[place] = (values[a] + values[b] + values[c] + values[d] + values[e] + values[f]) / 6
    return values


def _best(values: Sequence[float]) -> list[float]:
    """For each set of dice, the most that any part of it is worth."""
    best = list(values)
    for place in range(1, len(best)):
        best[place] = max(_ITSELF_OR_FEWER[place](best))
    return best
