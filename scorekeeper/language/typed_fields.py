"""Parses what a user types into a form's field: a number of points, or the date of a game that has been played."""

from datetime import date, datetime, time, timedelta

from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.core.results_only import MOST_IN_A_TOTAL
from scorekeeper.language.typed_dates import read_date
from scorekeeper.language.typed_numbers import read_number
from scorekeeper.language.vocabulary import plain


def read_points(typed: str) -> int | None:
    """The typed points, or None if nothing is typed."""
    if not (text := plain(typed)):
        return None
    if (points := read_number(typed)) is None and not text.isdecimal():
        raise Refusal("not-points", word=quoted(typed.strip()))
    if points is None or abs(points) > MOST_IN_A_TOTAL:
        raise Refusal("total-range", most=MOST_IN_A_TOTAL)
    return points


def read_local_date(typed: str, day_first: bool | None) -> datetime | None:
    """Parses a typed date, or returns None if nothing is typed.

    `day_first`, from the phone's region, decides an ambiguous date such as 03/04/2026.
    """
    if not typed.strip():
        return None
    try:
        return read_date(typed.strip())
    except Refusal as refusal:
        if refusal.code != "ambiguous-date":
            raise
        return read_date(typed.strip(), day_first)


def read_past_date(typed: str, was: datetime | None = None, day_first: bool | None = None) -> datetime | None:
    """Parses the typed date of a played game, or returns None if nothing is typed.

    A future day is refused. A day typed without a time keeps the time of `was`, the game's old date, so that an
    evening's games stay in order.
    """
    if (moment := read_local_date(typed, day_first)) is None:
        return None
    if moment.date() > date.today() + timedelta(1):  # the phone's time zone may be ahead of the server's
        raise Refusal("future-date", date=quoted(typed.strip()))
    return datetime.combine(moment.date(), was.timetz()) if was and moment.time() == time() else moment
