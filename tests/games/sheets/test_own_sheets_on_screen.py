"""Free rows, six dice, a fixed order and adjustments, tapped on a stand-in phone."""

import pytest

from scorekeeper.core.entries import Adjust
from scorekeeper.family.screen.tile import Role
from tests.games.playing import NAMES, entries, rules
from tests.ui.shortcuts import at_game, entered, every_throw, faces, totals
from tests.ui.stand_in import StandIn


async def test_a_free_row_is_typed_by_touch_or_by_keyboard(tables):
    phone = await at_game(tables, "yatzy rows=own")
    await phone.tap("Row Side bet")
    assert "Face 1" not in phone.text() and "All the dice" not in phone.text()
    await phone.tap("Digit 9", "Digit 9", "Digit 9", *faces("12345"), "Boris, Side bet")
    await phone.keys("4", "7", "Backspace", "2", "Enter")
    assert totals(phone) == (999, 42)


async def test_a_row_that_pays_all_its_dice_takes_only_sums_that_dice_give(tables):
    phone = await at_game(tables, "yatzy rows=own")
    await phone.tap("Row <b>{x} 1", "Digit 3", "Digit 1")
    assert not entered(phone)
    await phone.tap("Digit 0")
    assert totals(phone) == (30, 0)


async def test_a_long_name_is_cut_only_for_the_eye(tables):
    phone = await at_game(tables, "yatzy rows=own", size=(320, 568))
    (tile,) = (tile for tile in phone.screen.layout.body.tiles if tile.name == "Row Longest name that may be")
    assert tile.runs[0].text.startswith("Longest") and tile.runs[0].text.endswith("…")


async def test_only_the_due_row_is_offered_from_the_top(tables):
    phone = await at_game(tables, "yatzy order=down", "A: ones=1; B: ones=2")
    await phone.tap(*faces("22555"))
    assert [tile.name for tile in phone.screen.layout.keys.tiles if tile.role is Role.SCORE] == ["Twos 4"]
    body = phone.screen.layout.body
    assert body.tile("cell-0-twos").name == "Twos 4" and not body.tile("cell-0-fives").runs


@pytest.mark.parametrize("size", [(320, 568), (360, 740), (390, 844), (568, 320)])
async def test_each_of_six_dice_is_wide_enough_to_keep(tables, size):
    game_id = await tables.start(rules("maxi-yatzy"), NAMES[:2], every_throw=True)
    phone = await StandIn.open(tables, f"/game/{game_id}", size)
    await phone.tap(*faces("123456"))
    assert min(round(phone.screen.layout.keys.tile(f"slot-{index}").rect.width) for index in range(6)) >= 32


async def test_throws_without_a_limit(tables):
    phone = await every_throw(tables, "maxi-yatzy save-throws=yes")
    await phone.tap(*faces("666661"), *["Not kept 6"] * 5, *faces("1234516"))
    assert "Throw 9" in phone.text()
    await phone.tap("Stop", "Maxi Yatzy 100")
    assert totals(phone) == (100, 0)


@pytest.mark.parametrize(("switch", "finished"), [([], False), (["First throw"], True)])
async def test_a_served_generala_is_told_from_a_later_one(tables, switch, finished):
    phone = await at_game(tables, "generala")
    await phone.tap(*faces("44444"), *switch, "Generala 50")
    assert (totals(phone), phone.screen.table.position.game.state.finished) == ((50, 0), finished)


async def test_nothing_is_asked_where_the_first_throw_changes_nothing(tables):
    phone = await at_game(tables, "generala served-wins=no")
    assert "bonus" not in phone.text()
    await phone.tap("Row Generala", "All the dice", *faces("44444"))
    assert entered(phone) == entries("A: ?44444 generala")


async def test_adjustments_have_a_line_once_there_are_any(tables):
    phone = await at_game(tables, "poker", "A: pair=12")
    assert "Adjustments" not in phone.text()
    await phone.screen.table.submit(lambda position: position.entering_with_draft(Adjust(0, -50)))
    assert "Anna, Adjustments, −50" in phone.text() and phone.button("Anna −38")
