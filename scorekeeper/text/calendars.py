"""The calendars that a catalogue may name as its `language.calendar`."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

# The Solar Hijri year follows the equinox. Eight leap years in every 33 match it from 1799 to 2123.
_CYCLE_YEARS, _CYCLE_LEAPS = 33, 8
_SOLAR_EPOCH = date(622, 3, 21).toordinal()
_YEARS_BEHIND = 621
_LONG_MONTHS = 6


class Day(NamedTuple):
    year: int
    month: int
    day: int


def gregorian(day: date) -> Day:
    return Day(day.year, day.month, day.day)


def solar_hijri(day: date) -> Day:
    year = day.year - _YEARS_BEHIND
    if day.toordinal() < _nowruz(year):
        year -= 1
    passed = day.toordinal() - _nowruz(year)
    month = max(month for month in range(1, 13) if _days_before(month) <= passed)
    return Day(year, month, passed - _days_before(month) + 1)


def from_solar_hijri(day: Day) -> date:
    """Raises ValueError if the calendar has no such day."""
    found = date.fromordinal(_nowruz(day.year)) + timedelta(_days_before(day.month) + day.day - 1)
    if solar_hijri(found) != day:
        raise ValueError(day)
    return found


def _nowruz(year: int) -> int:
    """The ordinal of the year's first day."""
    return _SOLAR_EPOCH + 365 * (year - 1) + (_CYCLE_LEAPS * year + 21) // _CYCLE_YEARS


def _days_before(month: int) -> int:
    return 30 * (month - 1) + min(month - 1, _LONG_MONTHS)


CALENDARS: dict[str, Callable[[date], Day]] = {"gregorian": gregorian, "solar-hijri": solar_hijri}
