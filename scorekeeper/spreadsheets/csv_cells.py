"""The cells of a CSV or TSV file."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.decoding import Text
from scorekeeper.spreadsheets.grid import Grid, check_size
from scorekeeper.spreadsheets.reading import CellRefusal, Spot

# A comma comes last, since it also stands in numbers, dates and notes.
_SEPARATORS = "\t;|,"
_NAMED_SEPARATOR = re.compile(r'"?sep=([^\w"\n])[^\w\n]*$', re.IGNORECASE | re.MULTILINE)  # Excel's own first line
_SNIFFED_LINES, _SNIFFED_LENGTH = 50, 500


def decoded(data: bytes, encoding: str | None) -> str:
    """Lines end in LF. Raises a `LineRefusal`."""
    text = "".join(piece.text for piece in Text(data, encoding).pieces())
    if text.count("\0") * 10 > len(text):  # UTF-16 without a BOM is valid UTF-8, with a NUL beside each digit
        raise Refusal("bad-encoding", encoding=encoding or "UTF-8")
    return text.replace("\0", "").removesuffix("\x1a")  # how DOS ends a file


def csv_grid(text: str) -> Grid:
    named = _NAMED_SEPARATOR.match(text)
    separator = named[1] if named else _separator(text)
    check_size(cells=text.count(separator))  # or one endless row could fill the memory
    return Grid.of(_rows(text[named.end() :] if named else text, separator))


def _lines(text: str) -> Iterator[str]:
    """One at a time, where `StringIO` would copy all the text at four bytes a letter."""
    return (line[0] for line in re.finditer(r".*\n|.+", text))


def _separator(text: str) -> str:
    """Each line is sniffed alone, since a title or a short row makes the Sniffer give up on a whole sample."""
    sniffer, found = csv.Sniffer(), Counter[str]()
    sniffer.preferred = list(_SEPARATORS)
    for line in islice(filter(str.strip, _lines(text)), _SNIFFED_LINES):
        with suppress(csv.Error):
            found[sniffer.sniff(line.strip(" \n")[:_SNIFFED_LENGTH], _SEPARATORS).delimiter] += 1
    return max(_SEPARATORS if found else ",", key=found.__getitem__)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    row = 1
    try:
        # Strict, or a quote that is never closed would swallow every row below it.
        for line in csv.reader(_lines(text), delimiter=separator, skipinitialspace=True, strict=True):
            yield line
            row += 1
    except csv.Error:
        raise CellRefusal(Spot(row, 0), Refusal("bad-quotes")) from None
