"""The points that a partly filled sheet can still expect between turns, read from the packed tables.

A sheet is a cell of a matrix: its filled upper rows and their sum pick the row, and its filled lower rows the column.
An open turn takes only averages and maxima of cells, so it errs no more than they do. `build/tables.py` compares every
packed cell with the full solution, prints the largest error, and fails above 0.25.
"""

from functools import cached_property
from operator import mul
from struct import Struct, unpack_from

from scorekeeper.family.solver import read_table
from scorekeeper.games.sheets.coach.catalogue import mix_for
from scorekeeper.games.sheets.coach.layout import Layout, Spot
from scorekeeper.games.sheets.rules.sheet import Sheet

HEADER = Struct("<3H")
"""The start of a packed matrix: its numbers of rows, columns and terms."""


class LowRank:
    """A matrix stored as a sum of terms, each a column times a row, and read without unpacking it.

    The bytes are `HEADER`, a float for each term, and then for each row and each column a 16-bit factor for each term.
    """

    def __init__(self, data: bytes, start: int = 0) -> None:
        self._data = data
        self.rows, self.columns, terms = HEADER.unpack_from(data, start)
        self._scales = unpack_from(f"<{terms}f", data, start + HEADER.size)
        self._factors = Struct(f"<{terms}h")
        self._start = start + HEADER.size + 4 * terms
        self.end: int = self._start + (self.rows + self.columns) * self._factors.size
        """Where the file's next matrix begins."""

    def at(self, row: int, column: int) -> float:
        products = map(mul, self._line(row), self._line(self.rows + column))
        return float(sum(map(mul, products, self._scales)))

    def _line(self, number: int) -> tuple[int, ...]:
        return self._factors.unpack_from(self._data, self._start + number * self._factors.size)


class Outlook:
    """The points that any partly filled sheet of one game can still expect."""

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
        """The points to expect from the open rows, extra Yahtzees to come, and the bonus, even one already earned."""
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
