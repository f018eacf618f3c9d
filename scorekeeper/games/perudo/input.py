"""Taps in pirate poker: one on whoever lost a die, or two for an exact call."""

from scorekeeper.core.dice import Dice
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import Points
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import Pad
from scorekeeper.family.input.position import Position
from scorekeeper.games.perudo.rules import PerudoState

EXACT = "exact"


class PerudoPad(Pad[PerudoState]):
    @staticmethod
    def draft_after(draft: Draft, old: AnyGame, new: AnyGame) -> Draft | None:
        return draft if old.state.turns == new.state.turns else None

    @property
    def may_move(self) -> bool:
        """Whether this phone may end the round. Any guest who still has dice may."""
        return self.position.guest is None or self.seat in self.state.still_in

    @property
    def is_exact(self) -> bool:
        """Whether a correct claim that the bid was exactly right is being entered, so that the next name tapped gains a
        die.
        """
        return self.draft.row == EXACT

    @property
    def most_held(self) -> int:
        """The most dice that this phone's holder can have.

        For the owner's phone, which may be in anyone's hand, it is the most that anyone has.
        """
        seats = self.state.still_in if self.position.guest is None else (self.seat,)
        return max(self.state.totals[seat] for seat in seats)

    def holding(self, dice: Dice, face: int) -> Dice:
        """Returns the player's secret dice with a die of this face added, or raises a `Refusal` if the hand is full.

        The position is not changed.
        """
        if len(dice) >= self.most_held:
            raise Refusal("hand-full")
        return (*dice, face)

    def switch_exact(self) -> Position:
        return self._drafting(self.blank if self.is_exact else Draft(self.seat, row=EXACT))

    def end_round(self, seat: int, points: int) -> Position:
        """Enters that this player lost or gained a die.

        Even a correction may name any player, since the usual slip is the wrong name.
        """
        return self.position.entering(Points(seat, points))
