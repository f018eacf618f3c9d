"""Taps in the Pig family: faces, Hold, and a turn typed as points."""

from dataclasses import replace
from typing import Any

from scorekeeper.core.dice import check_faces
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import TABLE, Entries, Hold, Points, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn
from scorekeeper.games.banking.rules import Banking
from scorekeeper.taps.pad import Pad
from scorekeeper.taps.position import Position
from scorekeeper.taps.question import Question


class BankingPad(Pad[Any]):
    @property
    def rules(self) -> Banking[Any]:
        assert isinstance(self.game.rules, Banking)
        return self.game.rules

    @property
    def turn(self) -> Turn | None:
        """The open turn that the keys add to. With shared dice, everyone standing has the same."""
        seat = self.game.to_move[0] if self.seat == TABLE and self.game.to_move else self.seat
        return self.rules.open_turn(self.state, seat)

    @property
    def stake(self) -> int:
        """The turn total, with what has been tapped towards it."""
        if self.draft.typed is not None:
            return int(self.draft.typed or 0)
        if self.rules.dice_per_throw is None:
            return 0 if self.rules.bad_face in self.draft.faces else sum(self.draft.faces)
        return self.turn.stake if self.turn else 0

    @property
    def hold_wins(self) -> bool:
        try:
            return not self.rules.all_at_once and self.hold().game.state.counted_winners == (self.seat,)
        except Refusal:
            return False

    @property
    def beat(self) -> int:
        return len(self.state.turns)

    def face(self, face: int) -> Position:
        check_faces((face,))
        if self.rules.table_throws and self.seat != TABLE:
            raise Refusal("own-seat-only")
        faces = (*self.draft.faces, face)
        if len(faces) == self.rules.dice_per_throw:
            return self.position.entering(Throw(self.seat, faces))
        if self.rules.dice_per_throw is None:
            self.rules.check_throw(faces)
        return self._drafting(Draft(self.seat, faces))

    def hold(self) -> Position:
        """Ends the turn: by holding, by scoring Hog's dice, or by the points typed."""
        if self.draft.typed is not None:
            if not self.draft.typed:
                raise Refusal("no-points-typed")
            return self.position.entering(Points(self.seat, int(self.draft.typed)))
        if self.rules.dice_per_throw is None:
            if not self.draft.faces:
                raise Refusal("hold-before-throw", name=self.state.names[self.seat])
            return self.position.entering(Throw(self.seat, self.draft.faces))
        self._check_whole_throw()
        return self._holding(self.game.to_move if self.seat == TABLE else (self.seat,))

    def name(self, seat: int) -> Position:
        """A tap on a name: with shared dice the player sits down, with own dice theirs come next."""
        if self.rules.table_throws:
            self._check_whole_throw()
            return self._holding((seat,))
        self._check_pin(seat)
        self.game.play(Hold(seat))  # only someone who could hold is still standing
        return self._drafting(Draft(seat, self.draft.faces))

    def switch_points(self) -> Position:
        """Between the dice keys and the digits."""
        if self.draft.typed is not None:
            return self._drafting(Draft(self.seat))
        if self.draft.faces:
            raise Refusal("turn-begun", name=self.state.names[self.seat])
        self.game.play(Points(self.seat, 0))
        return self._drafting(Draft(self.seat, typed=""))

    def digit(self, digit: int) -> Position:
        points = int(f"{self.draft.typed or ''}{digit}")
        if points > self.rules.most_points:
            raise Refusal("too-many-points", most=self.rules.most_points)
        return self._drafting(replace(self.draft, typed=str(points)))

    def _holding(self, seats: tuple[int, ...]) -> Position:
        """A hold before any throw is nearly always a late or repeated tap, so it is asked about."""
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

    def _check_whole_throw(self) -> None:
        if self.draft.faces:
            raise Refusal("half-a-throw")

    def _due_seat(self) -> int:
        if self.rules.table_throws:
            return TABLE
        standing, entries = self.game.to_move, self.game.entries
        if len(standing) < 2:
            return super()._due_seat()
        # The dice stay with whoever threw last, and then pass on round the table.
        last = next((entry.seat for entry in reversed(entries) if isinstance(entry, Throw | Hold | Points)), 0)
        return next((seat for seat in standing if seat >= last and self.state.begun), standing[0])

    def _draft_behind(self, entries: Entries) -> Draft | None:
        match entries[0]:
            case Throw(seat=seat, dice=dice):
                return Draft(seat, dice[:-1] if self.rules.dice_per_throw else dice)
            case Points(seat=seat, points=points):
                return Draft(seat, typed=str(points))
            case Hold(seat=seat) if not self.rules.table_throws:
                return Draft(seat)
        return None
