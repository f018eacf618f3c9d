import pytest

import scorekeeper
from scorekeeper.core.entries import Adjust
from scorekeeper.core.game import Record
from scorekeeper.live import news
from scorekeeper.store.games.stored import add_game
from tests.games.playing import entries, play
from tests.ui.shortcuts import at_game, party
from tests.ui.stand_in import StandIn, settled


def game_on(phone):
    return phone.screen.table.position.game


async def test_the_minus_comes_before_or_after_the_digits_by_touch_or_keyboard(tables):
    phone = await at_game(tables, "points")
    await phone.tap("Minus", "Score")
    assert "No number is typed" in phone.text()
    await phone.tap("Digit 1", "Digit 2", "Score −12, makes −12")
    await phone.keys("7", "-", "Enter", "-", "3", "-", "9", "Backspace", "Enter")
    assert game_on(phone).entries == entries("A: =-12; B: =-7; A: =3")


async def test_a_number_typed_for_the_wrong_player_moves_to_the_right_one(tables):
    phone = await at_game(tables, "points")
    await phone.tap("Digit 4", "Boris 0", "Score")
    assert (game_on(phone).entries, game_on(phone).to_move) == (entries("B: =4"), (0,))


async def test_a_score_is_corrected_or_removed(tables):
    phone = await at_game(tables, "points", "A: =5; B: =6; A: =7")
    await phone.tap("Anna, round 1", "Correct", "Boris 6")
    assert "for one player only" in phone.text()
    await phone.tap("Minus", "Digit 2", "Score", "Save", "Boris, round 1", "Remove", "Save")
    assert game_on(phone).entries == entries("A: =-2 =7")


async def test_finishing_asks_only_in_the_middle_of_a_round(tables):
    phone = await at_game(tables, "points", "A: =5")
    await phone.tap("Finish")
    assert not game_on(phone).state.finished
    await phone.tap("Finish anyway", "Undo", "Digit 1", "Score", "Finish")
    assert "Anna wins" in phone.text() and "early" not in phone.text()
    assert "Finish" not in (await at_game(tables, "points rounds=3")).text()


async def test_a_latecomer_catches_up_with_one_tap(tables):
    phone = await at_game(tables, "points", "A: =1 =1 =1; B: =2 =2 =2; C: joins")
    await phone.tap("Write 0 for 3 missed rounds")
    assert game_on(phone).state.is_level and "missed" not in phone.text()


async def test_every_round_and_player_of_a_long_game_can_be_reached(tables):
    script = ";".join(f"{seat}: ={number}" for number in range(1, 24) for seat in "ABCDE")
    phone = await StandIn.open(
        tables, f"/game/{add_game(tables.store, Record(play('points', script, players=5)))}", (320, 568)
    )
    assert "Anna, round 23, 23" in phone.text() and "round 20" not in phone.text()
    assert phone.screen.layout.head.tile("before").runs[0].text == "← 11–20"  # or it would read as this page's title
    await phone.tap("Rounds 11–20", "Rounds 1–10", "Show later seats", "Emil, round 2, 2", "Correct")
    await phone.tap("Digit 9", "Score", "Save", "Digit 1")
    assert game_on(phone).state.totals[3:] == (276, 283) and "Anna, round 23, 23" in phone.text()


async def test_an_adjustment_has_a_line_of_its_own_and_is_corrected_there(tables):
    game = play("points", "A: =5").play(Adjust(1, -50))
    phone = await StandIn.open(tables, f"/game/{add_game(tables.store, Record(game))}")
    await phone.tap("Boris: adjusted by −50", phone.ui.words("adjust.remove"))
    assert game_on(phone).state.totals == (5, 0)


async def test_guests_enter_a_round_in_any_order_but_do_not_run_ahead(tables, monkeypatch):
    monkeypatch.setattr(news, "AT_ONCE_SECONDS", 0)
    table, _, anna, boris = await party(tables, "points")
    await anna.tap("Digit 1")
    await boris.tap("Digit 2", "Score", "Digit 3")
    assert "It is not your move" in boris.text() and "Finish" not in boris.text()
    await settled()
    await anna.tap("Score")
    assert table.position.game.entries == entries("B: =2; A: =1")


async def test_set_up_remembers_each_titles_rules_and_needs_none(tables):
    phone = await StandIn.open(tables, "/new/points")
    await phone.type("Anna, Boris")
    await phone.tap("Name the game")
    await phone.type("Golf")
    await phone.tap("House rules", "The winning total", "Lowest", "Start")
    assert (game_on(phone).rules.title, game_on(phone).rules.lowest_wins) == ("Golf", True)
    await phone.ui.navigation.go("/new/points")
    await phone.tap("House rules")
    assert "No target" in phone.text() and "Final dice" not in phone.text()
    await phone.tap("Start", "Menu")
    assert (game_on(phone).rules.title, game_on(phone).rules.lowest_wins) == ("", False)
    assert "Coach" not in phone.text() and "throw" not in phone.text()
    await phone.tap("Close")
    await phone.ui.navigation.go("/new/points")
    await phone.tap("Golf", "Start")
    assert (game_on(phone).rules.title, game_on(phone).rules.lowest_wins) == ("Golf", True)


@pytest.fixture
def evenings(tables):
    games = [("Golf", "lowest", 20, 30), ("Skat", "highest", 1, 99), ("Golf", "lowest", 10, 30)]
    text = "".join(
        f"game: points\ntitle: {title}\nplayers: Anna, Boris\noption: wins = {wins}\ndate: 2020-01-0{day}\n"
        f"Anna: = {anna}\nBoris: = {boris}\n*: ends\n"
        for day, (title, wins, anna, boris) in enumerate(games, 1)
    )
    scorekeeper.import_games(text, db=tables.store.path)
    return tables


async def test_statistics_keep_titles_apart_and_know_that_the_lowest_wins(evenings):
    phone = await StandIn.open(evenings, "/players/1")
    assert "Skat" in phone.text()
    await phone.tap("Golf")
    shown = " ".join(phone.text().split())
    assert "Played 2 Won 2" in shown and "Best 10" in shown and "Lowest total: 10" in shown
    assert "Ahead 2 · Level 0 · Behind 0" in shown and "Best turn" not in shown


async def test_records_history_and_the_review_know_that_the_lowest_wins(evenings):
    phone = await StandIn.open(evenings, "/game/3/review")
    await settled()
    assert "Anna’s lowest total yet: 10 (was 20)" in phone.text() and "by 2 to 0" in phone.text()
    await phone.ui.navigation.go("/history")
    assert "Anna 10 · Boris 30" in phone.text() and "early" not in phone.text()
    await phone.ui.navigation.go("/dice")
    await phone.tap("All games")
    assert "Hog" in phone.text() and "Score pad" not in phone.text()


async def test_every_total_stays_in_sight_when_the_columns_do_not_all_fit(tables):
    phone = await at_game(tables, "points", "A: =7; E: =9", (320, 568), players=5)
    head = phone.screen.layout.head
    assert not head.tile("head-4")
    assert [head.tile(f"sum-{seat}").runs[0].text.split()[-1] for seat in range(5)] == ["7", "0", "0", "0", "9"]
