"""Entering an earlier turn again, on a copy of the game as it stood then."""

from dataclasses import dataclass, replace
from typing import Any

from scorekeeper.core.correction import Correction, correct, replacing
from scorekeeper.core.entries import TABLE
from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Log
from scorekeeper.core.state import Turn
from scorekeeper.family.input.pad import Pad, pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.undoing import recorded, undo


@dataclass(frozen=True, slots=True)
class Reentry:
    """The mode in which an earlier turn is being entered again."""

    game: AnyGame
    turn: Turn
    """The turn that is being replaced. A throw of shared dice stands here as a turn of the whole table."""
    scratch: Position
    """A copy of the game as it stood before that turn, with the new taps so far."""

    @staticmethod
    def of(position: Position, turn: Turn) -> "Reentry":
        then = position.game.before(turn.indexes[0])
        scratch = Position(then, Log(then.entries), every_throw=position.every_throw, by_points=position.by_points)
        return Reentry(position.game, turn, scratch)

    @property
    def pad(self) -> Pad[Any]:
        return pad_for(self.scratch, self.turn.seat)

    @property
    def outcome(self) -> Correction | None:
        """The corrected game that the Save key would store, or None if Save is not offered before the new turn is
        complete.
        """
        return None

    @property
    def is_untouched(self) -> bool:
        """Whether nothing would be lost if another turn were opened instead."""
        return False

    def in_game(self, game: AnyGame) -> "Reentry":
        """This correction in progress, carried over to `game`, which has changed since it began.

        Raises a `Refusal` if it no longer fits.
        """
        return replace(self, game=game)

    def undone(self) -> "Reentry | Correction | None":
        """This correction in progress with its last tap taken back, or None if Undo should close it."""
        return self.after(undo(self.pad))

    def after(self, scratch: Position) -> "Reentry | Correction":
        """The next step after a tap that led to `scratch`: the updated re-entry, or the finished `Correction` once the
        new turn is complete.
        """
        entries = scratch.game.entries[self.turn.indexes[0] :]
        if entries and self._is_whole(scratch.game):
            return correct(self.game, replacing(self.turn, entries))
        return replace(self, scratch=recorded(self.scratch, scratch))

    def _is_whole(self, redone: AnyGame) -> bool:
        if self.turn.seat != TABLE:
            return len(redone.state.turns) > len(self.scratch.game.state.turns)
        # A throw that had ended its round leaves the rest of that round to be played, if the game went on.
        end = self.turn.indexes[0] + 1
        round_of = self.game.rules.round_of
        had_ended = round_of(self.game.before(end).state) != self.turn.round
        return not had_ended or end == len(self.game.entries) or round_of(redone.state) != self.turn.round
