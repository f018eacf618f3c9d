"""Reading a spreadsheet's dates. Whether day, month or year comes first is settled by the whole column."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import pairwise

from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.features.importing.spreadsheets.meanings import check_value
from scorekeeper.language.typed_dates import read_date, year_may_lead
from scorekeeper.language.vocabulary import plain

# Excel counts days from here. A CSV shows that count if the cell had lost its date format.
_EXCEL_EPOCH = datetime(1899, 12, 30)
_DAY_COUNT = re.compile(r"[2-6]\d{4}(?:[.,]\d+)?")
_LONGEST = 100


def is_date(cell: str) -> bool:
    """Whether the cell reads as a date, with day, month and year in any order. A bare number doesn't count."""
    return not cell.isdecimal() and bool(_or_none(cell, True) or _or_none(cell, False) or _or_none(cell, None, True))


def settled_year(cells: Iterable[str]) -> bool | None:
    """Whether these dates start with a two-digit year, as in 24-03-15, or None if the user must be asked.

    It is in doubt if the year could be first, and either the dates have hyphens or only that puts them in order.
    """
    dates = list(filter(is_date, dict.fromkeys(cells)))
    doubtful = [cell for cell in dates if year_may_lead(cell[:_LONGEST])]
    if not doubtful or not (leading := _column(dates, settled_order(dates, True) is not False, True)):
        return False
    others = list(filter(None, (_column(dates, day_first, False) for day_first in (True, False))))
    if others and all(other == leading for other in others):
        return False
    if not others or any(re.match(r"'?\d+ ?-", plain(cell)) for cell in doubtful):
        return None
    if any(map(_ascends, others)):
        return False
    is_newest_first = _ascends(leading[::-1]) and not any(_ascends(other[::-1]) for other in others)
    return None if _ascends(leading) or is_newest_first else False


def settled_order(cells: Iterable[str], year_first: bool | None = False) -> bool | None:
    """Whether the day comes before the month, by the first date that can be read only one way. None if none can."""
    for cell in dict.fromkeys(cells):
        one, other = (_or_none(cell, day_first, bool(year_first)) for day_first in (True, False))
        if (one is None) != (other is None):
            return other is None
    return None


def cell_date(cell: str, day_first: bool | None, year_first: bool | None = False) -> datetime:
    """Parses the cell as a date. If it is ambiguous and the flag that would settle it is None, a refusal is raised.

    The refusal's code is `year-first-or-last` or `day-or-month`.
    """
    if year_first is None and year_may_lead(cell[:_LONGEST]):
        raise Refusal("year-first-or-last", date=quoted(cell), one=_read(cell, None, True).date().isoformat())
    try:
        return _read(check_value(cell), day_first, bool(year_first))
    except Refusal as refusal:
        if refusal.code == "ambiguous-date":
            raise Refusal("day-or-month", **refusal.facts | {"date": quoted(cell)}) from None
        if refusal.code != "bad-date":
            raise
        is_reversed = day_first is not None and _or_none(cell, not day_first, bool(year_first))
        raise Refusal("date-order" if is_reversed else "bad-date", date=quoted(cell)) from None


def _column(cells: list[str], day_first: bool, year_first: bool) -> list[datetime]:
    """All the cells as dates in the given order of parts, or an empty list if any can't be read that way."""
    dates = [moment for cell in cells if (moment := _or_none(cell, day_first, year_first))]
    return dates if len(dates) == len(cells) else []


def _ascends(dates: list[datetime]) -> bool:
    return all(one.date() <= later.date() for one, later in pairwise(dates))


def _or_none(cell: str, day_first: bool | None, year_first: bool = False) -> datetime | None:
    try:
        return _read(cell, day_first, year_first)
    except Refusal:
        return None


def _read(cell: str, day_first: bool | None, year_first: bool) -> datetime:
    text = cell[:_LONGEST].removeprefix("'")
    if _DAY_COUNT.fullmatch(days := plain(text)):
        seconds = round(float(days.replace(",", ".")) * timedelta(days=1).total_seconds())
        text = (_EXCEL_EPOCH + timedelta(seconds=seconds)).isoformat()
    return read_date(text, day_first, year_first)
