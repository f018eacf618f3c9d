"""Taps in Skunk, where a tap on a name says whose dice come next, or who sits down."""

from typing import cast

from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import TABLE, Hold, Points, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import Question
from scorekeeper.family.input.position import Position
from scorekeeper.games.banking.pad import FixedDicePad
from scorekeeper.games.banking.rules import BankingTurn
from scorekeeper.games.skunk.rules import Skunk


class SkunkPad(FixedDicePad):
    @property
    def rules(self) -> Skunk:
        return cast(Skunk, self.game.rules)

    @property
    def turn(self) -> BankingTurn | None:
        """With shared dice, everyone standing has the same."""
        seat = self.game.to_move[0] if self.seat == TABLE and self.game.to_move else self.seat
        return self.rules.open_turn(self.state, seat)

    @property
    def offers_losing(self) -> bool:
        return not self.rules.table_throws and super().offers_losing

    def face(self, face: int) -> Position:
        if self.rules.table_throws and self.seat != TABLE:
            raise Refusal("own-seat-only")
        return super().face(face)

    def name(self, seat: int) -> Position:
        """With shared dice the player sits down; with own dice theirs come next."""
        if self.rules.table_throws:
            return self._sitting((seat,))
        self._check_pin(seat)
        self.game.play(Hold(seat))  # only someone who could hold is still standing
        return self._drafting(Draft(seat, self.draft.faces))

    def _hold_dice(self) -> Position:
        return self._sitting(self.game.to_move if self.seat == TABLE else (self.seat,))

    def _sitting(self, seats: tuple[int, ...]) -> Position:
        """A hold before any throw is nearly always a late or repeated tap, so it is asked about."""
        self._check_whole_throw()
        holds = tuple(map(Hold, seats))
        after = self.position.entering(*holds)
        if self.is_correcting or not seats or any(self.rules.open_turn(self.state, seat) for seat in seats):
            return after
        raise Question(
            "sit-unthrown" if len(seats) == 1 else "all-sit-unthrown",
            lambda pad: pad.position.entering(*holds),
            name=self.state.names[seats[0]],
            round=self.rules.round_of(self.state) + 1,
        )

    def _due_seat(self) -> int:
        if self.rules.table_throws:
            return TABLE
        standing, entries = self.game.to_move, self.game.entries
        if len(standing) < 2:
            return super()._due_seat()
        # The dice stay with whoever threw last, and then pass on round the table.
        last = next((entry.seat for entry in reversed(entries) if isinstance(entry, Throw | Hold | Points)), 0)
        return next((seat for seat in standing if seat >= last and self.state.begun), standing[0])
