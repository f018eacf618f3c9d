"""Dates in each language's calendar."""

from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.language.calendars import Day, from_solar_hijri, solar_hijri
from scorekeeper.language.dates import clock_time, day_heading, month_name, month_span
from scorekeeper.language.words import words_for

EN, RU, FA = map(words_for, ("en", "ru", "fa"))
EVE = date(2026, 12, 24)
# The day of March on which each year began, or begins.
NOWRUZ = {1354: 21, 1358: 21, 1375: 20, 1379: 20, 1395: 20, 1399: 20, 1400: 21, 1403: 20, 1404: 21, 1405: 21, 1408: 20}


@pytest.mark.parametrize(("year", "day"), NOWRUZ.items())
def test_nowruz(year, day):
    nowruz = date(year + 621, 3, day)
    assert solar_hijri(nowruz) == (year, 1, 1)
    assert solar_hijri(nowruz - timedelta(1))[:2] == (year - 1, 12)


def test_known_days():
    assert solar_hijri(date(1979, 2, 11)) == (1357, 11, 22)
    assert from_solar_hijri(Day(1403, 12, 30)) == date(2025, 3, 20)


@given(st.dates(date(1600, 1, 1), date(9999, 11, 1)))
def test_a_day_converts_back_and_lies_in_its_month(day):
    assert from_solar_hijri(solar_hijri(day)) == day
    first, following = month_span(FA, day)
    assert first <= day < following <= first + timedelta(31)
    assert solar_hijri(first).day == solar_hijri(following).day == 1


@pytest.mark.parametrize(
    ("words", "heading", "month", "span"),
    [
        (EN, "Thursday 24 December", "December 2026", (date(2026, 12, 1), date(2027, 1, 1))),
        (RU, "Четверг, 24 декабря", "Декабрь 2026", (date(2026, 12, 1), date(2027, 1, 1))),
        (FA, "پنجشنبه ۳ دی", "دی ۱۴۰۵", (date(2026, 12, 22), date(2027, 1, 21))),
    ],
)
def test_days_and_months(words, heading, month, span):
    assert day_heading(words, EVE, date(2026, 12, 31)) == heading
    assert (month_name(words, EVE), month_span(words, EVE)) == (month, span)


def test_the_year_is_shown_once_that_calendar_has_begun_another():
    assert day_heading(FA, EVE, date(2027, 3, 20)) == "پنجشنبه ۳ دی"
    assert day_heading(FA, EVE, date(2027, 3, 21)) == "پنجشنبه ۳ دی ۱۴۰۵"


def test_the_time_is_in_the_languages_digits():
    assert clock_time(FA, datetime(2026, 12, 24, 9, 5)) == "۰۹:۰۵"
