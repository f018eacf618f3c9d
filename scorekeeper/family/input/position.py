"""`Position`: a game together with one phone's half-entered turn and undo history."""

from dataclasses import dataclass, field, replace
from typing import Protocol

from scorekeeper.core.draft import Draft, Trail
from scorekeeper.core.entries import TABLE, Adjust, End, Entry, Join, Leave, Move
from scorekeeper.core.family import load
from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Change, Kind, Log, difference
from scorekeeper.core.refusal import Refusal


class _DraftRule(Protocol):
    """The one method of a family's `Pad` class that a position needs. `Pad` itself imports this module."""

    def draft_after(self, draft: Draft, old: AnyGame, new: AnyGame) -> Draft | None: ...


@dataclass(frozen=True, slots=True)
class Position:
    """A game as one phone has it: the game so far, its log of changes, and that phone's half-entered turn."""

    game: AnyGame
    log: Log
    draft: Draft | None = None
    """The half-entered turn, if any: taps that are not yet recorded in the game."""
    every_throw: bool = False
    """Whether each throw of a turn is entered, and not only its final dice."""
    guest: int | None = None
    """The seat of the guest whose phone this is, or None for the owner's. A guest may change no other seat."""
    trail: Trail = field(default=Trail(), compare=False)
    """This phone's latest taps, for Undo and Redo."""
    by_points: bool = False
    """Whether this phone enters turns as typed points, and not as dice, in games such as Pig and Zonk."""

    def entering(self, *entries: Entry) -> "Position":
        """The position with these entries added to the game, as one step for Undo. The half-entered turn is cleared."""
        if self.guest is not None and not all(map(self._is_own, entries)):
            raise Refusal("own-seat-only")
        change = Change(Kind.ENTER, len(self.game.entries), 0, entries)
        return replace(self, game=self.game.play(*entries), log=self.log.after(change), draft=None)

    def entering_with_draft(self, entry: Join | Leave | End | Adjust) -> "Position":
        """The position after a player joins or leaves, the game is ended, or a total is adjusted.

        A half-entered turn is kept, unless its player has gone.
        """
        after = self.entering(entry)
        return replace(after, draft=self.draft_in(after.game))

    def corrected(self, game: AnyGame) -> "Position":
        """The position with its game replaced by a corrected one. Only the owner may do that."""
        if self.guest is not None:
            raise Refusal("owner-only")
        return self if game.entries == self.game.entries else replace(self._becoming(game), draft=self.draft_in(game))

    def with_last_turn(self, game: AnyGame) -> "Position":
        """The position with its game replaced by `game`, in which only the last turn differs.

        A guest may replace only their own turn.
        """
        change = difference(Kind.CORRECT, self.game.entries, game.entries)
        if self.guest is not None and not all(map(self._is_own, self.game.entries[change.at :] + change.entries)):
            raise Refusal("own-seat-only")
        return replace(self._becoming(game), draft=self.draft_in(game))

    @property
    def can_undo(self) -> bool:
        if self.guest is None:
            return bool(self.log.inverses)
        return self._last_is_own or self._loose_entry is not None

    def undone(self) -> "Position":
        """The position with the last change taken back or, for a guest, their own last entry."""
        if self.guest is not None and not self._last_is_own:
            if (at := self._loose_entry) is None:
                raise Refusal("guest-undo")
            return self._becoming(self.game.replay(self.game.entries[:at] + self.game.entries[at + 1 :]))
        change = self.log.undoing()
        if change is None:
            raise Refusal("nothing-to-undo")
        log = self.log.after(change)
        return replace(self, game=self.game.replay(log.entries), log=log, draft=None)

    def redone(self) -> "Position":
        """The position with the change that was last undone made again."""
        if not self.log.undone:
            raise Refusal("nothing-to-redo")
        change = self.log.undone[-1]
        if change.kind is Kind.ENTER:
            return self.entering(*change.entries)
        log = self.log.after(change)
        return replace(self, game=self.game.replay(log.entries), log=log, draft=None)

    def draft_in(self, game: AnyGame) -> Draft | None:
        """The part of the half-entered turn that still holds in this changed game, or None."""
        if self.draft is None or game.state.finished or self.draft.seat not in (TABLE, *game.state.playing):
            return None
        pad: _DraftRule = load(game.rules.family.pad)
        return pad.draft_after(self.draft, self.game, game)

    def _becoming(self, game: AnyGame) -> "Position":
        log = self.log.after(difference(Kind.CORRECT, self.game.entries, game.entries))
        return replace(self, game=game, log=log, draft=None)

    def _is_own(self, entry: Entry) -> bool:
        return isinstance(entry, Move) and entry.seat == self.guest

    @property
    def _last_is_own(self) -> bool:
        last = self.log.inverses[-1] if self.log.inverses else None
        # Another phone's change clears the trail, so a correction that is on it was made here.
        made_here = last and (last.kind is Kind.ENTER or any(step.logged for step in self.trail.back))
        return bool(last and made_here and all(map(self._is_own, self.game.entries[last.at :])))

    @property
    def _loose_entry(self) -> int | None:
        """The index of the guest's last entry, if Undo may remove it although others have played since; otherwise None.

        That needs a game in which all play at once, and no later entry that depends on it.
        """
        rules, state = self.game.rules, self.game.state
        if self.guest is None or not rules.all_at_once:
            return None
        finished = (turn for turn in reversed(state.turns) if turn.seat == self.guest)
        turn = rules.open_turn(state, self.guest) or next(finished, None)
        if turn is None or not turn.indexes or turn.round != rules.round_of(state):
            return None
        at = turn.indexes[-1]
        free = all(isinstance(entry, Move) and entry.seat != TABLE for entry in self.game.entries[at:])
        return at if free else None
