"""Thousand's fines on screen."""

from scorekeeper.core.game import Record
from scorekeeper.store.games.stored import add_game
from tests.games.playing import play
from tests.ui.shortcuts import party
from tests.ui.stand_in import StandIn


async def test_a_fine_reaches_guests_and_the_big_screen_and_undo_takes_it_back(tables):
    table, owner, anna, _ = await party(tables, "thousand", "A: =210")
    television = await StandIn.open(tables, f"/game/{table.id}/tv")
    assert "in a pit, needs 90" in television.text()
    await owner.keys(*"23456", *"52246", "Enter")
    assert all("Anna: overtaken by Boris, −50" in phone.text() for phone in (owner, anna, television))
    await owner.keys("Backspace")
    assert table.position.game.state.totals == (210, 0, 0)
    assert "overtaken" not in anna.text()


async def test_a_fine_in_the_turn_list_leads_to_the_turn_that_caused_it(tables):
    game_id = add_game(tables.store, Record(play("thousand", "A: =100; B: =150")))
    phone = await StandIn.open(tables, f"/game/{game_id}/turns")
    await phone.tap("Anna: overtaken by Boris", "Correct")
    await phone.keys("P", *"60", "Enter")
    assert "Anna’s total: 50 → 100" in phone.text()
