"""Parses dates as people type them, on screen and in files.

An ambiguous date is refused. dateutil reads the time. The day is read here, because dateutil guesses at a missing or
ambiguous part, and rejects Solar Hijri days such as 1405/02/31.
"""

import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta, timezone
from functools import cache

from dateutil.parser import parse

from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.language.calendars import Day, from_solar_hijri
from scorekeeper.language.vocabulary import languages, plain, translations

# An earlier year must be from another calendar.
FIRST_YEAR = 1600
# From 1921 to 2050. A later one is likelier to be of the lunar Hijri calendar, and is refused.
SOLAR_YEARS = range(1300, 1430)
FIRST_SHORT_YEAR = 1950
MONTHS = 12
SHORTEST_NAME = 3

_CLOCK = re.compile(
    r"(?:(?:,| -)? |t)(?P<time>\d\d?(?::\d\d(?::\d\d(?:[.,]\d+)?)?|(?= ?[ap]))(?: ?[ap]\.?m\.?)?)"
    r" ?(?P<zone>z|(?:utc|gmt)?(?:(?P<hours>[+-]\d\d?)(?::?(?P<minutes>[0-5]\d))?)?)$"
)
# Names such as EST or IST stand for several offsets, so the time is taken as it is written.
_ZONE_NAME = re.compile(r"(:\d\d(?: ?[AaPp]\.?[Mm]\.?)?) (?!(?:[AP]M|UTC|GMT)$)[A-Z]{2,5}$")
_SHORT_YEAR = re.compile(
    r"(?<![\d:/.-])(?:(?P<first>\d\d?)(?:st|nd|rd|th)?(?P<gap>[-/. ]+)(?P<middle>\d\d?|[^\W\d]+)[-/., ]+"
    r"|[^\W\d]+[-/. ]+\d\d?(?:st|nd|rd|th)?[-/., ]+)'?(?P<last>\d\d?)(?![\d:])"
)
_YEAR_FIRST = re.compile(r"(\d{4}) ?([-/.]) ?(\d\d?) ?\2 ?(\d\d?)\.?")
_YEAR_LAST = re.compile(r"(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d{4})\.?")
_NAME = r"(?P<month>[^\W\d]+)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_GAP = r"[-/., ]*"
_MONTH_FIRST = re.compile(rf"{_NAME}{_GAP}{_DAY}[-/., ]+(?P<year>\d{{4}})")
_NAMED = (
    re.compile(rf"{_DAY}{_GAP}{_NAME}{_GAP}(?P<year>\d{{4}})"),
    _MONTH_FIRST,
    re.compile(rf"(?P<year>\d{{4}}){_GAP}{_NAME}{_GAP}{_DAY}"),
)
# One word, or two: some Persian weekdays are also typed apart.
_OPENINGS = (re.compile(r"([^\W\d]+ [^\W\d]+)[., ]+"), re.compile(r"([^\W\d]+)[., ]+"))


def read_date(typed: str, day_first: bool | None = None, year_first: bool | None = None) -> datetime:
    """The moment that the text names, with its UTC offset: the local one, if none is given.

    `day_first` says how to read dates such as 03/04/2026. With it, one that only works the other way round is refused.
    `year_first` says where a two-digit year stands. Without it the year is last, and 25-03-14 is refused.
    """
    try:
        text = _without_weekday(_without_fillers(plain(_ZONE_NAME.sub(r"\1", typed))))
        if short := _short_year(text, typed):
            if year_first is None and "-" in (short["gap"] or "") and year_may_lead(typed):
                raise Refusal("short-year", date=quoted(typed))
            text = _with_century(short, bool(year_first))
        moment = _moment(text, typed, day_first)
        if moment.year < FIRST_YEAR:
            raise ValueError(typed)
        # A fixed offset, as it is written and stored.
        offset = (moment if moment.tzinfo else moment.astimezone()).utcoffset()
        return moment.replace(tzinfo=timezone(offset or timedelta()))
    except Refusal:
        raise
    except (ValueError, OverflowError, OSError):
        raise Refusal("bad-date", date=quoted(typed)) from None


