"""Where a sheet game stands, and throwing and keeping dice within a turn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scorekeeper.core.dice import Dice, check_count, contains, digits
from scorekeeper.core.entries import Amendment, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import State, Turn


@dataclass(frozen=True, slots=True)
class Extras(Amendment):
    """Points for extra Yahtzees whose dice were not entered."""

    word = "extras"

    def not_taken(self, game: str) -> Refusal:
        return Refusal("no-extras", game=game)


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetTurn(Turn):
    """A turn of a sheet game. Its `points` are what the cell holds, before the column's multiplier."""

    row: str | None = None
    column: int = 1
    cell: str | None = None
    """The name of the cell that the turn filled, or None while it is open."""
    kept: tuple[Dice | None, ...] = ()
    """The dice kept after each throw, None where they were not recorded."""
    extra: int = 0
    """Points earned on top of the cell, such as for a second Yahtzee. Already multiplied by the column."""
    late: bool = False
    """Whether the turn had earlier throws that were not recorded."""
    first_throw: bool = False
    """Whether the score was raised, or the game won, because the first throw made the row."""
    unseen_first: bool = False
    """Whether the turn was entered as a score without dice, and marked as made with the first throw."""

    @property
    def throws_made(self) -> int:
        return len(self.throws) + self.late + self.unseen_first


Cells = Mapping[str, SheetTurn]
"""One player's filled cells."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetState(State):
    turns: tuple[SheetTurn, ...] = ()
    cells: tuple[Cells, ...]
    open: SheetTurn | None = None
    ticks: tuple[Amendment, ...] = ()
    """The entries for extra Yahtzees that were made without their dice."""


@dataclass(frozen=True, slots=True)
class Throwing:
    """The rules for throwing and keeping dice within one turn."""

    dice: int
    most_throws: int | None
    announces: bool
    rethrows_kept: bool

    def is_over(self, turn: SheetTurn) -> bool:
        """Whether the turn has had its last throw."""
        return turn.throws_made == self.most_throws

    def locked_dice(self, turn: SheetTurn) -> Dice:
        """The dice that must stay on the table for the next throw."""
        if self.rethrows_kept:
            return ()
        return next((kept for kept in reversed(turn.kept[: len(turn.throws) - 1]) if kept), ())

    def throw(self, turn: SheetTurn, throw: Throw) -> SheetTurn:
        if not turn.throws:
            check_count(throw.dice, self.dice)
            if throw.late and self.most_throws == 1:
                raise Refusal("no-later-throw")
            return replace(turn, throws=(throw.dice,), late=throw.late)
        if throw.late:
            raise Refusal("late-mark")
        self._check_may_throw_on(turn)
        kept = turn.kept if len(turn.kept) == len(turn.throws) else (*turn.kept, None)
        on_table = kept[-1] or ()
        check_count(throw.dice, self.dice - len(on_table))
        dice = on_table + throw.dice
        self._check_locked(turn, dice)
        return replace(turn, throws=(*turn.throws, dice), kept=kept)

    def keep(self, turn: SheetTurn, dice: Dice) -> SheetTurn:
        self._check_may_throw_on(turn)
        if not contains(turn.throws[-1], dice):
            raise Refusal("keep-not-thrown", kept=digits(dice), thrown=digits(turn.throws[-1]))
        if len(dice) == self.dice:
            raise Refusal("keep-all")
        self._check_locked(turn, dice)
        return replace(turn, kept=(*turn.kept, dice))

    def _check_may_throw_on(self, turn: SheetTurn) -> None:
        if self.is_over(turn):
            raise Refusal("too-many-throws", count=self.most_throws)
        if self.announces and turn.row is None:
            raise Refusal("announce-first")

    def _check_locked(self, turn: SheetTurn, dice: Dice) -> None:
        if (locked := self.locked_dice(turn)) and not contains(dice, locked):
            raise Refusal("stay-kept", kept=digits(locked))
