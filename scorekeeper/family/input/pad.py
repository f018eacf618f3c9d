"""`Pad`, the base class that turns taps on the play screen's keys into changes to a game."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, Generic, NamedTuple

from scorekeeper.core.dice import Dice, contains, indexes_of
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import TABLE, Entries
from scorekeeper.core.family import load
from scorekeeper.core.game import AnyGame, Game
from scorekeeper.core.log import Kind
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import S
from scorekeeper.family.input.position import Position


class ThrowDue(NamedTuple):
    """A throw that a pad could take all at once, as from the camera."""

    thrown: int
    """How many dice are thrown."""
    kept: Dice = ()
    """The dice from earlier throws that may be lying beside them."""
    is_awaited: bool = True
    """Whether the turn waits for just these dice: none of them is tapped, and nothing is to be chosen first."""

    @property
    def counts(self) -> tuple[int, ...]:
        """How many dice may be in view: the new ones alone, or the kept ones too."""
        return (self.thrown, self.thrown + len(self.kept)) if self.kept else (self.thrown,)

    def among(self, seen: Dice) -> Dice | None:
        """The new dice among those seen, or None unless those are the new ones alone, or with all the kept ones."""
        if len(seen) == self.thrown:
            return seen
        if len(seen) not in self.counts or not contains(seen, self.kept):
            return None
        kept = indexes_of(seen, self.kept)
        return tuple(face for index, face in enumerate(seen) if index not in kept)


class Pad(Generic[S]):
    """The base class that works out what each tap on the play screen's keys does to one `Position` of a game.

    A method such as `face` returns the position after that tap, or raises a `Refusal`. It changes and saves nothing.
    Taps that don't yet make an entry are kept in the position's draft.
    """

    def __init__(self, position: Position, pinned: int | None = None) -> None:
        """Makes the pad for this position. If `pinned` is a player's index, it enters moves for that player only."""
        self.position = position
        self.game: Game[S] = position.game
        self.state: S = self.game.state
        self.pinned = pinned = position.guest if pinned is None else pinned
        self.blank = Draft(self._due_seat() if pinned is None else pinned)
        self.draft = position.draft or self.blank
        self.seat = self.draft.seat

    @staticmethod
    def draft_after(draft: Draft, old: AnyGame, new: AnyGame) -> Draft | None:
        """The part of a half-entered turn that still holds after the game changed from `old` to `new`, or None."""
        lost_the_move = draft.seat != TABLE and draft.seat not in new.to_move
        return None if lost_the_move or old.rules.round_of(old.state) != new.rules.round_of(new.state) else draft

    @property
    def draft_of_first_release(self) -> Draft:
        """The half-entered turn, converted from the form in which the app's first release saved it."""
        return self.draft

    @property
    def stake(self) -> int:
        """The points at stake in the current turn, counting what has been tapped but not yet entered."""
        return 0

    @property
    def can_undo(self) -> bool:
        return self.draft != self.blank or self.position.can_undo

    @property
    def is_correcting(self) -> bool:
        """Whether an earlier turn is being entered again."""
        return self.pinned != self.position.guest

    @property
    def may_move(self) -> bool:
        """Whether this phone may enter a move now. A guest must wait for their turn, while the owner always may."""
        return self.position.guest is None or self.seat in self.game.to_move

    @property
    def stage(self) -> Hashable:
        """A value that changes whenever entering a die ends a turn or changes which keys are shown.

        A double tap on such a die counts once.
        """
        return len(self.state.turns)

    @property
    def throw_due(self) -> ThrowDue | None:
        """The throw that the camera could read now, or None. A family that gives one also gives `dice_lying`."""
        return None

    @property
    def dice_lying(self) -> Dice | None:
        """The dice that were entered last, which may still lie on the table. None if they are not all known."""
        return None

    def throw(self, faces: Dice) -> Position:
        """The position after a tap on each of these faces, in place of any that were tapped for this throw."""
        position = self._drafting(replace(self.draft, faces=(), gaps=()))
        for face in faces:
            position = type(self)(position, self.pinned).face(face)
        return position

    def face(self, face: int) -> Position:
        """The position after a tap on a die's face."""
        raise Refusal("not-in-this-game", game=self.game.rules.called)

    def name(self, seat: int) -> Position:
        """The position after a tap on a player's name."""
        raise Refusal("not-in-this-game", game=self.game.rules.called)

    def undo(self) -> Position:
        """The position with the last tap taken back, worked out from the half-entered turn and the log of changes."""
        draft = self.draft
        if draft.faces:
            return self._drafting(replace(draft, faces=draft.faces[:-1]))
        if draft.typed:
            return self._drafting(replace(draft, typed=draft.typed[:-1]))
        if draft != self.blank:
            return self._drafting(Draft(self.seat) if draft != Draft(self.seat) else self.blank)
        before = self.position.undone()
        was_last = before.log.last is not None and before.log.last.kind is Kind.UNDO
        if not was_last or self.position.log.inverses[-1].kind is not Kind.ENTER:
            return before
        pad = type(self)(before, self.pinned)
        return pad._drafting(pad._draft_behind(self.game.entries[len(before.game.entries) :]) or pad.blank)

    def _drafting(self, draft: Draft) -> Position:
        """The position with this half-entered turn. Refuses one if the game is over or the guest must wait."""
        if self.state.finished and draft != self.blank:
            raise Refusal("game-over")
        if draft != self.blank and not self.may_move:
            raise Refusal("not-your-move")
        return replace(self.position, draft=None if draft == self.blank else draft)

    def _check_pin(self, seat: int) -> None:
        if self.pinned not in (None, seat):
            raise Refusal("one-seat-only" if self.position.guest is None else "own-seat-only")

    def _due_seat(self) -> int:
        return next(iter(self.game.to_move), 0)

    def _draft_behind(self, entries: Entries) -> Draft | None:
        """The half-entered turn as it stood just before the tap that recorded these entries, for Undo to restore, or
        None.
        """
        return None


def pad_for(position: Position, pinned: int | None = None) -> Pad[Any]:
    """Makes the `Pad`, which interprets taps on the keys, for this position's kind of game."""
    pad: Pad[Any] = load(position.game.rules.family.pad)(position, pinned)
    return pad


class Question(Refusal):
    """A refusal that asks the user to confirm the tap.

    The screen shows a key for confirming, which runs `confirmed`.
    """

    def __init__(self, code: str, confirmed: Callable[[Pad[Any]], Position], /, **facts: object) -> None:
        super().__init__(code, **facts)
        self.confirmed = confirmed
