"""What the solvers of two-player races share: the chance to win, from a start-of-turn table."""

from functools import cached_property

from scorekeeper.family.solver import Measure, Solver
from scorekeeper.games.banking.coach.win_table import Chances, load, table_name
from scorekeeper.games.banking.race import Race, RaceState


class WinSolver(Solver[RaceState]):
    measure = Measure.WIN
    exact = True

    def __init__(self, rules: Race, index: int = 0) -> None:
        self.rules = rules
        self.tables = (table_name(rules),)
        self._index = index

    def value(self, state: RaceState, seat: int) -> float:
        """Any seat's chance to win, in an unfinished game."""
        if seat in state.left:
            return 0.0
        chance = self.choices(state, state.mover)[0].value
        return chance if seat == state.mover else 1 - chance

    @cached_property
    def _table(self) -> Chances:
        return load(self.tables[0], self._index)

    def _needs(self, state: RaceState) -> tuple[int, int]:
        """How far the mover's banked score and the opponent's are from the target."""
        (opponent,) = (seat for seat in state.playing if seat != state.mover)
        return self.rules.target - state.totals[state.mover], self.rules.target - state.totals[opponent]

    def _after_turn(self, need: int, other: int) -> float:
        """The chance of a player who ends their turn `need` short."""
        return 1 - self._table[other][need] if need > 0 else 1.0
