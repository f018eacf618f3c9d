"""Taps in the banking games: faces, Hold, and a turn typed as points."""

from dataclasses import replace
from typing import Any, cast

from scorekeeper.core.dice import Dice, check_faces
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import Entries, Hold, Points, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.banking.bad_face import FixedDice
from scorekeeper.games.banking.rules import Banking, BankingTurn
from scorekeeper.taps.pad import Pad
from scorekeeper.taps.position import Position


class BankingPad(Pad[Any]):
    @property
    def rules(self) -> Banking[Any]:
        return cast(Banking[Any], self.game.rules)

    @property
    def turn(self) -> BankingTurn | None:
        """The open turn that the keys add to."""
        return self.rules.open_turn(self.state, self.seat)

    @property
    def stake(self) -> int:
        return self._thrown_stake if self.draft.typed is None else int(self.draft.typed or 0)

    @property
    def shown_dice(self) -> list[Dice]:
        """The turn's dice for the board, in groups that stand apart."""
        throws = self.turn.throws if self.turn else ()
        return [*throws, self.draft.faces] if self.draft.faces else list(throws)

    @property
    def counted_dice(self) -> int:
        """How many dice are in, where the player chooses their number."""
        return 0

    @property
    def has_room(self) -> bool:
        """Whether another face may be entered."""
        return True

    @property
    def verb(self) -> str:
        """What the key that ends the turn is called."""
        return "hold" if self.draft.typed is None else "score"

    @property
    def hold_wins(self) -> bool:
        try:
            return not self.rules.all_at_once and self.hold().game.state.counted_winners == (self.seat,)
        except Refusal:
            return False

    def hold(self) -> Position:
        """Ends the turn, with its dice or with the points typed."""
        if self.draft.typed is None:
            return self._hold_dice()
        if not self.draft.typed:
            raise Refusal("no-points-typed")
        return self.position.entering(Points(self.seat, int(self.draft.typed)))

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

    @property
    def _thrown_stake(self) -> int:
        return self.turn.stake if self.turn else 0

    def _hold_dice(self) -> Position:
        self._check_whole_throw()
        return self.position.entering(Hold(self.seat))

    def _check_whole_throw(self) -> None:
        if self.draft.faces:
            raise Refusal("half-a-throw")

    def _draft_behind(self, entries: Entries) -> Draft | None:
        match entries[0]:
            case Throw(seat=seat, dice=dice):
                return Draft(seat, dice[:-1])
            case Points(seat=seat, points=points):
                return Draft(seat, typed=str(points))
            case Hold(seat=seat) if not self.rules.table_throws:
                return Draft(seat)
        return None


class FixedDicePad(BankingPad):
    @property
    def rules(self) -> FixedDice[Any]:
        return cast(FixedDice[Any], self.game.rules)

    @property
    def shown_dice(self) -> list[Dice]:
        throws = super().shown_dice
        return [sum(throws, ())] if throws and self.rules.dice_per_throw == 1 else throws

    def face(self, face: int) -> Position:
        check_faces((face,))
        faces = (*self.draft.faces, face)
        if len(faces) == self.rules.dice_per_throw:
            return self.position.entering(Throw(self.seat, faces))
        return self._drafting(Draft(self.seat, faces))
