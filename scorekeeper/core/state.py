"""Where a game stands. States are immutable: an entry gives a new one."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from scorekeeper.core.dice import Dice

T = TypeVar("T")


class Outcome(StrEnum):
    SCORED = "scored"
    BUST = "bust"
    WIPED = "wiped"


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """One player's turn, open or finished."""

    seat: int
    indexes: tuple[int, ...] = ()
    """Where its entries stand in the game's list."""
    throws: tuple[Dice, ...] = ()
    """The dice on the table after each throw; none for a turn entered as points."""
    points: int = 0
    """What it has added to the total, a sheet's bonus aside."""
    stake: int = 0
    """The turn total: at risk while the turn is open, and what was lost after a bust."""
    outcome: Outcome = Outcome.SCORED
    round: int = 0
    """Counted only where everyone plays a round at once."""
    row: str | None = None
    cell: str | None = None
    kept: tuple[Dice | None, ...] = ()
    """The dice kept after each throw, None where they were not recorded."""
    extra: int = 0
    """Earned beside the cell, as by a second Yahtzee."""
    late: bool = False
    first_throw: bool = False
    """The score was raised for being made at once."""

    @property
    def throws_made(self) -> int:
        return len(self.throws) + self.late

    @property
    def lost(self) -> int:
        """What a bad throw took: the turn total and, in a wipe, the banked score too."""
        if self.outcome is Outcome.SCORED:
            return 0
        return self.stake - self.points if self.outcome is Outcome.WIPED else self.stake


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    names: tuple[str, ...]
    totals: tuple[int, ...]
    left: frozenset[int] = frozenset()
    turns: tuple[Turn, ...] = ()
    """The finished turns, in order."""
    cut_short: tuple[Turn, ...] = ()
    """Turns that had already added to a total when their player left or the game was ended."""
    entry_count: int = 0
    """How many entries led here."""
    finished: bool = False
    ended_early: bool = False

    @property
    def seats(self) -> range:
        return range(len(self.names))

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat not in self.left)

    @property
    def places(self) -> tuple[int, ...]:
        """Equal totals share a place, and leavers come below everyone who stayed."""
        ranks = [(seat not in self.left, self.totals[seat]) for seat in self.seats]
        return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1) if self.finished else ()

    @property
    def contested(self) -> bool:
        """A game played alone, or ended before any turn, is neither won nor lost."""
        return len(self.names) > 1 and bool(self.turns or self.cut_short)

    @property
    def counted_winners(self) -> tuple[int, ...]:
        """Those who are told that they won. `winners` is whoever came first, contested or not."""
        return self.winners if self.contested else ()

    @property
    def shown_turns(self) -> tuple[Turn, ...]:
        """The finished turns and those cut short, in order: together they explain the totals."""
        if not self.cut_short:
            return self.turns
        return tuple(sorted((*self.turns, *self.cut_short), key=lambda turn: turn.indexes))

    def turns_of(self, seat: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.seat == seat]


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
