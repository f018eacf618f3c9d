"""What the banking games share: a turn total that throws add to, and that a hold banks or a bad throw loses."""

from abc import abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from scorekeeper.core.entries import Adjust, Amendment, Hold, Move, Points, Throw
from scorekeeper.core.ruleset import Ruleset, S
from scorekeeper.core.state import State, Turn

MOST_POINTS = 1000


class Outcome(StrEnum):
    SCORED = "scored"
    BUST = "bust"
    WIPED = "wiped"


@dataclass(frozen=True, slots=True, kw_only=True)
class BankingTurn(Turn):
    stake: int = 0
    """The turn total: at risk while the turn is open, and what was lost after a bust."""
    outcome: Outcome = Outcome.SCORED

    @property
    def lost(self) -> int:
        """What a bad throw took: the turn total and, in a wipe, the banked score too."""
        if self.outcome is Outcome.SCORED:
            return 0
        return self.stake - min(self.points, 0) if self.outcome is Outcome.WIPED else self.stake


@dataclass(frozen=True, slots=True, kw_only=True)
class BankingState(State):
    turns: tuple[BankingTurn, ...] = ()


class Banking(Ruleset[S]):
    takes: ClassVar[tuple[type[Move | Amendment], ...]] = (Throw, Hold, Points, Adjust)
    most_points: ClassVar[int] = MOST_POINTS
    """Of a turn entered as points."""

    @abstractmethod
    def open_turn(self, state: S, seat: int) -> BankingTurn | None: ...

    def at_stake(self, state: S, seat: int) -> int:
        turn = self.open_turn(state, seat)
        return turn.stake if turn else 0

    def facts(self, state: S, seat: int) -> dict[str, object]:
        return {**super().facts(state, seat), "turn_total": self.at_stake(state, seat)}

    @abstractmethod
    def _advance(self, state: S, turn: BankingTurn, move: Move) -> tuple[BankingTurn, bool]:
        """The turn after the move, and whether that ended it."""
