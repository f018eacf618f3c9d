"""Turns taps into scores in the generic score pad: digits, the minus sign, and the choice of player."""

from dataclasses import replace

from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import End, Entries, Points
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import Pad, Question
from scorekeeper.family.input.position import Position
from scorekeeper.games.points.rules import MOST_POINTS, PointsState


class PointsPad(Pad[PointsState]):
    @staticmethod
    def draft_after(draft: Draft, old: AnyGame, new: AnyGame) -> Draft | None:
        """The half-typed score, or None if its player's turn has been entered or taken back meanwhile."""
        before, after = ([len(column) for column in game.state.columns[draft.seat :][:1]] for game in (old, new))
        return draft if before == after else None

    @property
    def round(self) -> int:
        """The number of the round that is being entered for this player, from 1."""
        return len(self.state.columns[self.seat]) + 1

    @property
    def may_move(self) -> bool:
        """Whether this phone may enter a score.

        Guests enter a round's scores in any order, but can't start the next round early.
        """
        is_due = self.seat in self.state.playing and self.round <= self.state.full_rounds + 1
        return self.position.guest is None or is_due

    @property
    def is_negative(self) -> bool:
        return (self.draft.typed or "").startswith("-")

    @property
    def digits(self) -> str:
        return (self.draft.typed or "").lstrip("-")

    @property
    def missed(self) -> int:
        """How many rounds the current player has missed that all the others have played, such as by joining late."""
        others = [len(self.state.columns[seat]) for seat in self.state.playing if seat != self.seat]
        return max(min(others, default=0) + 1 - self.round, 0)

    def digit(self, digit: int) -> Position:
        size = int(f"{self.digits}{digit}")
        if size > MOST_POINTS:
            raise Refusal("points-range", most=MOST_POINTS)
        return self._typing(self.is_negative, str(size))

    def minus(self) -> Position:
        """Changes the sign of the score being typed, before its digits or after them."""
        return self._typing(not self.is_negative, self.digits)

    def score(self) -> Position:
        if not self.digits:
            raise Refusal("no-number-typed")
        return self.position.entering(Points(self.seat, int(self.draft.typed or 0)))

    def name(self, seat: int) -> Position:
        """Gives the turn to this player, along with whatever has been typed."""
        self._check_pin(seat)
        self.game.play(Points(seat, 0))
        return self._drafting(replace(self.draft, seat=seat))

    def catch_up(self) -> Position:
        """Enters a 0 for each round that the player missed."""
        if not self.missed:
            raise Refusal("key-gone")
        return self.position.entering(*(Points(self.seat, 0) for _ in range(self.missed)))

    def finish(self) -> Position:
        if self.digits or not self.state.is_level:
            raise Question("round-unfinished", lambda pad: pad.position.entering_with_draft(End()))
        return self.position.entering_with_draft(End())

    def _typing(self, negative: bool, digits: str) -> Position:
        return self._drafting(replace(self.draft, typed=f"-{digits}" if negative else digits))

    def _drafting(self, draft: Draft) -> Position:
        return super()._drafting(replace(draft, typed=draft.typed or None))

    def _draft_behind(self, entries: Entries) -> Draft | None:
        match entries:
            case [Points(seat=seat, points=points)]:
                return Draft(seat, typed=str(points))
        return None
