from datetime import datetime, timedelta, timezone

import pytest

from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.sharing.views import GamesToSend
from tests.features.statistics.season import result
from tests.ui.stand_in import StandIn

DAY = "2019-03-09 20:00"


async def history(tables, *games, **phone):
    restore(tables.store, "".join(games))
    return await StandIn.open(tables, "/history", **phone)


@pytest.mark.parametrize(
    ("game", "name", "shown"),
    [
        (
            result("pig", DAY, Anna=71, Boris=103),
            "Boris won Pig · Boris 103 · Anna 71",
            "🦊 Boris won Pig 🐸 Anna 71 103",
        ),
        (result("yatzy", DAY, A=200, B=90, C=200), "A and C tied at Yatzy · A 200 · C 200 · B 90", "🦊 B 90 200"),
        (result("yatzy", DAY, A=90, B=90, C=90), "3 players tied at Yatzy · A 90 · B 90 · C 90", "🐳 C 90 90"),
        (result("yatzy", DAY, Anna=200), "Yatzy · Anna 200", "Yatzy 🐸 Anna 200"),
        ("game: yatzy\nplayers: A, B\n*: winner = B\n", "B won Yatzy · A", "B won Yatzy 🐸 A"),
        ("game: pig\nplayers: A, B\nA: 1\nB: 6 hold\n", "Pig · A 0 · B 6 · In progress", "🦊 B 6 In progress · turn 2"),
        (result("pig", DAY, A=100, B=6, C=5, D=4, E=3, F=2, G=1), "A won Pig · A 100 · B 6", "E 3 …and 2 more 100"),
    ],
)
async def test_a_game_reads_winner_first_and_opens(tables, game, name, shown):
    phone = await history(tables, game)
    assert next(label for label, _ in phone.buttons() if label.startswith(name)).endswith(shown)
    await phone.tap(name)
    assert phone.ui.navigation.route == "/game/1"


async def test_an_evening_past_midnight_opens_its_own_standings_and_can_be_sent(tables):
    phone = await history(
        tables,
        result("pig", "2019-03-09 09:00", Zoe=100, Otto=1),
        result("pig", "2019-03-09 23:00", Ines=100, Otto=1),
        result("pig", "2019-03-10 00:30", Ines=2, Otto=100),
        result("pig", "2019-03-10 01:00", Ines=3, Otto=100),
    )
    await phone.tap("Saturday 9 March 2019 · 23:00. Wins: Otto 2, Ines 1")
    assert "1. Otto · Wins 2 · Games 3" in phone.text() and "Zoe" not in phone.text()
    await phone.tap("History", "Send these games: Saturday 9 March 2019 · 23:00")
    assert (phone.ui.navigation.route, phone.ui.kept(GamesToSend).ids) == ("/send", (2, 3, 4))


@pytest.mark.parametrize("games", [[], [result("pig", DAY, A=100, B=1)]])
async def test_games_can_be_received_whether_or_not_there_are_any(tables, games):
    phone = await (history(tables, *games) if games else StandIn.open(tables, "/history"))
    await phone.tap("Receive")
    assert phone.ui.navigation.route == "/receive"


async def test_two_evenings_of_one_day_are_told_apart(tables):
    phone = await history(tables, result("pig", "2019-03-09 09:00", A=100, B=1), result("pig", DAY, A=2, B=100))
    assert "2019 · 20:00. Wins: B 1" in phone.text() and "2019 · 09:00. Wins: A 1" in phone.text()


@pytest.mark.parametrize(("hours_ago", "is_tonight"), [(1, True), (7, False)])
async def test_an_evening_is_tonight_while_it_may_go_on(tables, hours_ago, is_tonight):
    began = datetime.now(timezone(timedelta(0))) - timedelta(hours=hours_ago)
    at_eight = began.astimezone(timezone(timedelta(hours=(20 - began.hour + 11) % 24 - 11)))
    phone = await history(tables, result("pig", at_eight.isoformat(timespec="minutes"), A=100, B=1))
    assert ("Tonight" in phone.text()) == is_tonight


async def test_search_and_filters_are_folded_away_until_asked_for(tables):
    phone = await history(tables, result("pig", DAY, Ines=100, Otto=1), result("pig", "2020-01-05", Ines=2, Otto=100))
    assert "All games" not in phone.text()
    await phone.tap("Search")
    await phone.type("2019", "change")
    assert "All games" in phone.text() and "Ines won" in phone.text() and "Otto won" not in phone.text()
    await phone.tap("Ines won")
    await phone.ui.navigation.back("/")
    assert phone.screen.search.value == "2019" and not phone.screen.search.autofocus
    await phone.tap("Close the search")
    assert "All games" not in phone.text() and "Otto won" in phone.text()
    await phone.tap("Search", "Close the search")
    assert "All games" not in phone.text()


async def test_long_names_stay_readable_on_a_small_phone_with_the_largest_text(tables):
    game = result("zonk", DAY, Alexandra=10250, Maximilian=8400, Bartholomew=300)
    phone = await history(tables, game, size=(320, 568), answers={"get": 1.5})
    assert phone.ui.text_scale == 1.5 and "🦊 Maximilian 8400" in phone.text()
