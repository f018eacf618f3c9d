from datetime import UTC, date, datetime, timedelta, timezone
from xml.etree import ElementTree

import flet as ft
import pytest

from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.sharing.views import GamesToSend
from scorekeeper.features.statistics.standings import RACE_STEPS, League
from scorekeeper.language.dates import full_day, week_span, year_span
from scorekeeper.language.words import LANGUAGES, words_for
from scorekeeper.store.seasons import Season, load_seasons, save_season
from scorekeeper.store.settings import remember
from tests.features.statistics.season import CLUB_EVENING, SEASON, result
from tests.ui.stand_in import StandIn


async def opened(tables, text, route="/standings", **phone):
    restore(tables.store, text)
    return await StandIn.open(tables, route, **phone)


async def enter_dates(phone, *typed, key="Show"):
    fields = [control for control in phone.controls() if isinstance(control, ft.TextField)]
    for field, value in zip(fields, typed, strict=True):
        field.value = value
    await phone.tap(key)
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
    assert phone.ui.navigation.route == "/standings?by=wins&game=yahtzee&from=2026-03-02"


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
    lines = [one for one in phone.controls() if isinstance(one, ft.Semantics) and "Побед " in (one.label or "")]
    assert [type(line.content) for line in lines] == [layout] * 3
    shown = "".join(one.value for one in phone.controls() if isinstance(one, ft.Text))
    assert ("среднем\xa0200,5" in shown) == (layout is ft.Column)


async def test_the_four_rankings_and_totals_ask_for_one_game(tables):
    phone = await opened(tables, SEASON)
    await phone.tap("Places")
    assert "1. Ines · Points 6.5 · Games 8 · Wins 5" in phone.text() and "a half for a tie" in phone.text()
    await phone.tap("Total")
    assert "within one game" in phone.text() and "Ines" not in phone.text()
    await phone.tap("Yahtzee")
    assert "1. Otto · Total 780" in phone.text()
    await phone.tap("Average")
    assert "1. Mia · Average 200.5" in phone.text()
    await phone.tap("Yahtzee", "Hearts")
    assert "1. Ines · Average 65.5" in phone.text() and "the lowest goes first" in phone.text()


async def test_the_choice_is_remembered_but_not_a_look_at_an_evening(tables):
    phone = await opened(tables, SEASON)
    await phone.tap("Places", "All games", "Yahtzee", "History", "Thursday 5 March")
    assert "1. Mia · Points 1 · Games 1" in phone.text()
    later = await StandIn.open(tables, "/standings")
    assert "1. Otto · Points 2.5 · Games 4" in later.text()
    await later.tap("Yahtzee", "All games", "Wins")
    assert "1. Ines · Wins 5" in (await StandIn.open(tables, "/standings")).text()


@pytest.mark.parametrize(("by", "podium"), [("wins", [1, 1]), ("places", [1, 2])])
async def test_the_podium_splits_no_shared_place_and_an_evening_has_no_race(tables, by, podium):
    phone = await opened(tables, CLUB_EVENING, f"/standings?by={by}")
    league = League(tables.store, phone.screen.choosers.contests, phone.screen.by)
    assert [one.place for one in league.podium] == podium and "The race" not in phone.text()


@pytest.mark.parametrize(
    ("hours_ago", "hour", "name"), [(1, 20, "Tonight"), (30, 20, "Last evening"), (1, 11, "Latest games")]
)
async def test_the_last_evening_is_the_last_in_which_a_game_was_won(tables, hours_ago, hour, name):
    began = datetime.now(UTC) - timedelta(hours=hours_ago)
    began = began.astimezone(timezone(timedelta(hours=(hour - began.hour + 11) % 24 - 11)))
    earlier, first, last = ((began - timedelta(hours=back)).isoformat(timespec="minutes") for back in (13, 6, 0))
    games = [result("pig", earlier, Zoe=100, A=0), result("pig", first, A=100, B=0), result("pig", last, A=100, C=0)]
    games += [result("pig", "2999-01-01", Zoe=100, A=0), result("pig", datetime.now(UTC).isoformat(), Zoe=100)]
    phone = await opened(tables, "".join(games[:4] if hours_ago == 1 else games))
    await phone.tap("All time", name)
    assert "1. A · Wins 2 · Games 2" in phone.text() and "Zoe" not in phone.text() and name in phone.text()


