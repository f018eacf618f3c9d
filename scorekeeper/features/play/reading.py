"""Decides when the camera looks at the dice during a turn, and what becomes of those that it sees."""

from enum import Enum, auto
from typing import Any

from scorekeeper.core.dice import Dice
from scorekeeper.family.input.pad import Pad, pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.undoing import undo


class Stage(Enum):
    """How far the reading of one throw has come."""

    CLOSED = auto()
    """The scores show, and the camera is off."""
    LOOKING = auto()
    HELD = auto()
    """The dice are in the tray, and their picture stands still."""
    TO_CONFIRM = auto()
    """The dice wait for a tap, since entering them would write a score, or the player wants to change one."""


def ends_turn(pad: Pad[Any], after: Position) -> bool:
    return len(after.game.state.turns) > len(pad.state.turns)


class DiceReading:
    """One phone's reading of the dice in one game. None of it is saved.

    A stage holds only for the throw at which it was set, so whatever else changes the game ends it. A view that
    the player has closed stays so for the rest of the turn.
    """

    def __init__(self, position: Position) -> None:
        self.dice: Dice = ()
        """The dice that are held, or that wait to be confirmed."""
        self._stage: Stage | None = None
        self._set_at = pad_for(position)
        self._opened_at = position.log.revision
        self._settled_at: int | None = None
        """The revision of the game at which it was last settled which dice on the table are old."""
        self._doubted: Dice = ()

    def stage(self, pad: Pad[Any], is_offered: bool) -> Stage:
        """The stage at this position. If the camera `is_offered`, it looks whenever a turn waits only for dice."""
        if self._stage and self._still_holds(pad):
            return self._stage
        due = pad.throw_due
        return Stage.LOOKING if is_offered and due and due.is_awaited else Stage.CLOSED

    def set(self, stage: Stage | None, pad: Pad[Any], dice: Dice = ()) -> None:
        self._stage, self._set_at, self.dice = stage, pad, dice

    def follow(self, pad: Pad[Any], is_in_sight: bool) -> None:
        """Forgets a stage that has ended, so that Undo can't bring it back. A picture ends once it is out of sight."""
        if not self._still_holds(pad) or (not is_in_sight and self._stage in (Stage.HELD, Stage.TO_CONFIRM)):
            self._stage = None

    def last_dice(self, pad: Pad[Any]) -> Dice:
        """The faces of the dice that may still lie on the table from before, as far as they are known."""
        return self.doubted(pad) or pad.dice_lying or ()

    def doubted(self, pad: Pad[Any]) -> Dice:
        """The dice that were seen first at this position and not taken, since they might be old."""
        return self._doubted if self._settled_at == pad.position.log.revision else ()

    def is_unsure(self, pad: Pad[Any]) -> bool:
        """Whether old dice could pass for a new throw.

        They could when the game has just been opened, while something that was undone can be redone, and after a turn
        whose dice were not all entered.
        """
        log = pad.position.log
        is_unknown = log.revision == self._opened_at or bool(log.undone) or pad.dice_lying is None
        return is_unknown and self._settled_at != log.revision

    def settle(self, pad: Pad[Any], doubted: Dice = ()) -> None:
        """Notes that any dice seen from now on are a new throw, except for known old ones and those `doubted`."""
        self._settled_at, self._doubted = pad.position.log.revision, doubted

    def take(self, pad: Pad[Any], dice: Dice) -> Position:
        """The position with a throw that the camera saw. One that would end the turn only waits to be confirmed."""
        if ends_turn(pad, pad.throw(dice)):
            self.set(Stage.TO_CONFIRM, pad, dice)
            return pad.position
        return self.confirm(pad, dice)

    def confirm(self, pad: Pad[Any], dice: Dice) -> Position:
        """The position with this throw entered. Its picture is held for as long as the turn goes on."""
        after = pad.throw(dice)
        self.set(None if ends_turn(pad, after) else Stage.HELD, pad_for(after), dice)
        return after

    def leave_out(self, pad: Pad[Any], index: int) -> Position:
        """The position with all the waiting dice tapped but one, whose face the player then taps."""
        others = self.dice[:index] + self.dice[index + 1 :]
        self.set(Stage.CLOSED, pad)
        return pad.throw(others)

    def reopen(self, pad: Pad[Any]) -> Position:
        """The position before the held throw was entered, whose dice then wait to be changed or confirmed."""
        position = pad.position
        while position.log.revision == pad.position.log.revision:
            position = undo(pad_for(position))
        self.set(Stage.TO_CONFIRM, pad_for(position), self.dice)
        return position

    def _still_holds(self, pad: Pad[Any]) -> bool:
        then, due = self._set_at, pad.throw_due
        if self._stage is Stage.CLOSED:
            return len(then.state.turns) == len(pad.state.turns)
        if (then.position.log.revision, then.seat) != (pad.position.log.revision, pad.seat):
            return False
        if self._stage is Stage.LOOKING:
            return due is not None and then.draft.faces == pad.draft.faces
        return not (due and due.is_awaited) if self._stage is Stage.HELD else then.draft == pad.draft
