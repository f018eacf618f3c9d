"""What a sheet can still expect between turns, read from the tables."""

from functools import cached_property

from scorekeeper.family.solver import read_table
from scorekeeper.games.sheets.coach.catalogue import mix_for
from scorekeeper.games.sheets.coach.layout import Layout, Spot
from scorekeeper.games.sheets.coach.low_rank import LowRank
from scorekeeper.games.sheets.rules import Sheet


class Outlook:
    def __init__(self, rules: Sheet) -> None:
        self._rules = rules
        self._mix = mix_for(rules)
        solved = self._mix.solved
        self.exact = solved.exact and solved.rules == rules
        self.tables = (solved.table, solved.changes_table) if self._mix.weights else (solved.table,)

    @cached_property
    def layout(self) -> Layout:
        return Layout(self._rules)

    def at(self, spot: Spot) -> float:
        """The points of the open rows, the extras to come, and the bonus, even one already earned."""
        if self.layout.is_full(spot):
            return self._rules.bonus(self.layout.cells(spot)) or 0
        return self._mix.constant + sum(weight * matrix.at(*spot) for weight, matrix in self._matrices)

    @cached_property
    def _matrices(self) -> list[tuple[float, LowRank]]:
        solved, weights = self._mix.solved, self._mix.weights
        matrices, start = [(1.0, LowRank(read_table(solved.table)))], 0
        for change in solved.changes if weights else ():
            matrix = LowRank(read_table(solved.changes_table), start)
            start = matrix.end
            if change in weights:
                matrices.append((weights[change], matrix))
        return matrices
