"""Dates as people type them."""

from datetime import datetime

import pytest

from scorekeeper.core.refusal import Refusal
from scorekeeper.language.typed_dates import read_date


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-12-24", "2026/12/24", "20261224", "24.12.2026", "12/24/2026", "24/12/2026", "۲۰۲۶-۱۲-۲۴"),
        *("24 Dec 2026", "24-DEC-2026", "December 24th, 2026", "Thursday, 24 December 2026", "12/24/2026 12:00 AM"),
    ],
)
def test_a_day_begins_at_local_midnight(typed):
    assert read_date(typed) == datetime(2026, 12, 24).astimezone()


@pytest.mark.parametrize("typed", ["2026-12-24 19:58", "2026-12-24T19:58:00", "24 Dec 2026, 7:58 pm"])
def test_a_time_without_an_offset_is_local(typed):
    assert read_date(typed) == datetime(2026, 12, 24, 19, 58).astimezone()


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("2026-12-24T19:58:03.250000+03:30", "2026-12-24T19:58:03.250000+03:30"),
        ("2026-12-24T19:58Z", "2026-12-24T19:58:00+00:00"),
        ("03.04.2026 9:05 -0500", "2026-04-03T09:05:00-05:00"),
        ("04/04/2026 9:05 UTC", "2026-04-04T09:05:00+00:00"),
        ("1890-01-01T12:00:00+00:53:28", "1890-01-01T12:00:00+00:53:28"),
    ],
)
def test_an_offset_is_kept(typed, written):
    assert read_date(typed).isoformat() == written


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("03/04/2026", "ambiguous-date"),
        ("24-12-25", "short-year"),
        ("03-04-2026 19:58", "ambiguous-date"),
        *((typed, "bad-date") for typed in ("24.12.48", "12.24.2026", "2026-02-30", "2026-12-24 25:00", "today")),
        *((typed, "bad-date") for typed in ("1448/07/14", "2026-12-24-20", "2026-12-24 19:58+99", "1 Ju 2026")),
    ],
)
def test_doubt_is_refused(typed, code):
    with pytest.raises(Refusal) as caught:
        read_date(typed)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("typed", "day_first", "day"),
    [
        ("03/04/2026", True, "2026-04-03"),
        ("03/04/2026 7 pm", False, "2026-03-04"),
        ("03.04.2026", False, "2026-03-04"),
        ("2026-03-04", True, "2026-03-04"),
        ("3 Apr 2026", False, "2026-04-03"),
        ("03/10/1405", True, "2026-12-24"),
    ],
)
def test_the_order_of_day_and_month_can_be_given(typed, day_first, day):
    assert read_date(typed, day_first).date().isoformat() == day


@pytest.mark.parametrize(("typed", "day_first"), [("12/24/2026", True), ("24/12/2026", False)])
def test_a_date_that_contradicts_the_given_order_is_refused(typed, day_first):
    with pytest.raises(Refusal, match="bad-date"):
        read_date(typed, day_first)


@pytest.mark.parametrize("zone", ["PM EST", "pm CEST", "PM MEZ"])
def test_a_time_in_a_named_zone_is_taken_as_written(zone):
    assert read_date(f"2025/03/14 7:58:01 {zone}") == datetime(2025, 3, 14, 19, 58, 1).astimezone()


def test_an_offset_after_gmt_keeps_its_sign():
    assert read_date("1405/02/31 7:58 p.m. GMT+3:30").isoformat() == "2026-05-21T19:58:00+03:30"
