"""The cells of a CSV or TSV file."""

import csv
import re
from collections.abc import Iterator

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.decoding import Text
from scorekeeper.notation.spreadsheets import NAMED_SEPARATOR, check_format, separator_of
from scorekeeper.spreadsheets.grid import Grid, check_size
from scorekeeper.spreadsheets.reading import CellRefusal, Spot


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
    """One at a time, where `StringIO` would copy all the text at four bytes a letter."""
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
