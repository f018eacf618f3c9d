"""Throwing and keeping dice within one turn."""

from dataclasses import dataclass, replace

from scorekeeper.core.dice import Dice, check_count, contains, digits
from scorekeeper.core.entries import Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.sheets.state import SheetTurn


@dataclass(frozen=True, slots=True)
class Throwing:
    dice: int
    most_throws: int | None
    announces: bool
    rethrows_kept: bool

    def is_over(self, turn: SheetTurn) -> bool:
        """The turn has had its last throw."""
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