async def test_a_season_is_made_changed_sent_and_deleted(tables):
    save_season(tables.store, "Old", date(2020, 1, 1), date(2020, 2, 1))
    phone = await opened(tables, SEASON)
    await phone.tap("All time", "New season")
    for typed, at, said in [
        ((" ", "2026-03-01", "2026-03-31"), 0, "empty"),
        (("OLD", "2026-03-01", "2026-03-31"), 0, "already a season called Old"),
        (("Spring", "2026-03-01", ""), 2, "a first and a last day"),
        (("Spring", "2026-04-01", "2026-03-31"), 2, "Swap"),
    ]:
        assert said in (await enter_dates(phone, *typed, key="Save"))[at].error
    assert len(load_seasons(tables.store)) == 1
    await enter_dates(phone, "Spring & #1", "2026-03-01", "2026-03-31", key="Save")
    assert "2 games · 1 March 2026 – 31 March 2026" in phone.text()
    for name, last, games in [("Spring & #1", "2026-04-01", 3), ("Spring", "2999-04-30", 6)]:
        await phone.tap("Spring", "Change this season")
        await enter_dates(phone, name, "2026-03-01", last, key="Save")
        assert f"{games} games" in phone.text()
    assert load_seasons(tables.store)[:-1] == [Season("Spring", date(2026, 3, 1), date(2999, 4, 30))]
    await phone.tap("Share", "Send to another phone")
    sent = phone.ui.kept(GamesToSend)
    assert (len(sent.ids), sent.about) == (6, "Spring")
    await phone.ui.navigation.back()
    await phone.tap("Spring", "Change this season", "Delete the season", "Delete the season")
    assert "9 games · All time" in phone.text() and [one.name for one in load_seasons(tables.store)] == ["Old"]


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_odd_seasons_from_an_edited_backup_break_nothing(tables, language):
    save_season(tables.store, "Ever", date.min, date.max)
    for at, value in enumerate([None, [], {"name": 1}, {"name": "x", "first": "2026-02-01", "last": "2026-01-01"}]):
        remember(tables.store, f"season.{at}", value)
    phone = await opened(tables, SEASON, "/standings?season=ever", language=language)
    await phone.tap(phone.ui.words.name("Ever"), phone.ui.words("season.change"))
    assert [one.name for one in load_seasons(tables.store)] == ["Ever"] and phone.ui.in_dialog


async def test_a_season_s_last_day_can_be_picked_in_the_future(tables):
    phone = await opened(tables, SEASON)
    await phone.tap("All time", "New season")
    await phone.type("Winter", "change")
    words, last = phone.ui.words, (date.today().replace(day=1) + timedelta(45)).replace(day=20)
    await phone.tap([key for name, key in phone.buttons() if name == words("date.pick")][1])
    await phone.tap(words("date.next-month"), full_day(words, last).replace("\xa0", " "), "Save")
    assert load_seasons(tables.store) == [Season("Winter", date.today(), last)]


@pytest.mark.parametrize("query", ["season=gone", "evening=999", "evening=x", "by=luck", "period=never"])
async def test_a_choice_that_is_gone_shows_all_time(tables, query):
    assert "9 games · All time" in (await opened(tables, SEASON, f"/standings?{query}")).text()


async def test_the_screen_follows_a_deletion_on_another_phone(tables):
    phone = await opened(tables, SEASON)
    await tables.delete(1)
    assert "1. Ines · Wins 4 · Games 7" in phone.text()


async def test_the_race_counts_wins_in_order_of_date_once_there_is_one(tables):
    phone = await opened(tables, SEASON, "/standings?game=yahtzee")
    assert "The race" not in phone.text()
    restore(tables.store, result("yahtzee", "2026-06-01", Ines=200, Otto=200))
    phone.ui.navigation.redraw()
    # The undated game comes first. The game of 1 January in Japan began before that of 31 December in California.
    race = [(line.name, line.wins) for line in phone.screen.race[:2]]
    assert race == [("Ines", [0, 0, 1, 2, 2, 3]), ("Otto", [0, 1, 2, 2, 2, 3])] and "The race" in phone.text()
    await phone.tap("Places")
    assert "The race" not in phone.text()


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
    games = [result("points", f"2026-01-0{day}", "title: <i>&", **{"<b>{x}": 9, "سارا": 9}) for day in (1, 2, 3)]
    phone = await opened(tables, "".join(games), language=language)
    await phone.tap(phone.ui.words("key.share"), phone.ui.words("share.picture"))
    (file,) = next(arguments["files"] for name, arguments in phone.wire.calls if name == "share_files")
    picture = ElementTree.fromstring(file.data)
    said = "".join(picture.itertext())
    assert (said.count("<b>{x}"), said.count("سارا"), said.count("<i>&")) == (2, 2, 1)
    assert picture.findall("{*}polyline")
