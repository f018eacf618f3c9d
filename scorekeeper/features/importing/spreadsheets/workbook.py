"""The cells of an Excel workbook's sheets. This is the only module that loads openpyxl."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, time
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils import range_boundaries
from openpyxl.xml.functions import iterparse

from scorekeeper.core.refusal import Refusal
from scorekeeper.features.importing.spreadsheets.cells import Formula, Grid, check_size
from scorekeeper.features.importing.spreadsheets.meanings import is_numeric
from scorekeeper.notation.decoding import MEGABYTE

MOST_UNPACKED = 50 * MEGABYTE
# openpyxl may make an object of each XML tag, and a far larger one outside the cells and their texts.
_MOST_CELL_TAGS, _MOST_OTHER_TAGS = 1_000_000, 100_000
_NO_CELLS: list[str] = []
_TAG = re.compile(rb"<[^/]")
_CELL_TAG = re.compile(rb"<(?:\w{1,9}:)?(?:[cvft]|is|si|row)[ />]")


class Workbook:
    """An open workbook, whose sheets are read one at a time."""

    def __init__(self, data: bytes) -> None:
        with _explained():
            _check_unpacked_size(data)
            self._data, self._book = data, _opened(data, values=True)
            self.names: list[str] = [sheet.title for sheet in self._book.worksheets]
            self.visible: list[str] = [one.title for one in self._book.worksheets if one.sheet_state == "visible"]
        if not self.visible:
            raise Refusal("bad-workbook")

    def grid(self, name: str) -> Grid:
        with _explained():
            lines = _lines(self._data, self._book[name])
            _fill_merged(self._book[name], lines)
            return Grid.of(lines)

    def close(self) -> None:
        self._book.close()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of every feature that it doesn't keep
            yield
    except (Refusal, ImportError):
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise Refusal("bad-workbook") from error


def _check_unpacked_size(data: bytes) -> None:
    too_large = Refusal("workbook-too-large", most=MOST_UNPACKED // MEGABYTE)
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise too_large
        cell_tags = tags = 0
        # A photo's bytes only look like tags.
        for part in (part for part in parts if not part.filename.startswith("xl/media/")):
            with archive.open(part) as stream:
                while block := stream.read(MEGABYTE):
                    tags, cell_tags = tags + len(_TAG.findall(block)), cell_tags + len(_CELL_TAG.findall(block))
                    if cell_tags > _MOST_CELL_TAGS or tags - cell_tags > _MOST_OTHER_TAGS:
                        raise too_large


def _opened(data: bytes, *, values: bool) -> Any:
    return load_workbook(BytesIO(data), read_only=True, data_only=values, keep_links=False)


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # some programs claim fewer cells than they wrote
    yield from sheet.iter_rows()


def _lines(data: bytes, sheet: Any) -> list[list[str]]:
    lines: list[list[str]] = []
    count, has_blanks = 0, False
    for number, row in enumerate(_rows(sheet), 1):
        count += len(row)
        check_size(lines=number, cells=count)
        if not row:  # a style alone may stand in the sheet's very last row
            continue
        # A formula whose saved value is empty text has the type "str".
        blanks = [cell is not EMPTY_CELL and cell.value is None and cell.data_type == "n" for cell in row]
        has_blanks = has_blanks or any(blanks)
        lines += [_NO_CELLS] * (number - 1 - len(lines))
        lines.append([Formula() if blank else _text(cell.value) for cell, blank in zip(row, blanks, strict=True)])
    if has_blanks:
        _mark_formulas(data, sheet.title, lines)
    while lines and not any(lines[-1]):
        lines.pop()
    return lines


def _mark_formulas(data: bytes, title: str, lines: list[list[str]]) -> None:
    """Marks the cells in `lines` that are formulas without a saved value.

    Only a second reading tells them from empty ones.
    """
    with closing(_opened(data, values=False)) as book:
        for line, row in zip(lines, islice(_rows(book[title]), len(lines)), strict=True):
            for index, cell in enumerate(row):
                if isinstance(line[index], Formula):
                    line[index] = Formula("=…") if cell.data_type == "f" else ""


def _fill_merged(sheet: Any, lines: list[list[str]]) -> None:
    """Copies the text of a cell that is merged down several rows into each of them. A number is not copied."""
    filled, count = [any(line) for line in lines], 0
    for column, top, _, bottom in _merged_ranges(sheet):
        text = "".join(lines[top - 1][column - 1 : column]) if top <= len(lines) else ""
        if not text or is_numeric(text):
            continue
        for row in range(top, min(bottom, len(lines))):
            missing = max(column - len(lines[row]), 0)
            count += 1 + missing
            check_size(cells=count)
            if filled[row]:
                lines[row] += [""] * missing
                lines[row][column - 1] = lines[row][column - 1] or text


def _merged_ranges(sheet: Any) -> Iterator[Any]:
    """Yields the bounds of the sheet's merged cells, from its XML.

    openpyxl lists them only if it loads the whole sheet.
    """
    with sheet._get_source() as source:
        xml = source.read()
    if b"mergeCell" not in xml:  # spares most sheets a second parsing
        return
    for _, element in iterparse(BytesIO(xml)):
        if element.tag.endswith("}mergeCell") and all(bounds := range_boundaries(element.get("ref"))):
            yield bounds
        element.clear()


def _text(value: object) -> str:
    if isinstance(value, float):
        # Four decimals, so that 1.234 is not taken for a thousand. Sums of fractions may be a hair off a whole number.
        return f"{value:.4f}".removesuffix(".0000")
    if isinstance(value, date | time):
        return value.isoformat()
    return "" if value is None else str(value)
