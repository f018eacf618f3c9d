"""Dates in words, in the calendar of the language."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from scorekeeper.language.calendars import CALENDARS, Day
from scorekeeper.language.words import Words

_LONGEST_MONTH = timedelta(31)
_MONTH_FIRST_REGIONS = frozenset(["US", "AS", "FM", "GU", "MH", "MP", "PH", "PR", "PW", "UM", "VI"])
# These use both orders, or begin with the year. So do the languages, which count on a phone that names no region.
_UNSURE_REGIONS = frozenset(["CA", "PA", "ZA", "AF", "CN", "HU", "IR", "JP", "KP", "KR", "LT", "MN", "TW"])
_UNSURE_LANGUAGES = frozenset(["", "en", "fa", "fil", "hu", "ja", "ko", "lt", "mn", "zh"])


def writes_day_first(locales: Sequence[str]) -> bool | None:
    """Whether the day stands before the month where a device is, by tags such as `en-GB`. None if that is unsure."""
    language, _, region = (locales[0] if locales else "").partition("-")
    if not region:
        return None if language in _UNSURE_LANGUAGES else True
    return None if region in _UNSURE_REGIONS else region not in _MONTH_FIRST_REGIONS


def day_heading(words: Words, day: date | None, today: date) -> str:
    if day is None:
        return words("date.none")
    if today - day in (timedelta(0), timedelta(1)):
        return words("date.today" if day == today else "date.yesterday")
    key = "date.day" if _local(words, day).year == _local(words, today).year else "date.day-and-year"
    return words(key, **day_facts(words, day))


def day_facts(words: Words, day: date) -> dict[str, object]:
    """Returns a date's `weekday`, `day`, `month` and `year`, as values to fill into a translated message."""
    local = _local(words, day)
    weekday, month = words(f"date.weekday.{day.isoweekday()}"), words(f"date.of-month.{local.month}")
    return {"weekday": weekday, "day": local.day, "month": month, "year": local.year}


def full_day(words: Words, day: date) -> str:
    """A day in words, with its year and no weekday."""
    return words("sheet.day", **day_facts(words, day))


def month_name(words: Words, day: date) -> str:
    """The month that the day is in, with its year."""
    local = _local(words, day)
    return words("date.month-and-year", month=words(f"date.month.{local.month}"), year=local.year)


def month_span(words: Words, day: date) -> tuple[date, date]:
    """The first day of the month that the day is in, and the first day of the next."""
    first = _first_of_month(words, day)
    if date.max - first < _LONGEST_MONTH:
        return first, date.max
    return first, _first_of_month(words, first + _LONGEST_MONTH)


def week_span(words: Words, day: date) -> tuple[date, date]:
    """The first day of the week that the day is in, and the first day of the next."""
    first = day - timedelta((day.isoweekday() - int(words("language.first-weekday"))) % 7)
    return first, first + timedelta(7)


def year_span(words: Words, day: date) -> tuple[date, date]:
    """The first day of the year that the day is in, and the first day of the next."""
    first = _first_of_month(words, day)
    while _local(words, first).month > 1:
        first = _first_of_month(words, first - timedelta(1))
    return first, _first_of_month(words, first + timedelta(366))


def clock_time(words: Words, moment: datetime) -> str:
    return words("date.time", hour=words.digits(f"{moment:%H}"), minute=words.digits(f"{moment:%M}"))


def known_time(words: Words, moment: datetime) -> str:
    """The time of day. It is empty at midnight, which is how a date without a time is stored."""
    return "" if moment.time() == time() else clock_time(words, moment)


def when_played(words: Words, moment: datetime | None, today: date) -> str:
    if moment is None:
        return words("date.none")
    return words.dotted([day_heading(words, moment.date(), today), known_time(words, moment)])


def day_figures(words: Words, day: date) -> str:
    """A day in figures, year first, as it may be typed."""
    local = _local(words, day)
    # Dashes would show the three parts backwards in a right-to-left field.
    return words.digits(("/" if words.rtl else "-").join(f"{part:02}" for part in local))


def _local(words: Words, day: date) -> Day:
    return CALENDARS[words("language.calendar")](day)


def _first_of_month(words: Words, day: date) -> date:
    return day - timedelta(_local(words, day).day - 1)
