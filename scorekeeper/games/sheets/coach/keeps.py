"""Computes the expected value of each choice of dice to keep in a turn, given the value of each final hand."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import factorial, prod
from operator import itemgetter, mul

from scorekeeper.core.dice import FACES, Dice, all_throws


class Keeps:
    """Numbers every sorted set of up to `count` dice that a player could keep, the smaller sets first.

    Keeping all the dice stands for stopping.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self.all = [dice for size in range(count + 1) for dice in all_throws(size)]
        self.place = place = {dice: number for number, dice in enumerate(self.all)}
        self.starts = [*(place[FACES[:1] * size] for size in range(count + 1)), len(self.all)]
        """For each number of dice, the index in `all` of the first set of that size."""
        partial, self.hands = self.all[: self.starts[count]], self.all[self.starts[count] :]
        self.one_more = [[place[tuple(sorted((*dice, face)))] for face in FACES] for dice in partial]
        self.one_fewer = [[place[dice[:at] + dice[at + 1 :]] for at in map(dice.index, set(dice))] for dice in self.all]
        self.all_alike = [self.hands.index((face,) * count) for face in FACES]
        """The indexes in `hands` of the hands whose dice all show one face."""
        self._itself_or_fewer = [itemgetter(number, *fewer) for number, fewer in enumerate(self.one_fewer)]

    def averaged(self, ends: Sequence[float]) -> list[float]:
        """The expected value of keeping each set of dice and throwing the rest once, given each final hand's value in
        `ends`.

        Adding one die at a time takes only six terms for each keep.
        """
        values = [0.0] * len(self.one_more) + list(ends)
        for place in reversed(range(len(self.one_more))):
            a, b, c, d, e, f = self.one_more[place]
            values[place] = (values[a] + values[b] + values[c] + values[d] + values[e] + values[f]) / 6
        return values

    def best(self, values: Sequence[float]) -> list[float]:
        """For each set of dice, the highest of `values` among its subsets, itself included."""
        best, parts = list(values), self._itself_or_fewer
        for place in range(1, len(best)):
            best[place] = max(parts[place](best))
        return best


@cache
def keeps_for(count: int) -> Keeps:
    return Keeps(count)


def keeps_of(dice: Dice) -> list[Dice]:
    """Every part of these sorted dice that can be kept for another throw, the larger first."""
    return [kept for count in reversed(range(len(dice))) for kept in dict.fromkeys(combinations(dice, count))]


def chance_of(dice: Dice) -> float:
    """The chance that a throw of this many dice shows these faces, in any order."""
    orders = factorial(len(dice)) // prod(factorial(dice.count(face)) for face in set(dice))
    return float(orders / len(FACES) ** len(dice))


class Throws:
    """The expected value of each choice of dice to keep during one turn, under best play.

    `ends` gives the value of ending the turn with each of `keeps.hands`.
    """

    def __init__(self, keeps: Keeps, ends: Sequence[float], rethrows_kept: bool) -> None:
        self._keeps, self._rethrows_kept = keeps, rethrows_kept
        self._by_throws_left = [keeps.averaged(ends)]
        self._when_locked: dict[tuple[Dice, int], float] = {}

    def keeping(self, kept: Dice, throws_left: int) -> float:
        """The value of keeping these dice and throwing the others. That throw counts among those left."""
        if self._rethrows_kept or throws_left <= 1 or len(kept) == self._keeps.count:
            return self._unlocked(1 if len(kept) == self._keeps.count else throws_left)[self._keeps.place[kept]]
        if (kept, throws_left) not in self._when_locked:
            self._when_locked[kept, throws_left] = self._locked(kept, throws_left)
        return self._when_locked[kept, throws_left]

    def throwing_on(self, dice: Dice, throws_left: int) -> float:
        """The expected value of throwing again with the best choice of dice to keep, if no earlier keep binds any."""
        unlocked, place, best = self._unlocked(throws_left), self._keeps.place, float("-inf")
        # A keep's worth with locking is slow to work out, and never more than its worth without. So we try the keeps
        # in order of the latter, and stop when none of the rest can win.
        for kept in sorted(keeps_of(dice), key=lambda kept: -unlocked[place[kept]]):
            if unlocked[place[kept]] <= best + 1e-12:
                break
            best = max(best, self.keeping(kept, throws_left))
        return best

    def _unlocked(self, throws_left: int) -> list[float]:
        """The expected value of keeping each set of dice, under rules that let kept dice be thrown again later."""
        keeps, known = self._keeps, self._by_throws_left
        while len(known) < throws_left:
            known = self._by_throws_left = [*known, keeps.averaged(keeps.best(known[-1])[keeps.starts[keeps.count] :])]
        return known[max(throws_left, 1) - 1]

    def _locked(self, kept: Dice, throws_left: int) -> float:
        """The value of a keep where kept dice may not be thrown again, so that later keeps can only add to it."""
        keeps = self._keeps
        thrown = keeps.count - len(kept)
        start, end = keeps.starts[thrown : thrown + 2]
        larger = [tuple(sorted(kept + more)) for more in keeps.all[:end]]
        if throws_left == 2:
            last_throw = self._unlocked(1)
            values = [last_throw[keeps.place[dice]] for dice in larger]
        else:
            values = [self.keeping(dice, throws_left - 1) for dice in larger]
        return float(sum(map(mul, keeps.best(values)[start:], map(chance_of, keeps.all[start:end]))))
