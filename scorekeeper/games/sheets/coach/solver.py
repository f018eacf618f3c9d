"""The solver for dice poker, Yahtzee and Yatzy: the expected final total."""

from functools import lru_cache, partial

from scorekeeper.family.solver import Choice, Measure, Solver
from scorekeeper.games.sheets.coach.outlook import Outlook
from scorekeeper.games.sheets.coach.turn import TurnPlan
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.state import SheetState


class SheetSolver(Solver[SheetState]):
    measure = Measure.POINTS

    def __init__(self, rules: Sheet) -> None:
        self._rules = rules
        self._outlook = Outlook(rules)
        self._plan = lru_cache(maxsize=32)(partial(TurnPlan, self._outlook))
        self.exact = self._outlook.exact
        self.tables = self._outlook.tables

    def choices(self, state: SheetState, seat: int) -> list[Choice]:
        cells, turn = state.cells[seat], self._rules.open_turn(state, seat)
        spot = self._outlook.layout.spot(cells)
        written = state.totals[seat] - (self._rules.bonus(cells) or 0)
        moves = self._plan(spot, tuple(self._rules.open_rows(state, seat))).moves(turn) if turn else {}
        # A turn entered as a later throw has no legal move if every open row must take the first. Advise a new throw.
        moves = moves or {"roll": self._outlook.at(spot)}
        # Rounded, so that choices worth the same keep their order.
        choices = [Choice(move, round(written + value, 9)) for move, value in moves.items()]
        return sorted(choices, key=lambda choice: -choice.value)

    def value(self, state: SheetState, seat: int) -> float:
        """The seat's expected final total. A leaver's total stays, and so does everyone's after the end."""
        if state.finished or seat in state.left or self._rules.is_full(state.cells[seat]):
            return float(state.totals[seat])
        return self.choices(state, seat)[0].value


@lru_cache(maxsize=8)
def sheet_solver(rules: Sheet) -> SheetSolver:
    """Reads no table until it is asked for a value."""
    return SheetSolver(rules)
