"""Recognises a CSV file, so that the user is told that it is one instead of "no games found"."""

import csv
import re
from itertools import islice

from scorekeeper.notation.lines import read_lines

COLUMNS = ("id", "date", "game", "finished", "player", "total", "place")
FORMULA_SIGNS = ("=", "+", "-", "@")
_SAMPLE = 20_000
_ROWS_COMPARED = 5
_SEPARATORS = ",;\t"
_NAMED_SEPARATOR = re.compile(r"sep=.\n")  # Excel's own first line


def is_spreadsheet(text: str) -> bool:
    """The text's lines end in LF."""
    sample = text[:_SAMPLE].lstrip()
    first_line = sample.partition("\n")[0]
    # A first line with a colon is probably a game without its `game:` line, and a comment starts a backup.
    if ":" in first_line or first_line.startswith("# ") or "\0" in sample:
        return False
    if not _NAMED_SEPARATOR.match(sample) and not any(_is_table(sample, separator) for separator in _SEPARATORS):
        return False
    return not any(line.keyword == "game" for line in read_lines(text))


def _is_table(sample: str, separator: str) -> bool:
    rows = filter(None, csv.reader(sample.split("\n"), delimiter=separator))
    head, *body = list(islice(rows, _ROWS_COMPARED)) or [[]]
    if tuple(name.strip().lower() for name in head) == COLUMNS:
        return True
    is_prose = len(head) == 2 and head[1].startswith(" ")
    return len(head) > 1 and not is_prose and {len(row) for row in body} == {len(head)}
