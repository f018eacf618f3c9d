"""The logic of the First throw switch, with which a player says that a score was made with the turn's first throw.

It works out the reward for that in each row, and how the switch changes a score that is already written.
"""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.core.entries import Entries, Points, Throw
from scorekeeper.games.sheets.rules.rows import Raise, Row, hands_that_make, score
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetTurn


class Gain(NamedTuple):
    """The reward for achieving a row with the first throw: a multiplier, added points, or winning the game.

    With all fields at their defaults, the row has a different formula for a first throw, which no one number describes.
    """

    times: int = 1
    points: int = 0
    wins: bool = False


def gain_in(rules: Sheet, target: str) -> Gain | None:
    """The reward for achieving this row with the first throw.

    None if there is none, or no later throw can fill the row.
    """
    row = rules.definition.row_at[target]
    if rules.always_ends_at_once(target):
        return None
    if rules.wins_outright(SheetTurn(seat=0, throws=((1,) * rules.definition.dice,), row=row.name)):
        return Gain(wins=True)
    if isinstance(row.first, Raise):
        return Gain(row.first.times, row.first.points)
    return None if row.first is None else Gain()


@lru_cache(maxsize=32)
def usual_gain(rules: Sheet) -> Gain | None:
    """The commonest reward for a first throw among the sheet's rows. None if no row rewards one."""
    gains = Counter(gain for row in rules.rows if (gain := gain_in(rules, row)))
    return max(gains, key=gains.__getitem__, default=None)


def is_first_throw(turn: SheetTurn) -> bool:
    return turn.throws_made == 1


def gain_of(rules: Sheet, turn: SheetTurn) -> Gain | None:
    """The first-throw reward that can be switched on or off for this finished turn, or None if it can't be switched."""
    if turn.row is None or not turn.points or len(turn.throws) > 1:
        return None
    if not turn.throws and _switched_points(rules, turn) is None:
        return None
    return gain_in(rules, turn.row)


def switched(rules: Sheet, turn: SheetTurn, entries: Entries) -> Entries:
    """The turn's throw or points entry, changed to toggle whether it counts as a first throw.

    Call it only if `gain_of` returns a reward for the turn.
    """
    first = entries[0]
    if isinstance(first, Throw):
        return (replace(first, late=not first.late),)
    points = _switched_points(rules, turn)
    assert isinstance(first, Points) and points is not None
    return (replace(first, points=points, first_throw=not first.first_throw),)


def _switched_points(rules: Sheet, turn: SheetTurn) -> int | None:
    """The score of a turn entered without dice, after toggling whether it counts as a first throw.

    None unless all the hands that could have given the old score give the same, different, new one.
    """
    pairs = _later_and_first(rules.definition.row_at[str(turn.row)], rules.definition.dice)
    if is_first_throw(turn):
        others = {later for later, first in pairs if first == turn.points}
    else:
        others = {first for later, first in pairs if later == turn.points}
    return others.pop() if len(others) == 1 and turn.points not in others else None


@lru_cache(maxsize=256)
def _later_and_first(row: Row, dice_count: int) -> frozenset[tuple[int, int]]:
    return frozenset((score(row, hand, False), score(row, hand, True)) for hand in hands_that_make(row, dice_count))
