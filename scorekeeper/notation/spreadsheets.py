"""Recognises a CSV file and its separator, and the formats that the app doesn't read."""

import csv
import re
from itertools import islice

from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.notation.decoding import Text
from scorekeeper.notation.lines import read_lines

COLUMNS = ("id", "date", "game", "finished", "player", "total", "place")
FORMULA_SIGNS = ("=", "+", "-", "@")
NAMED_SEPARATOR = re.compile(r'"?sep=([^\w"\n])[^\w\n]*$', re.IGNORECASE | re.MULTILINE)
"""Matches the first line with which Excel names a CSV file's separator, such as `sep=;`."""
# A comma comes last, since it also stands in numbers, dates and notes.
_SEPARATORS = "\t;|,"
_OWN_HEADINGS = re.compile(f"{COLUMNS[0]}([{_SEPARATORS}])" + r"\1".join(COLUMNS[1:]), re.IGNORECASE)
_SAMPLE, _ROWS_SAMPLED = 20_000, 50
_FIGURES = re.compile(r"[+-]?\d[\d.,:/ -]*")
_OTHER_FORMATS = {
    "HTML": re.compile(r"\s*<(!doctype html|html)", re.IGNORECASE),
    "XML": re.compile(r"\s*<(\?xml|\w[^<>\n]*>\s*<)"),
    "PDF": re.compile(r"%PDF-"),
    "RTF": re.compile(r"\{\\rtf"),
    "SQLite": re.compile(r"SQLite format 3"),
}


def check_format(text: Text) -> None:
    """Raises a `LineRefusal` for a file in a well-known format that the app doesn't read."""
    beginning = text.beginning()
    for name, opening in _OTHER_FORMATS.items():
        if opening.match(beginning):
            raise LineRefusal(1, Refusal("other-format", format=name))


def separator_of(text: str) -> str:
    """Returns a CSV text's column separator: the one its first line gives away, or else the one that splits best.

    The best splits the most rows and numbers apart.
    """
    if named := NAMED_SEPARATOR.match(text):
        return named[1]
    if own := _OWN_HEADINGS.match(text):
        return own[1]

    def pieces(separator: str) -> int:
        split = (row for row in _first_rows(text, separator) if row[1:])
        return sum(1 + sum(bool(_FIGURES.fullmatch(cell)) for cell in row) for row in split)

    return max(filter(pieces, _SEPARATORS), key=pieces, default=",")


def is_spreadsheet(text: str) -> bool:
    """Whether a text of unknown kind looks like a CSV table. Its lines must end in LF."""
    sample = text[:_SAMPLE].lstrip()
    first_line = sample.partition("\n")[0]
    # A first line with a colon is probably a game without its `game:` line, and a comment starts a backup.
    if ":" in first_line or first_line.startswith("# ") or any(line.keyword == "game" for line in read_lines(text)):
        return False
    rows = _first_rows(sample, separator_of(sample))
    split = [row for row in rows if row[1:]]
    if NAMED_SEPARATOR.match(sample) or _OWN_HEADINGS.match(sample):
        return True
    is_prose = all(len(row) == 2 and row[1].startswith(" ") for row in split[:1])
    return not is_prose and len(split) > max(1, len(rows) / 2)


def _first_rows(text: str, separator: str) -> list[list[str]]:
    rows = csv.reader(text[:_SAMPLE].split("\n"), delimiter=separator)
    return list(islice(filter(None, rows), _ROWS_SAMPLED))
