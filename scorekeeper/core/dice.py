"""Dice as tuples of faces."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations_with_replacement

from scorekeeper.core.refusal import Refusal

Dice = tuple[int, ...]
FACES: Dice = (1, 2, 3, 4, 5, 6)


def check_faces(dice: Dice) -> None:
    for face in dice:
        if face not in FACES:
            raise Refusal("bad-face", face=face)


def check_count(dice: Dice, count: int) -> None:
    if len(dice) != count:
        raise Refusal("dice-count", count=count, given=len(dice))


def contains(dice: Dice, part: Dice) -> bool:
    return not Counter(part) - Counter(dice)


def indexes_of(dice: Dice, part: Dice) -> tuple[int, ...]:
    """The indexes in `dice` of the dice in `part`. Among equal faces, the first are taken."""
    wanted, found = list(part), []
    for index, face in enumerate(dice):
        if face in wanted:
            wanted.remove(face)
            found.append(index)
    return tuple(found)


def all_throws(count: int) -> Iterable[Dice]:
    """Every different throw of `count` dice, each in ascending order."""
    return combinations_with_replacement(FACES, count)


def digits(dice: Dice) -> str:
    return "".join(map(str, dice))


def from_digits(text: str) -> Dice:
    return tuple(map(int, text))
