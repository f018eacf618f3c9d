import re
from itertools import product

import flet as ft
import pytest

from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.sharing.views import GamesToSend
from scorekeeper.features.statistics.rivalry import sign_test
from scorekeeper.language.words import LANGUAGES
from tests.features.statistics.season import HEARTS, SEASON, result
from tests.ui.stand_in import StandIn


async def compared(tables, *games, **phone):
    """The page of the first two players of the first game."""
    restore(tables.store, "".join(games))
    return await StandIn.open(tables, "/players/1/and/2", **phone)


def day(number):
    return f"2026-01-{number:02}"


def test_the_sign_test_is_what_counting_every_series_of_games_gives():
    for games in range(10):
        leads = [abs(sum(series)) for series in product((1, -1), repeat=games)]
        for wins in range(games + 1):
            as_far_apart = sum(lead >= abs(2 * wins - games) for lead in leads)
            assert sign_test(wins, games - wins) == as_far_apart / len(leads)
    assert (sign_test(5000, 0), round(sign_test(2570, 2430), 3)) == (0, 0.049)


@pytest.mark.parametrize(
    ("wins", "losses", "draws", "said"),
    [
        (26, 15, 0, "about 1 time in 9. Too close to call."),
        (5, 0, 3, "about 1 time in 16. Too few games to tell."),
        (0, 6, 0, "about 1 time in 32. B probably plays better."),
        (11, 0, 0, "less than 1 time in 1000. That is hardly luck: A plays better."),
        (4, 3, 0, "more often than not. Too close to call."),
        (0, 0, 2, "Nobody leads"),
    ],
)
async def test_whether_the_lead_could_be_luck(tables, wins, losses, draws, said):
    totals = [90] * losses + [100] * draws + [110] * wins
    phone = await compared(tables, *(result("yatzy", None, f"id: {at}", A=one, B=100) for at, one in enumerate(totals)))
    assert f"Head to head · A {wins} · B {losses}" in phone.text() and said in phone.text()


async def test_draws_larger_tables_and_named_winners(tables):
    phone = await compared(
        tables,
        result("yatzy", day(1), A=200, B=150),
        result("yatzy", day(2), A=180, B=100, C=300),
        result("yatzy", day(3), A=190, B=190),
        result("yatzy", day(4), A=230, B=220),
        result("yatzy", day(5), A=250, B=140) + "*: winner = B\n",
        f"game: yatzy\nplayers: A, B\ndate: {day(6)}\n*: winner = B\n",
        result("yatzy", day(7), A=370, C=10),
        f"game: yatzy\nplayers: A, B\ndate: {day(8)}\nA: chance = 20\n",
    )
    for said in [
        "Yatzy · 6 games",
        "Head to head · A 3 · B 2",
        "1 draw",
        "Last five · A, Draw, A, B, B",
        "Average · A 210.0 · B 160.0",
        "Best · A 250 · B 220",
        "Biggest win, by · A 80 · B —",
        "Longest run · A 2 · B 2",
        "Current run · A — · B 2",
        "has no scores",
    ]:
        assert said in phone.text()
    await phone.tap("Send our games to B")
    assert sorted(phone.ui.kept(GamesToSend).ids) == [1, 2, 3, 4, 5, 6]


async def test_totals_are_compared_in_one_game_and_follow_it_where_the_lowest_wins(tables):
    hearts = [result("points", day(1), *HEARTS, A=30, B=104), result("points", day(2), *HEARTS, A=101, B=55)]
    phone = await compared(tables, *hearts, result("pig", day(3), A=100, B=0))
    assert "A 2 · B 1" in phone.text() and "Average" not in phone.text() and "Choose one game" in phone.text()
    await phone.tap("All games", "Hearts")
    assert "Best · A 30 · B 55" in phone.text() and "Biggest win, by · A 74 · B 46" in phone.text()
    await phone.tap("All time", "Today", "Show all games")
    assert "So far · A, B, A" in phone.text()


async def test_two_taps_in_the_standings_or_one_on_a_player_s_page_open_it(tables):
    restore(tables.store, SEASON)
    phone = await StandIn.open(tables, "/standings?game=yahtzee")
    await phone.tap("3. Mia")
    assert "Mia and who?" in phone.text()
    await phone.tap("3. Mia", "2. Otto", "1. Ines")
    assert "Otto and Ines Yahtzee · 3 games" in phone.text()
    await phone.ui.navigation.go("/players/1/yahtzee")
    await phone.tap("Otto")
    assert "Ines and Otto Yahtzee · 3 games" in phone.text()


async def test_a_name_too_long_for_its_place_is_shortened_and_not_broken(tables):
    phone = await compared(tables, result("pig", None, Konstantinopolskaya=100, B=0), size=(320, 568))
    for route in ("/players/1/and/2", "/standings"):
        await phone.ui.navigation.go(route)
        shown = [one.value for one in phone.controls() if isinstance(one, ft.Text)]
        assert "Konstantinopolskaya" not in shown and any(re.fullmatch(r"Kon\w*…", one) for one in shown)


async def test_two_who_never_met_and_one_against_themselves(tables):
    phone = await compared(tables, result("pig", None, A=100), result("pig", None, B=100))
    assert "A and B have not finished a game together" in phone.text()
    await phone.ui.navigation.go("/players/1/and/1")
    assert type(phone.screen).__name__ == "ProblemScreen"


@pytest.mark.parametrize("language", LANGUAGES)
async def test_names_stay_text_in_every_language(tables, language):
    games = [result("pig", day(number), **{"<b>{x}": 100, "سارا": 3}) for number in range(1, 8)]
    phone = await compared(tables, *games, language=language)
    assert phone.ui.words("rivals.luck.likely", name="<b>{x}") in phone.text()


async def test_long_names_are_shortened_in_the_title(tables):
    totals = {"Alexandra Konstantinovna": 200, "Viacheslav Vladimirovich": 100}
    phone = await compared(tables, result("yatzy", None, **totals))
    assert "Alexandra K. and Viacheslav V." in phone.text()
