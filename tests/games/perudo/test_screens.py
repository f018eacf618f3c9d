from scorekeeper.core.game import Record
from scorekeeper.core.registry import GameName
from scorekeeper.features.review.luck_and_skill import review
from scorekeeper.features.statistics.player_results import tallies
from scorekeeper.live import news
from scorekeeper.live.table import CoachLevel
from scorekeeper.store.games.stored import add_game
from tests.games.playing import entries, play
from tests.ui.shortcuts import at_game, party
from tests.ui.stand_in import StandIn, settled


def entered(phone):
    return phone.screen.table.position.game.entries


async def test_a_double_tap_costs_one_die(tables):
    phone = await at_game(tables, "perudo")
    key = phone.button("Boris loses")
    await phone.send(key, "click", [1000.0, 250.0, 700.0])
    await phone.send(key, "click", [1150.0, 252.0, 701.0])
    assert entered(phone) == entries("B: =-1")
    assert "Boris opens" in phone.text() and "9 dice on the table" in phone.text()


async def test_an_exact_call_is_one_step_further_and_lasts_one_round(tables):
    phone = await at_game(tables, "perudo", "B: =-1")
    await phone.tap("Exact call", "Anna: has all dice")
    assert "can’t gain another" in phone.text()
    await phone.tap("Boris gains")
    await phone.keys("1", "E", "1")
    assert entered(phone) == entries("B: =-1 =1; A: =-1 =1")
    assert "Exact" not in (await at_game(tables, "perudo exact=no")).text()


async def test_the_wrong_name_is_corrected_and_a_round_entered_twice_is_removed(tables):
    phone = await at_game(tables, "perudo", "A: =-1; B: =-1 =-1")
    await phone.tap(
        "Menu", "Turn by turn", "Anna, round 1", "Correct", "Boris loses", "Save", "Boris, round 2", "Remove", "Save"
    )
    assert entered(phone) == entries("B: =-1 =-1")


async def test_a_guest_enters_their_own_loss_whoever_opened(tables, monkeypatch):
    monkeypatch.setattr(news, "AT_ONCE_SECONDS", 0)
    table, owner, _, boris = await party(tables, "perudo dice=2")
    assert "Anna loses" not in boris.text()
    await boris.tap("Boris loses")
    await settled()
    assert table.position.game.entries == entries("B: =-1") and "Palifico: ones" in owner.text()


async def test_the_dice_that_you_hold_give_the_odds_and_go_nowhere_else(tables):
    table, owner, anna, boris = await party(tables, "perudo dice=2")
    assert "My odds" not in anna.text()
    await table.set_coach(CoachLevel.ODDS)
    await settled()
    stored = list(tables.store.db.conn.iterdump())
    await anna.tap("My odds", "Face 4", "Face 2", "Undo", "Face 1", "Face 6", "One die more")
    # Of four unseen dice, one more 4 or 1 is needed; or two more 1s.
    assert "At least 3 of face 4: 80%" in anna.text() and "At least 3 of face 1: 13%" in anna.text()
    await settled()
    assert stored == list(tables.store.db.conn.iterdump())
    assert not any("Dice 4" in phone.text() or "At least" in phone.text() for phone in (owner, boris))
    assert "Dice 4, 1" in anna.text()
    await owner.tap("Clara loses")
    await settled()
    await anna.tap("My odds")
    assert "Dice 4" not in anna.text() and "At least 1 of face 4: 60%" in anna.text()  # palifico, with five unseen


async def test_statistics_have_wins_but_no_totals(tables):
    for script in ("A: =-1", "A: =-1", "*: ends", "A: leaves"):
        game_id = add_game(tables.store, Record(play("perudo dice=1", script)))
    assert tallies(tables.store, 2) == {GameName("perudo"): (4, 2)}
    phone = await StandIn.open(tables, "/players/2/perudo")
    assert "100%" in phone.text() and "Average" not in phone.text() and "Best" not in phone.text()
    await phone.ui.navigation.go(f"/game/{game_id}")
    assert "No winner" in phone.text()


async def test_the_review_charts_everyones_dice_round_by_round():
    found = await review(play("perudo dice=2", "A: =-1; B: =-1; A: =-1"))
    assert found.lines == [[2, 1, 1, 0], [2, 2, 1, 1]]
