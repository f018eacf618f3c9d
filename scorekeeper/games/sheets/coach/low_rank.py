"""Reads a matrix kept as a sum of terms, each a column times a row, without unpacking it.

The bytes are `HEADER`, a float for each term, and then for each row and each column a 16-bit factor for each term.
"""

from operator import mul
from struct import Struct, unpack_from

HEADER = Struct("<3H")
"""Rows, columns, terms."""


class LowRank:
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
