"""The rules of the score pad, for any other game: a turn is a number."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace

from scorekeeper.core.dice import Dice
from scorekeeper.core.entries import Adjust, Move, Points
from scorekeeper.core.game import AnyGame
from scorekeeper.core.options import Option
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import Ruleset, TurnOrder
from scorekeeper.core.state import State, Turn, with_item
from scorekeeper.family.counting import Counting, Feats, RecordKind
from scorekeeper.games.points import FAMILY

MOST_POINTS = 100_000


@dataclass(frozen=True, slots=True, kw_only=True)
class PointsTurn(Turn):
    number: int
    """The turn's number among its player's turns, from 1."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PointsState(State):
    columns: tuple[tuple[PointsTurn, ...], ...]
    """The finished turns of each seat, in order."""

    @property
    def full_rounds(self) -> int:
        """How many rounds every remaining player has completed."""
        return min(len(self.columns[seat]) for seat in self.playing)

    @property
    def is_level(self) -> bool:
        """Whether all remaining players have had the same number of turns."""
        return len({len(self.columns[seat]) for seat in self.playing}) == 1

    def turns_by(self, seat: int, index: int) -> int:
        """How many turns the seat had had once the entry at this index was made."""
        return bisect(self.columns[seat], index, key=lambda turn: turn.indexes[0])


class ScorePad(Ruleset[PointsState]):
    name = "points"
    family = FAMILY
    takes = (Points, Adjust)
    emblem = (1, 2, 3)
    known_options = (
        Option("wins", "highest", ("highest", "lowest")),
        Option("target", 0, range(1_000_001), common=(0, 100, 500, 1000)),
        Option("rounds", 0, range(501), common=(0, 5, 10, 20)),
    )
    needs_title = True
    turn_order = TurnOrder.FREE

    @property
    def lowest_wins(self) -> bool:
        return self.options["wins"] == "lowest"

    @property
    def is_open_ended(self) -> bool:
        """Whether the game has no target and no last round, so that stopping it is not an early end."""
        return not (self.number("target") or self.number("rounds"))

    def rank(self, state: PointsState, seat: int) -> tuple[int, ...]:
        return (-state.totals[seat] if self.lowest_wins else state.totals[seat],)

    def to_move(self, state: PointsState) -> tuple[int, ...]:
        return (min(state.playing, key=lambda seat: len(state.columns[seat])),)

    def progress(self, state: PointsState) -> tuple[int, int | None]:
        rounds, turn = self.number("rounds"), state.full_rounds + 1
        return (min(turn, rounds), rounds) if rounds else (turn, None)

    def _start(self, names: tuple[str, ...]) -> PointsState:
        return PointsState(names=names, totals=(0,) * len(names), columns=((),) * len(names))

    def _move(self, state: PointsState, move: Move) -> PointsState:
        if not isinstance(move, Points) or move.row is not None:
            raise self._not_taken()
        if abs(move.points) > MOST_POINTS:
            raise Refusal("points-range", most=MOST_POINTS)
        seat, column = move.seat, state.columns[move.seat]
        if 0 < self.number("rounds") <= len(column):
            raise Refusal("rounds-played", name=state.names[seat])
        turn = PointsTurn(seat=seat, indexes=(state.entry_count,), points=move.points, number=len(column) + 1)
        totals = with_item(state.totals, seat, state.totals[seat] + move.points)
        columns = with_item(state.columns, seat, (*column, turn))
        return self._finish_if_due(replace(state, totals=totals, columns=columns, turns=(*state.turns, turn)))

    def _not_taken(self) -> Refusal:
        return Refusal("points-line")

    def _end(self, state: PointsState) -> PointsState:
        return replace(state, finished=True, ended_early=not (self.is_open_ended and state.turns))

    def _after_leave(self, state: PointsState, seat: int) -> PointsState:
        return self._finish_if_due(state)

    def _after_join(self, state: PointsState, seat: int) -> PointsState:
        return state if seat < len(state.columns) else replace(state, columns=(*state.columns, ()))

    def _finish_if_due(self, state: PointsState) -> PointsState:
        reached = 0 < self.number("target") <= max(state.totals) and state.is_level and state.turns
        played_out = 0 < self.number("rounds") <= state.full_rounds
        return replace(state, finished=True) if reached or played_out else state


class PointsCounting(Counting):
    def records_under(self, rules: ScorePad) -> tuple[RecordKind, ...]:
        return (RecordKind.LOWEST,) if rules.lowest_wins else self.records

    def best_total(self, rules: ScorePad, totals: Sequence[int]) -> int:
        return min(totals) if rules.lowest_wins else max(totals)

    def feats(self, game: AnyGame, seat: int) -> Feats:
        return Feats(max((turn.points for turn in game.state.columns[seat]), default=None))

    def fair_throws(self, game: AnyGame) -> dict[int, list[Dice]]:
        return {}
