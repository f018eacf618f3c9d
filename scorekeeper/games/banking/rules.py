"""What the banking games share: a turn total that a hold banks or a bad throw loses, and a race to a target."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar

from scorekeeper.core.entries import Adjust, Amendment, Hold, Leave, Move, Points, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import Ruleset, S
from scorekeeper.core.state import State, Turn, with_item

MOST_POINTS = 1000


class Outcome(StrEnum):
    """How a turn ended: with its points, with the turn total lost, or with the player's whole total lost too."""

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
        """The points that a bad throw took: the turn total and, in a wipe, the banked score too."""
        if self.outcome is Outcome.SCORED:
            return 0
        return self.stake - min(self.points, 0) if self.outcome is Outcome.WIPED else self.stake


@dataclass(frozen=True, slots=True, kw_only=True)
class BankingState(State):
    turns: tuple[BankingTurn, ...] = ()


class Banking(Ruleset[S]):
    """The base of the rules in which a turn's points stay at risk until the player holds."""

    takes: ClassVar[tuple[type[Move | Amendment], ...]] = (Throw, Hold, Points, Adjust)
    most_points: ClassVar[int] = MOST_POINTS
    """The most that a turn entered as points may score."""

    @abstractmethod
    def open_turn(self, state: S, seat: int) -> BankingTurn | None: ...

    def at_stake(self, state: S, seat: int) -> int:
        turn = self.open_turn(state, seat)
        return turn.stake if turn else 0

    def gets_a_turn(self, state: S, seat: int) -> bool:
        # Pretend that each mover leaves, to see whether the dice reach the seat before the last round is over.
        while not state.finished and seat not in (movers := self.to_move(state)):
            state = self.apply(state, Leave(movers[0]))
        return not state.finished

    def facts(self, state: S, seat: int) -> dict[str, object]:
        return {**super().facts(state, seat), "turn_total": self.at_stake(state, seat)}

    @abstractmethod
    def _advance(self, state: S, turn: BankingTurn, move: Move) -> tuple[BankingTurn, bool]:
        """The turn after the move, and whether that ended it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RaceState(BankingState):
    mover: int = 0
    open: BankingTurn | None = None
    lap: int = 1
    ends_at: int | None = None
    """The index of the player at whom the last round stops: the game ends when the turn reaches or passes them.

    None before the last round.
    """

    @property
    def last_round(self) -> bool:
        return self.ends_at is not None


class Race(Banking[RaceState]):
    """The base of the banking games in which players take turns until one reaches a target."""

    turn_type: ClassVar[type[BankingTurn]] = BankingTurn

    @property
    def target(self) -> int:
        return self.number("target")

    @property
    def rounds(self) -> int | None:
        """The number of rounds, where that ends the game instead of a target; otherwise None."""
        return None

    @property
    def shown_target(self) -> int | None:
        return None if self.rounds else self.target

    def to_move(self, state: RaceState) -> tuple[int, ...]:
        return (state.mover,)

    def open_turn(self, state: RaceState, seat: int) -> BankingTurn | None:
        return state.open if seat == state.mover else None

    def progress(self, state: RaceState) -> tuple[int, int | None]:
        return state.lap, self.rounds

    def _start(self, names: tuple[str, ...]) -> RaceState:
        return self._in_lap(RaceState(names=names, totals=(0,) * len(names)), 1)

    def _move(self, state: RaceState, move: Move) -> RaceState:
        seat = state.mover
        if move.seat != seat:
            name, mover = state.names[move.seat], state.names[seat]
            if state.open:
                raise self._not_over(name, mover)
            raise Refusal("out-of-turn", name=name, mover=mover)
        before = state.open or self.turn_type(seat=seat)
        turn, ended = self._advance(state, before, move)
        totals = with_item(state.totals, seat, state.totals[seat] + turn.points - before.points)
        if not ended:
            return replace(state, totals=totals, open=turn)
        state = self._settle(replace(state, totals=totals, open=None, turns=(*state.turns, turn)))
        if self.rounds or state.totals[seat] < self.target or state.last_round:
            return self._pass_dice(state)
        ends_at = self._last_round_ends_at(seat)
        return replace(state, finished=True) if ends_at is None else self._pass_dice(replace(state, ends_at=ends_at))

    def _settle(self, state: RaceState) -> RaceState:
        """The state once the rules have acted on the turn that has just ended, such as with a fine."""
        return state

    def _last_round_ends_at(self, seat: int) -> int | None:
        """The index of the player at whom the last round will stop, now that player `seat` has reached the target.

        None ends the game at once.
        """
        return None

    @abstractmethod
    def _not_over(self, name: str, mover: str) -> Refusal:
        """The refusal of a move by `name` while the mover's turn is open."""

    def _pass_dice(self, state: RaceState) -> RaceState:
        def steps_to(seat: int) -> int:
            return (seat - state.mover - 1) % len(state.names)

        following = min(state.playing, key=steps_to)
        if state.ends_at is not None and steps_to(state.ends_at) <= steps_to(following):
            return replace(state, finished=True)
        passed = replace(state, mover=following)
        return self._in_lap(passed, state.lap + 1) if following <= state.mover else passed

    def _in_lap(self, state: RaceState, lap: int) -> RaceState:
        return replace(state, lap=lap, ends_at=0 if lap == self.rounds else state.ends_at)

    def _drop_open_turns(self, state: RaceState) -> RaceState:
        banked = (state.open,) if state.open and state.open.points else ()
        return replace(state, open=None, cut_short=(*state.cut_short, *banked))

    def _after_leave(self, state: RaceState, seat: int) -> RaceState:
        return self._pass_dice(self._drop_open_turns(state)) if seat == state.mover else state
