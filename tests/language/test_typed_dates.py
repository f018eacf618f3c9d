from datetime import date

import pytest

from scorekeeper.language.typed_fields import read_past_date
from tests.games.playing import refused


@pytest.mark.parametrize(
    ("typed", "year"), [("9.3.19", 2019), ("9 March 98", 1998), ("9 марта 05", 2005), ("۱۳۹۷/۱۲/۱۸", 2019)]
)
def test_a_short_year_is_the_latest_that_has_begun(typed, year):
    assert read_past_date(typed).date() == date(year, 3, 9)


@pytest.mark.parametrize(
    ("typed", "code"), [("9/3/19", "ambiguous-date"), ("19-03-09", "short-year"), ("۰۳/۰۳/۲۵", "bad-date")]
)
def test_a_short_date_with_two_readings_is_refused(typed, code):
    with refused(code):
        read_past_date(typed)
