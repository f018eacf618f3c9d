"""Points and dates as they are typed from a paper card."""

import re
from datetime import date, datetime, time, timedelta

from scorekeeper.core.refusal import Refusal
from scorekeeper.core.totals_only import MOST_IN_A_TOTAL
from scorekeeper.notation.dates import read_date
from scorekeeper.notation.refusals import quoted
from scorekeeper.notation.vocabulary import plain

# Thousands may be set apart, as in 10,000 or 10 000.
_POINTS = re.compile(r"([+-]?) ?(\d+|[1-9]\d{0,2}(?:[ ,.'\u066c]\d{3})+)")
# As in 9.3.19 or 9 March 19. With dashes or Persian digits, the year might come first.
_SHORT_YEAR = re.compile(r"([0-9]{1,2}(?:[./][0-9]{1,2}[./]| [^\W\d]+\.? ))([0-9]{2})")


def read_points(typed: str) -> int | None:
    """None if nothing is typed."""
    if not (text := plain(typed)):
        return None
    if not (match := _POINTS.fullmatch(text)):
        raise Refusal("not-points", word=quoted(typed.strip()))
    digits = re.sub(r"\D", "", match[2])
    if len(digits) > len(str(MOST_IN_A_TOTAL)) or int(digits) > MOST_IN_A_TOTAL:
        raise Refusal("total-range", most=MOST_IN_A_TOTAL)
    return int(match[1] + digits)


def read_past_date(typed: str, was: datetime | None = None) -> datetime | None:
    """None if nothing is typed. A day alone keeps the time of the date that it replaces, and so the evening's order."""
    if not typed.strip():
        return None
    moment = read_date(_with_century(typed.strip()))
    if moment.date() > date.today() + timedelta(1):  # the phone's time zone may be ahead of the server's
        raise Refusal("future-date", date=quoted(typed.strip()))
    return datetime.combine(moment.date(), was.timetz()) if was and moment.time() == time() else moment


def _with_century(typed: str) -> str:
    """A game that has been played can only mean the latest such year."""
    match, this_year = _SHORT_YEAR.fullmatch(typed), date.today().year
    return f"{match[1]}{this_year - (this_year - int(match[2])) % 100}" if match else typed
