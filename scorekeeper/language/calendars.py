"""The calendars that a catalogue may name as its `language.calendar`."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

# jdatetime wraps this arithmetic, but stops short of the year 9999 and looks up the system's locale for each date.
from jalali_core import GregorianToJalali, JalaliToGregorian  # type: ignore[import-untyped]


class Day(NamedTuple):
    year: int
    month: int
    day: int


def gregorian(day: date) -> Day:
    return Day(day.year, day.month, day.day)


def solar_hijri(day: date) -> Day:
    return Day(*GregorianToJalali(day.year, day.month, day.day).getJalaliList())


def from_solar_hijri(day: Day) -> date:
    """The date of a Solar Hijri day. Raises ValueError if the calendar has no such day."""
    if 1 <= day.month <= 12 and solar_hijri(found := date(*JalaliToGregorian(*day).getGregorianList())) == day:
        return found
    raise ValueError(day)


def year_spans(year: int) -> list[tuple[date, date]]:
    """Returns the span of the year with this number in each calendar, as its first day and the next year's first day.

    The Gregorian and Solar Hijri spans lie centuries apart, so a user can mean only one.
    """
    return [
        (date(year, 1, 1), date(year + 1, 1, 1)),
        (from_solar_hijri(Day(year, 1, 1)), from_solar_hijri(Day(year + 1, 1, 1))),
    ]


CALENDARS: dict[str, Callable[[date], Day]] = {"gregorian": gregorian, "solar-hijri": solar_hijri}
