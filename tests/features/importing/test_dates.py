"""A column of dates, and its agreement with what a field takes."""

import pytest

from scorekeeper.features.importing.spreadsheets.dates import cell_date, settled_order, settled_year
from scorekeeper.features.importing.spreadsheets.meanings import whole_number
from scorekeeper.language.typed_fields import read_past_date, read_points
from tests.features.importing.helpers import days, read
from tests.games.playing import refused


def test_a_form_s_timestamps_keep_their_day():
    rows = [f'"2025/03/{day} 11:58:01 PM EST",212,240' for day in (14, 15)]
    assert days(read("\n".join(["Timestamp,Ann,Bo", *rows]))) == ["2025-03-14", "2025-03-15"]


@pytest.mark.parametrize(
    "cells",
    [
        "25-03-14 25-03-21 25-04-03",
        "14-03-25",
        "25/03/14 25/03/21 25/04/03",
        "25.04.03 25.03.21 25.03.14",
        "25/03/14 25/04/03",
        "98/03/14",
    ],
)
def test_a_year_that_may_come_first_is_asked_about(cells):
    assert settled_year(cells.split()) is None
    with refused("year-first-or-last"):
        cell_date(cells.split()[0], True, None)


@pytest.mark.parametrize(
    "cells",
    [
        "14/03/25 21/03/25 03/04/25",
        "03.04.25 21.03.25 14.03.25",
        "14/03/25 21/03/25",
        "3/14/25",
        "14-03-98 21-03-98",
        "14-Mar-25",
        "25-03-25",
        "2025-03-14 Xmas",
    ],
)
def test_any_other_short_year_is_last(cells):
    assert settled_year(cells.split()) is False


def test_the_answer_places_the_year():
    cells = ["25-03-14", "25-04-03 19:58", "2025-05-01"]
    assert settled_order(cells, year_first=True) is None
    assert [f"{cell_date(cell, None, True):%F}" for cell in cells] == ["2025-03-14", "2025-04-03", "2025-05-01"]
    assert f"{cell_date(cells[0], True, False):%F}" == "2014-03-25"


@pytest.mark.parametrize("typed", ["9.3.19", "March 9th, 19", "9-Mar-19", "9.3.19 7:58 pm", "۰۹/۰۳/۱۹"])
def test_a_field_and_a_cell_agree_on_a_date(typed):
    def outcome(reader):
        try:
            return f"{reader():%F}"
        except ValueError as refusal:
            return refusal.code

    expected = "2019-03-09" if typed.isascii() else "bad-date"
    assert outcome(lambda: read_past_date(typed, day_first=True)) == expected
    assert outcome(lambda: cell_date(typed, True)) == expected


@pytest.mark.parametrize(
    ("typed", "number"), [("231.0", 231), ("10’250", 10250), ("−1 500", -1500), ("۱۰٬۲۵۰", 10250), ("12 pts", 12)]
)
def test_a_field_and_a_cell_agree_on_a_number(typed, number):
    assert read_points(typed) == whole_number(typed) == number
