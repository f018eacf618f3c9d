"""The rows of a score sheet, each with a name, a condition on the dice and a score.

The module also holds the rows that several games share, and the functions that score any row.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from scorekeeper.core.dice import Dice, all_throws
from scorekeeper.games.sheets.rules.needs import Face, Free, Groups, Has, Need


class Pips(Enum):
    """Which dice are added up for a row's score: none, those that make the row, or all."""

    NONE = auto()
    COUNTED = auto()
    ALL = auto()


@dataclass(frozen=True)
class Pay:
    """What a row scores when it is made: the sum of the chosen dice, multiplied by `times`, plus `points`."""

    points: int = 0
    pips: Pips = Pips.NONE
    times: int = 1

    def amount(self, counted: Dice, dice: Dice) -> int:
        if self.pips is Pips.NONE:
            return self.points
        return sum(counted if self.pips is Pips.COUNTED else dice) * self.times + self.points


@dataclass(frozen=True)
class Raise:
    """A higher score for a first throw: the row's usual pay, multiplied by `times`, plus `points`."""

    times: int = 1
    points: int = 0


@dataclass(frozen=True)
class Row:
    """A row of a sheet: its name, what the dice must show, and what it then scores."""

    name: str
    need: Need
    pay: Pay = Pay()
    first: Raise | Pay | None = None
    """What the row scores if the first throw achieves it: an increase on the usual score, or a different formula.

    None if the first throw scores like any other.
    """
    once: str | None = None
    """The name of another row that must hold more than 0, in the same column, before this one pays anything."""

    @property
    def face(self) -> int | None:
        return self.need.face if isinstance(self.need, Face) else None

    @property
    def is_free(self) -> bool:
        return isinstance(self.need, Free)

    @property
    def is_signed(self) -> bool:
        """Whether the row's score can be negative, so that it is shown with a plus or a minus."""
        return self.pay.points < 0


def score(row: Row, dice: Dice, first_throw: bool, as_made: bool = False) -> int:
    """What the dice score in the row.

    With `as_made`, as for a joker, dice that miss it are paid anyway, and all count.
    """
    counted = row.need.counted(dice)
    if counted is None:
        if not as_made:
            return 0
        counted = dice
    if not first_throw or row.first is None:
        return row.pay.amount(counted, dice)
    if isinstance(row.first, Pay):
        return row.first.amount(counted, dice)
    return row.pay.amount(counted, dice) * row.first.times + row.first.points


def makes(row: Row, dice: Dice) -> bool:
    counted = row.need.counted(dice)
    return counted is not None and (not isinstance(row.need, Face) or len(counted) >= row.need.par)


@lru_cache(maxsize=256)
def hands_that_make(row: Row, dice_count: int) -> frozenset[Dice]:
    """Every sorted hand that makes the row."""
    return frozenset(dice for dice in all_throws(dice_count) if makes(row, dice))


@lru_cache(maxsize=256)
def cannot_miss(row: Row, dice_count: int) -> bool:
    return all(makes(row, dice) for dice in all_throws(dice_count))


@lru_cache(maxsize=256)
def possible_scores(row: Row, dice_count: int, first_throw_only: bool) -> tuple[int, ...]:
    """Every score that the row can hold, from the lowest."""
    if isinstance(row.need, Free):
        return tuple(range(row.need.most + 1))
    throws = (True,) if first_throw_only or row.first is None else (True, False)
    scores = {score(row, dice, first) for dice in all_throws(dice_count) for first in throws}
    return tuple(sorted(scores | {0} if row.once else scores))


@lru_cache(maxsize=256)
def raised_scores(row: Row, dice_count: int) -> frozenset[int]:
    """The scores that a first throw gives the row, and a later throw of the same dice does not."""
    both = ((score(row, dice, True), score(row, dice, False)) for dice in all_throws(dice_count))
    return frozenset(first for first, later in both if first != later)


FACE_ROWS = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
SUM, SUMS = "sum", ("sum-1", "sum-2")
"""The name of dice poker's repeated row, and the names of its two cells."""

PAIR, THREE_ALIKE, FOUR_ALIKE, FIVE_ALIKE = (Groups((size,)) for size in (2, 3, 4, 5))
TWO_PAIRS, FULL_HOUSE = Groups((2, 2)), Groups((3, 2))
ONE_TO_FIVE, TWO_TO_SIX = Has((1, 2, 3, 4, 5)), Has((2, 3, 4, 5, 6))

COUNTED_DICE, ALL_DICE = Pay(pips=Pips.COUNTED), Pay(pips=Pips.ALL)


def upper_rows(par: int) -> tuple[Row, ...]:
    """The rows Ones to Sixes, each adding up the dice of its face."""
    return tuple(Row(name, Face(face, par), COUNTED_DICE) for name, face in FACE_ROWS.items())
