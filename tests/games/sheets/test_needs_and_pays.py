"""Every need and pay on every hand of five and six dice, against a scorer that just tries each part of the hand."""

from collections import Counter
from itertools import combinations

import pytest

from scorekeeper.core.dice import all_throws
from scorekeeper.games.sheets.rules.needs import Anything, Either, Face, Groups, Has, InARow, Only, Total
from scorekeeper.games.sheets.rules.rows import Pay, Pips, Raise, Row, score


def shaped(*shapes):
    return lambda part, dice: tuple(sorted(Counter(part).values(), reverse=True)) in shapes


def run(length):
    return lambda part, dice: len(part) == length and "".join(map(str, part)) in "123456"


SHAPES = [(2,), (3,), (4,), (5,), (6,), (2, 2), (2, 2, 2), (3, 2), (3, 3), (4, 1), (4, 2)]
NEEDS = [
    *((Groups(shape), shaped(shape)) for shape in SHAPES),
    (Either((Groups((3, 2)), Groups((5,)))), shaped((3, 2), (5,))),
    *((InARow(length), run(length)) for length in (3, 4, 5, 6)),
    (Has((1, 1, 6)), lambda part, dice: part == (1, 1, 6)),
    (Either((Has((1, 2, 3, 4)), Has((3, 4, 5, 6)))), lambda part, dice: part in ((1, 2, 3, 4), (3, 4, 5, 6))),
    (Only((2, 4, 6)), lambda part, dice: part == dice and all(face % 2 == 0 for face in dice)),
    (Total(5, 8), lambda part, dice: part == dice and sum(dice) in (5, 6, 7, 8)),
    (Anything(), lambda part, dice: part == dice),
    (Face(4, par=3), lambda part, dice: all(face == 4 for face in part)),
]


@pytest.mark.parametrize("count", [5, 6])
@pytest.mark.parametrize(("need", "fits"), NEEDS, ids=[str(need) for need, _ in NEEDS])
@pytest.mark.many_cases
def test_a_plain_scorer_agrees(need, fits, count):
    for dice in all_throws(count):
        made = [sum(part) for size in range(count + 1) for part in set(combinations(dice, size)) if fits(part, dice)]
        pips, whole = max(made, default=0), sum(dice)
        pays = [
            (Pay(30), 30),
            (Pay(0, Pips.COUNTED), pips),
            (Pay(10, Pips.COUNTED), pips + 10),
            (Pay(0, Pips.ALL), whole),
            (Pay(10, Pips.ALL), whole + 10),
        ]
        for pay, usual in pays:
            raises = [(None, usual), (Raise(times=2), 2 * usual), (Raise(points=5), usual + 5)]
            for first, raised in [*raises, (Pay(1, Pips.ALL, times=3), 3 * whole + 1)]:
                found = [score(Row("row", need, pay, first), dice[::-1], at_once) for at_once in (False, True)]
                assert found == ([usual, raised] if made else [0, 0]), (dice, pay, first)