def year_may_lead(typed: str) -> bool:
    """Whether this is a date in figures, such as 25-03-14, that could begin with a two-digit year."""
    try:
        short = _short_year(plain(typed), typed)
        return bool(short and (short["middle"] or "").isdecimal() and read_date(typed, year_first=True))
    except Refusal:
        return False


def _short_year(text: str, typed: str) -> re.Match[str] | None:
    """Matches the three parts of a date with a two-digit year, such as 25-03-14, or returns None.

    A date typed in Persian digits never matches, since it may be of either calendar.
    """
    is_ascii = all(sign.isascii() for sign in typed if sign.isdecimal())
    has_full_year = re.search(r"\d{4}", _CLOCK.sub("", text))
    return _SHORT_YEAR.search(text) if is_ascii and not has_full_year else None


def _with_century(short: re.Match[str], year_first: bool) -> str:
    """Returns the matched date's whole text, with its two-digit year expanded to four digits.

    Raises a `ValueError` for a year that is neither past nor recent.
    """
    part = "first" if year_first and short["first"] else "last"
    latest = (date.today() + timedelta(1)).year  # the phone's time zone may be ahead of the server's
    year = latest - (latest - int(short[part])) % 100
    if len(short[part]) != 2 or year < FIRST_SHORT_YEAR:
        raise ValueError(short[0])
    before, after = short.string[: short.start(part)].removesuffix("'"), short.string[short.end(part) :]
    return f"{before}{year}{after}"


@cache
def _fillers() -> re.Pattern[str]:
    """A pattern for the words that a date may hold and that say nothing, such as "at".

    An underscore joins words that are skipped only together: the "a" of "a las" is not that of "a.m.".
    """
    words = (word for words in translations("notation.date-fillers") for word in plain(words).split())
    phrases = "|".join(re.escape(word).replace("_", " ") for word in words)
    return re.compile(rf"(?<![^\W\d])(?:{phrases})(?![^\W\d])\.?")


def _without_fillers(text: str) -> str:
    return " ".join(_fillers().sub("", text).split()).replace(" ,", ",")


def _without_weekday(text: str) -> str:
    if _MONTH_FIRST.match(text):  # "Mar 5 2026" is in March, although "mar" is also a Spanish Tuesday
        return text
    for opening in _OPENINGS:
        if (match := opening.match(text)) and _numbers(match[1].replace(" ", ""), translations("notation.weekdays")):
            return text[match.end() :]
    return text


def _moment(text: str, typed: str, day_first: bool | None) -> datetime:
    clock = _CLOCK.search(text)
    day = _day(text[: clock.start()] if clock else text, typed, day_first)
    if day is None:
        # The rarer ISO forms. Python would take any character for the T, and so read "2026-12-24-25" as a time.
        if not re.fullmatch(r"(\d{8}|\d{4}-\d\d-\d\d)([t ].+)?", text):
            raise ValueError(text)
        return datetime.fromisoformat(text.upper())
    midnight = datetime.combine(day, time())
    if not clock:
        return midnight
    # dateutil gets only the offset, since it would read "GMT+3" as three hours behind GMT.
    offset = f"{clock['hours'] or '+0'}:{clock['minutes'] or '00'}" if clock["zone"] else ""
    return parse(f"{clock['time']} {offset}", default=midnight)


def _day(text: str, typed: str, day_first: bool | None) -> date | None:
    if match := _YEAR_FIRST.fullmatch(text):
        return _date(int(match[1]), int(match[3]), int(match[4]))
    if match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        if day_first is None:
            day_first = match[2] == "." or second <= MONTHS
            if match[2] != "." and first != second and max(first, second) <= MONTHS:
                one, other = _date(year, second, first), _date(year, first, second)
                raise Refusal("ambiguous-date", date=quoted(typed), one=one.isoformat(), other=other.isoformat())
        return _date(year, second, first) if day_first else _date(year, first, second)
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
    """The numbers, from 1, of the months or weekdays whose name is the word or begins with it."""
    return {
        number
        for names in lists
        for number, forms in enumerate(plain(names).split(), 1)
        for name in forms.split("/")
        if name == word or (len(word) >= SHORTEST_NAME and name.startswith(word))
    }
