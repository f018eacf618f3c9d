"""What the screens say while a mistake is mended."""

import pytest

from scorekeeper.core.entries import End
from scorekeeper.games.sheets.rules.state import Extras
from tests.games.playing import entries, play
from tests.ui.shortcuts import showing


async def test_the_preview_names_the_turn_that_will_be_lost(tables):
    phone = await showing(
        tables, play("zonk min-hold=0 min-first=500", "A: =500; B: =600; A: =200; B: =1000"), "/turns"
    )
    await phone.tap("Anna, turn 1", "Correct", *(f"Face {face}" for face in "223346"))
    assert "One turn becomes a lost turn:\nAnna, turn 2" in phone.text() and "dropped" not in phone.text()
    await phone.tap("Save")
    assert phone.screen.table.position.game.state.totals == (0, 1600)


async def test_a_tap_on_a_seated_name_offers_to_stand_them_up(tables):
    phone = await showing(tables, play("skunk throws=shared", "*: 34; A: hold; *: 55"))
    await phone.tap("Anna", "Stand up again")
    assert "Anna stands again, with 17 at stake" in phone.text()
    await phone.tap("Save")
    assert phone.screen.table.position.game.entries == entries("*: 34 55")


@pytest.mark.parametrize("cut", ["A: leaves", "*: ends"])
async def test_big_pigs_banked_25_show_in_a_turn_that_can_be_corrected(tables, cut):
    phone = await showing(tables, play("big-pig", f"A: 11 34; {cut}"), "/turns")
    assert "Anna, unfinished turn · +25" in phone.text()
    await phone.tap("Anna, unfinished turn", "Correct", "Face 1", "Face 2", "Save")
    assert phone.screen.table.position.game.entries == entries(f"A: 12; {cut}")


async def test_extras_without_dice_are_listed_and_go_with_their_yahtzee(tables):
    game = play("yahtzee", "A: yahtzee=50; B: chance=20").play(End(), Extras(0, 100))
    phone = await showing(tables, game, "/turns")
    assert "Anna: 100 for extra Yahtzees" in phone.text()
    await phone.tap("Anna, turn 1", "Other row", "Move to Chance", "Digit 1", "Digit 6", "Save")
    assert "One later entry is dropped:\nAnna: 100 for extra Yahtzees. The Yahtzee row would not" in phone.text()
    await phone.tap("Save, and drop 1")
    assert phone.screen.table.position.game.state.totals == (16, 20)
