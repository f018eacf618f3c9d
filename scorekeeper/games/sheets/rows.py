"""A row is a name, a need and a pay. Every sheet is scored by the functions here."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from scorekeeper.core.dice import Dice, all_throws
from scorekeeper.games.sheets.needs import Face, Free, Need


class Pips(Enum):
    """Which dice a pay adds up."""

    NONE = auto()
    COUNTED = auto()
    ALL = auto()


@dataclass(frozen=True)
class Pay:
    """The chosen pips, multiplied by `times`, plus `points`."""

    points: int = 0
    pips: Pips = Pips.NONE
    times: int = 1

    def amount(self, counted: Dice, dice: Dice) -> int:
        if self.pips is Pips.NONE:
            return self.points
        return sum(counted if self.pips is Pips.COUNTED else dice) * self.times + self.points


@dataclass(frozen=True)
class Raise:
    """The row's usual pay, multiplied by `times`, plus `points`."""

    times: int = 1
    points: int = 0


@dataclass(frozen=True)
class Row:
    name: str
    need: Need
    pay: Pay = Pay()
    first: Raise | Pay | None = None
    """For making the row with the first throw: a raise, or a different pay altogether."""
    once: str | None = None
    """The row pays nothing until this other row holds more than 0 in the same column."""

    @property
    def face(self) -> int | None:
        return self.need.face if isinstance(self.need, Face) else None

    @property
    def is_free(self) -> bool:
        return isinstance(self.need, Free)

    @property
    def is_signed(self) -> bool:
        """Its score can be negative, so it is shown with a plus or a minus."""
        return self.pay.points < 0


def score(row: Row, dice: Dice, first_throw: bool, as_made: bool = False) -> int:
    """With `as_made`, as for a joker, dice that miss the row are paid anyway, and all of them count."""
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
def makers(row: Row, dice_count: int) -> frozenset[Dice]:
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
