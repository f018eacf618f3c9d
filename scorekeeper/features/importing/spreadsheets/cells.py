"""A spreadsheet as a grid of text, and reading one from CSV or TSV. Its size is limited, to bound the memory."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scorekeeper.core.names import without_direction_marks
from scorekeeper.core.refusal import Refusal
from scorekeeper.features.importing.reading import CellRefusal, Spot
from scorekeeper.notation.decoding import Text
from scorekeeper.notation.spreadsheets import NAMED_SEPARATOR, check_format, separator_of

MOST_ROWS = 250_000
MOST_COLUMNS = 2_000
MOST_CELLS = 2_000_000
LAST_ROW = 1_048_576
"""The number of the last row that Excel allows. A file's empty rows may reach down to it."""


class Formula(str):
    """Marks an Excel cell whose formula was saved without its computed value."""


class Row(NamedTuple):
    """One row of a spreadsheet: its number in the file, and its cells."""

    number: int
    cells: Sequence[str]

    def at(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    """A spreadsheet's cells, as trimmed text."""

    rows: list[Row]
    """The rows that are not empty."""
    is_turned: bool = False
    """Whether rows and columns were swapped, so that this grid's rows are the file's columns."""

    @staticmethod
    def of(lines: Iterable[Sequence[str]]) -> "Grid":
        rows, count = list[Row](), 0
        for number, line in enumerate(lines, 1):
            count += len(line)
            check_size(lines=number, cells=count)
            cells = [_trimmed(cell) for cell in line]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                check_size(rows=len(rows) + 1, columns=len(cells))
                rows.append(Row(number, cells))
        return Grid(rows)

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def without(self, numbers: Collection[int]) -> "Grid":
        return Grid([row for row in self.rows if row.number not in numbers], self.is_turned)

    def turned(self) -> "Grid":
        height, width = self.rows[-1].number, self.width
        check_size(columns=height, cells=height * width)
        by_number = {row.number: row for row in self.rows}
        lines = [by_number.get(number, Row(number, ())) for number in range(1, height + 1)]
        rows = (Row(index + 1, [line.at(index) for line in lines]) for index in range(width))
        return Grid([row for row in rows if any(row.cells)], is_turned=True)

    def spot(self, row: Row, index: int | None = None) -> Spot:
        """The place in the file of the row's cell at `index`, or of the whole row if that is None."""
        column = 0 if index is None else index + 1
        return Spot(column, row.number) if self.is_turned else Spot(row.number, column)


def check_size(rows: int = 0, columns: int = 0, cells: int = 0, lines: int = 0) -> None:
    """Refuses a spreadsheet that is too large. `lines` counts all rows, and `rows` only those that aren't empty."""
    if lines > LAST_ROW or rows > MOST_ROWS or columns > MOST_COLUMNS or cells > MOST_CELLS:
        raise Refusal("table-too-large", rows=MOST_ROWS, columns=MOST_COLUMNS, cells=MOST_CELLS)


def _trimmed(cell: str) -> str:
    if isinstance(cell, Formula):
        return cell
    return (cell if cell.isascii() else without_direction_marks(cell).replace("\u200b", "")).strip()


def decoded(data: bytes, encoding: str | None) -> str:
    """The file's text, with lines that end in LF. Raises a `LineRefusal`."""
    text = Text(data, encoding)
    check_format(text)
    return "".join(piece.text for piece in text.pieces()).removesuffix("\x1a")  # how DOS ends a file


def csv_grid(text: str) -> Grid:
    named, separator = NAMED_SEPARATOR.match(text), separator_of(text)
    check_size(cells=text.count(separator))  # or one endless row could fill the memory
    return Grid.of(_rows(text[named.end() :] if named else text, separator))


def _lines(text: str) -> Iterator[str]:
    """Yields the text's lines one at a time. `StringIO` would copy all the text, at four bytes a letter."""
    return (line[0] for line in re.finditer(r".*\n|.+", text))


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    row = 1
    try:
        # Strict, or a quote that is never closed would swallow every row below it.
        for line in csv.reader(_lines(text), delimiter=separator, skipinitialspace=True, strict=True):
            yield line
            row += 1
    except csv.Error:
        raise CellRefusal(Spot(row, 0), Refusal("bad-quotes")) from None
