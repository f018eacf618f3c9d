from datetime import date, timedelta
from xml.etree import ElementTree

import flet as ft
import pytest

from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.statistics.standings import RACE_STEPS, Days, League
from scorekeeper.language.dates import week_span, year_span
from scorekeeper.language.words import LANGUAGES, words_for
from tests.features.statistics.season import SEASON, result
from tests.ui.stand_in import StandIn


async def opened(tables, text, route="/standings", **phone):
    restore(tables.store, text)
    return await StandIn.open(tables, route, **phone)


async def enter_dates(phone, *typed):
    fields = [control for control in phone.controls() if isinstance(control, ft.TextField)]
    for field, value in zip(fields, typed, strict=True):
        field.value = value
    await phone.tap("Show")
    return fields


async def test_from_all_games_to_one_game_on_some_days(tables):
    phone = await opened(tables, SEASON, "/")
    await phone.tap("Standings")
    assert "1. Ines · Wins 5 · Games 8 · Win rate 62%" in phone.text() and "9 games" in phone.text()
    await phone.tap("All games", "Yahtzee")
    assert "3. Mia · Wins 1 · Games 2 · Average 200.5 · Best 301" in phone.text()
    await phone.tap("All time", "Other dates")
    first, last = await enter_dates(phone, "soon", "")
    assert "not a date" in first.error and not last.error
    await enter_dates(phone, "2 March 2026", "1 March 2026")
    assert "Swap" in last.error and not first.error
    await enter_dates(phone, "2 March 2026", " ")
    assert "1. Mia · Wins 1 · Games 1" in phone.text() and "From 2 March 2026" in phone.text()
    assert phone.ui.navigation.route == "/standings?game=yahtzee&from=2026-03-02"


async def test_today_this_week_and_this_year(tables):
    today = date.today()
    days = {"Today": today, "This week": today - timedelta(today.weekday()), "This year": today.replace(month=1, day=1)}
    played = {day - timedelta(before) for day in days.values() for before in (0, 1)}
    phone, chosen = await opened(tables, "".join(result("pig", day, A=100, B=0) for day in played)), "All time"
    for period, first in days.items():
        await phone.tap(chosen, chosen := period)
        assert f"1. A · Wins {sum(day >= first for day in played)} ·" in phone.text()


@pytest.mark.parametrize(
    ("language", "week", "year"),
    [("en", "2026-12-21", ("2026-01-01", "2027-01-01")), ("fa", "2026-12-19", ("2026-03-21", "2027-03-21"))],
)
def test_weeks_and_years_follow_the_language(language, week, year):
    words, friday = words_for(language), date(2026, 12, 25)
    assert (str(week_span(words, friday)[0]), tuple(map(str, year_span(words, friday)))) == (week, year)


async def test_an_empty_screen_says_what_to_do(tables):
    phone = await opened(tables, result("pig", "2020-01-01", Ines=100))
    assert "Finish a game of two or more" in phone.text() and "Share" not in phone.text()
    await phone.ui.navigation.go("/standings?period=today&game=gone&from=x")
    await phone.tap("Show all games", "Play a game")
    assert phone.ui.navigation.route == "/"


@pytest.mark.parametrize(("width", "layout"), [(320, ft.Column), (640, ft.Row)])
async def test_figures_that_leave_no_room_go_under_the_name(tables, width, layout):
    phone = await opened(tables, SEASON, "/standings?game=yahtzee", size=(width, 568), language="ru")
    lines = [one for one in phone.controls() if isinstance(one, ft.Semantics) and "Побед" in (one.label or "")]
    assert [type(line.content) for line in lines] == [layout] * 3
    shown = "".join(one.value for one in phone.controls() if isinstance(one, ft.Text))
    assert ("Лучший\xa0301" in shown) == (layout is ft.Column)


async def test_the_screen_follows_a_deletion_on_another_phone(tables):
    phone = await opened(tables, SEASON)
    await tables.delete(1)
    assert "1. Ines · Wins 4 · Games 7" in phone.text()


def test_the_race_counts_wins_in_order_of_date(tables):
    restore(tables.store, SEASON)
    race = League(tables.store, "yahtzee", Days()).race(tables.store, 2)
    # The undated game comes first. The game of 1 January in Japan began before that of 31 December in California.
    assert [(line.name, line.wins) for line in race] == [("Ines", [0, 0, 1, 2, 2]), ("Otto", [0, 1, 2, 2, 2])]


async def test_a_long_race_of_many_stays_small_and_ends_at_the_wins(tables):
    games = [result("pig", None, f"id: {number}", **{f"P{number % 14}": 100, "Zed": 0}) for number in range(71)]
    phone = await opened(tables, "".join(games))
    assert [(len(line.wins), line.wins[-1]) for line in phone.screen.race] == [
        (RACE_STEPS + 1, wins) for wins in (6, 5, 5, 5, 5, 5)
    ]
    assert "Zed" not in phone.text()
    await phone.tap("Show everyone")
    assert "15. Zed" in phone.text()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_names_stay_text_in_the_picture(tables, language):
    games = [result("points", day, "title: <i>&", **{"<b>{x}": 9, "سارا": 3}) for day in ("2026-01-01", "2026-01-02")]
    phone = await opened(tables, "".join(games), language=language)
    await phone.tap(phone.ui.words("key.share"))
    (file,) = next(arguments["files"] for name, arguments in phone.wire.calls if name == "share_files")
    picture = ElementTree.fromstring(file.data)
    said = "".join(picture.itertext())
    assert (said.count("<b>{x}"), said.count("سارا"), said.count("<i>&")) == (2, 2, 1)
    assert picture.findall("{*}polyline")
