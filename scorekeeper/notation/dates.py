"""Dates as people type them. One with two readings is refused."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.refusals import quoted
from scorekeeper.notation.vocabulary import languages, plain, translations
from scorekeeper.text.calendars import Day, from_solar_hijri

# An earlier year is one of another calendar.
FIRST_YEAR = 1600
# From 1921 to 2050. A later one is likelier to be of the lunar Hijri calendar, and is refused.
SOLAR_YEARS = range(1300, 1430)
MONTHS = 12
SHORTEST_NAME = 3

_CLOCK = re.compile(
    r"(?:(?:,| -)? |t)(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?|(?= ?[ap]))"
    r" ?(?:(?P<half>[ap])\.?m\.?)?"
    r" ?(?P<zone>z|(?:utc|gmt)?(?:(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?)?)$"
)
_YEAR_FIRST = re.compile(r"(\d{4}) ?([-/.]) ?(\d\d?) ?\2 ?(\d\d?)\.?")
_YEAR_LAST = re.compile(r"(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d{4})\.?")
_NAME = r"(?P<month>[^\W\d]+)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_GAP = r"[-/., ]*"
_NAMED = (
    re.compile(rf"{_DAY}{_GAP}{_NAME}{_GAP}(?P<year>\d{{4}})"),
    re.compile(rf"{_NAME}{_GAP}{_DAY}[-/., ]+(?P<year>\d{{4}})"),
    re.compile(rf"(?P<year>\d{{4}}){_GAP}{_NAME}{_GAP}{_DAY}"),
)
_WORD = re.compile(r"([^\W\d]+)\.?")
# One word, or two: some Persian weekdays are also typed apart.
_OPENINGS = (re.compile(r"([^\W\d]+ [^\W\d]+)[., ]+"), re.compile(r"([^\W\d]+)[., ]+"))


def read_date(typed: str) -> datetime:
    """With its UTC offset: the local one, if none is given."""
    try:
        moment = _moment(_without_weekday(_without_fillers(plain(typed))), typed)
        if moment.year < FIRST_YEAR:
            raise ValueError(typed)
        return moment if moment.tzinfo else _local(moment)
    except Refusal:
        raise
    except (ValueError, OverflowError, OSError):
        raise Refusal("bad-date", date=quoted(typed)) from None


def _local(moment: datetime) -> datetime:
    # A plain offset, as it is written and stored.
    return moment.replace(tzinfo=timezone(moment.astimezone().utcoffset() or timedelta()))


@cache
def _fillers() -> frozenset[str]:
    return frozenset(word for words in translations("notation.date-fillers") for word in plain(words).split())


def _without_fillers(text: str) -> str:
    return " ".join(_WORD.sub(lambda word: "" if word[1] in _fillers() else word[0], text).split()).replace(" ,", ",")


def _without_weekday(text: str) -> str:
    for opening in _OPENINGS:
        if (match := opening.match(text)) and _numbers(match[1].replace(" ", ""), translations("notation.weekdays")):
            return text[match.end() :]
    return text


def _moment(text: str, typed: str) -> datetime:
    clock = _CLOCK.search(text)
    day = _day(text[: clock.start()] if clock else text, typed)
    if day is None:
        # The rarer ISO forms. Python would take any character for the T, and so read "2026-12-24-25" as a time.
        if not re.fullmatch(r"(\d{8}|\d{4}-\d\d-\d\d)([t ].+)?", text):
            raise ValueError(text)
        return datetime.fromisoformat(text.upper())
    return datetime.combine(day, _time(clock) if clock else time())


def _day(text: str, typed: str) -> date | None:
    if match := _YEAR_FIRST.fullmatch(text):
        return _date(int(match[1]), int(match[3]), int(match[4]))
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        if match[2] == "." or first > MONTHS or first == second:
            return _date(year, second, first)
        if second > MONTHS:
            return _date(year, first, second)
        readings = {"one": _date(year, second, first).isoformat(), "other": _date(year, first, second).isoformat()}
        raise Refusal("ambiguous-date", date=quoted(typed), **readings)
    for pattern in _NAMED:
        if match := pattern.fullmatch(text):
            year = int(match["year"])
            names = _solar_months() if year in SOLAR_YEARS else translations("notation.months")
            if len(months := _numbers(match["month"], names)) == 1:
                return _date(year, months.pop(), int(match["day"]))
    return None


def _date(year: int, month: int, day: int) -> date:
    return from_solar_hijri(Day(year, month, day)) if year in SOLAR_YEARS else date(year, month, day)


def _solar_months() -> Iterable[str]:
    solar = (words for words in languages() if words("language.calendar") == "solar-hijri")
    return (" ".join(words(f"date.of-month.{month + 1}") for month in range(MONTHS)) for words in solar)


def _numbers(word: str, lists: Iterable[str]) -> set[int]:
    """Which names of the catalogues' lists begin with the word, counting from 1."""
    return {
        number
        for names in lists
        for number, forms in enumerate(plain(names).split(), 1)
        for name in forms.split("/")
        if name == word or (len(word) >= SHORTEST_NAME and name.startswith(word))
    }


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    if clock["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(clock[0])
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    microsecond = int((clock["fraction"] or "")[:6].ljust(6, "0"))
    return time(hour, int(clock["minute"] or 0), int(clock["second"] or 0), microsecond, _zone(clock))


def _zone(clock: re.Match[str]) -> tzinfo | None:
    if not clock["sign"]:
        return UTC if clock["zone"] else None
    offset = timedelta(hours=int(clock["hours"]), minutes=int(clock["minutes"] or 0))
    return timezone(-offset if clock["sign"] == "-" else offset)
