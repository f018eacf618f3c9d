"""A column of dates. Whether the day or the month comes first is settled by all of them together."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.dates import read_date
from scorekeeper.notation.refusals import quoted
from scorekeeper.notation.vocabulary import plain
from scorekeeper.spreadsheets.values import check_value

# Excel counts days from here. A CSV shows that count if the cell had lost its date format.
_EXCEL_EPOCH = datetime(1899, 12, 30)
_DAY_COUNT = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")
_SHORT_YEAR = re.compile(
    r"(?<![\d:/.-])(\d\d?[-/. ]+(?:\d\d?|[^\W\d]+)[-/., ]+|[^\W\d]+[-/. ]+\d\d?(?:st|nd|rd|th)?[-/., ]+)"
    r"'?(\d\d)(?![\d:])"
)
_FIRST_SHORT_YEAR = 1950
_LONGEST = 100


def is_date(cell: str) -> bool:
    """A bare number is not taken for one."""
    return not cell.isdecimal() and any(_or_none(cell, day_first) for day_first in (True, False))


def settled_order(cells: Iterable[str]) -> bool | None:
    """Whether the day comes first, by the first date that can be read only one way."""
    for cell in dict.fromkeys(cells):
        one, other = _or_none(cell, True), _or_none(cell, False)
        if (one is None) != (other is None):
            return other is None
    return None


def cell_date(cell: str, day_first: bool | None) -> datetime:
    try:
        return _read(check_value(cell), day_first)
    except Refusal as refusal:
        if refusal.code == "ambiguous-date":
            raise Refusal("day-or-month", **refusal.facts | {"date": quoted(cell)}) from None
        if refusal.code != "bad-date":
            raise
        is_reversed = day_first is not None and _or_none(cell, not day_first)
        raise Refusal("date-order" if is_reversed else "bad-date", date=quoted(cell)) from None


def _or_none(cell: str, day_first: bool) -> datetime | None:
    try:
        return _read(cell, day_first)
    except Refusal:
        return None


def _read(cell: str, day_first: bool | None) -> datetime:
    text = plain(cell[:_LONGEST]).removeprefix("'")
    if _DAY_COUNT.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * timedelta(days=1).total_seconds())
        text = (_EXCEL_EPOCH + timedelta(seconds=seconds)).isoformat()
    elif not re.search(r"(?<![\d+])\d{4}", text):
        text = _SHORT_YEAR.sub(_with_century, text, count=1)
    return read_date(text, day_first)


def _with_century(match: re.Match[str]) -> str:
    """A year that is neither past nor recent stays short, and is refused: 25-07-28 may well begin with its year."""
    years = (century + int(match[2]) for century in (2000, 1900))
    return next((f"{match[1]}{year}" for year in years if _FIRST_SHORT_YEAR <= year <= date.today().year), match[0])
