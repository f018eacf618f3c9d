"""What taps mean. A pad looks at one position, and each of its taps gives the next."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import replace
from typing import Generic

from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import Entries
from scorekeeper.core.game import Game
from scorekeeper.core.log import Kind
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import S
from scorekeeper.taps.position import Position


class Pad(ABC, Generic[S]):
    def __init__(self, position: Position, pinned: int | None = None) -> None:
        """A pad that is `pinned` to a seat enters for nobody else."""
        self.position = position
        self.game: Game[S] = position.game
        self.state: S = self.game.state
        self.pinned = pinned = position.guest if pinned is None else pinned
        self.blank = Draft(self._due_seat() if pinned is None else pinned)
        self.draft = position.draft or self.blank
        self.seat = self.draft.seat

    @property
    def can_undo(self) -> bool:
        return self.draft != self.blank or self.position.can_undo

    @property
    def is_correcting(self) -> bool:
        """An earlier turn is being entered again."""
        return self.pinned != self.position.guest

    @property
    def may_move(self) -> bool:
        """Only a guest's seat can have to wait: the owner's pad goes to whoever may."""
        return self.position.guest is None or self.seat in self.game.to_move

    @property
    @abstractmethod
    def beat(self) -> Hashable:
        """Changes when a face has ended a turn or changed the dock, so that its double must not count."""

    @abstractmethod
    def face(self, face: int) -> Position: ...

    def undo(self) -> Position:
        """Takes back the last tap."""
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
        if self.state.finished:
            raise Refusal("game-over")
        if draft != self.blank and not self.may_move:
            raise Refusal("not-your-move")
        return replace(self.position, draft=None if draft == self.blank else draft)

    def _check_pin(self, seat: int) -> None:
        if self.pinned not in (None, seat):
            raise Refusal("one-seat-only" if self.position.guest is None else "own-seat-only")

    def _due_seat(self) -> int:
        return next(iter(self.game.to_move), 0)

    @abstractmethod
    def _draft_behind(self, entries: Entries) -> Draft | None:
        """The draft that stood here one tap before these entries were made."""
