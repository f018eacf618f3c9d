"""A cell is corrected in place, and nothing is written before Save."""

import pytest

from tests.games.playing import entries
from tests.ui.shortcuts import at_game, entered, faces, party, totals
from tests.ui.stand_in import settled

LATER = "B: ones=0; A: twos=0"


@pytest.mark.parametrize("turn", ["A: ?66134 pair hold", "A: pair=12"])
async def test_a_forgotten_first_throw_takes_the_cell_the_switch_and_save(tables, turn):
    phone = await at_game(tables, "poker", f"{turn}; {LATER}")
    await phone.tap("Anna, Pair, 12", "First throw")
    assert "Turn 1: Pair 12 → 24" in phone.text().replace("\xa0", " ") and totals(phone) == (12, 0)
    assert "Anna, Twos, 0" in phone.text() and "Anna, Pair, 24" in phone.text()
    await phone.tap("Save")
    assert totals(phone) == (24, 0) and phone.screen.view.mode is None


async def test_a_die_is_replaced_and_undo_goes_back_a_tap_at_a_time(tables):
    script = f"A: ?66134 pair hold; {LATER}"
    phone = await at_game(tables, "poker", script)
    await phone.tap("Anna, Pair, 12", "Die 6", "Face 4")
    assert phone.screen.view.mode.new_turn.throws == ((4, 6, 1, 3, 4),)
    await phone.tap("Undo", "Face 3", "Save")
    assert entered(phone) == entries(script.replace("66134", "36134"))
    await phone.tap("Anna, Pair, 6", "Die 1", "Undo", "Undo")
    assert phone.screen.view.mode is None and totals(phone) == (6, 0)


async def test_cancel_changes_nothing_and_keeps_the_half_entered_turn(tables):
    phone = await at_game(tables, "poker", f"A: pair=12; {LATER}")
    await phone.tap(*faces("12"), "Anna, Pair, 12", "Change the score", "Pair 4", "Cancel")
    assert totals(phone) == (12, 0) and phone.screen.actions.pad.dice == (1, 2)


async def test_another_cell_opens_only_while_nothing_is_changed(tables):
    phone = await at_game(tables, "poker", "A: pair=12; B: pair=4")
    await phone.tap("Anna, Pair", "Boris, Pair", "First throw", "Anna, Pair")
    assert phone.screen.view.refusal.code == "correction-waits"
    await phone.tap("Save")
    assert totals(phone) == (12, 8)


@pytest.mark.parametrize(
    ("taps", "after"),
    [
        (("Die 2", "Face 6"), "66134 [66] 651 [665] 63 chance"),
        (("Die 5", "Face 4"), "66134 [66] 641 [664] 23 chance"),
        (("Die 6", "Face 1"), "16134 [16] 651 [165] 23 chance"),
        (("Enter again", *faces("12345"), "Stop", "Large straight"), "12345 large-straight"),
    ],
)
async def test_a_turn_of_several_throws_keeps_them(tables, taps, after):
    phone = await at_game(tables, "yahtzee", "A: 66134 [66] 651 [665] 23 chance")
    await phone.tap("Anna, Chance", *taps, "Save")
    assert entered(phone) == entries(f"A: {after}")


async def test_a_correction_that_would_drop_later_turns_shows_them_first(tables):
    phone = await at_game(tables, "generala", "A: ?33333 generala; B: ones=1")
    await phone.tap("Anna, Generala", "First throw", "Save")
    assert totals(phone) == (50, 1) and "Boris, turn 1" in phone.text()
    await phone.tap("Save, and drop 1")
    assert totals(phone) == (50, 0) and phone.screen.table.position.game.state.finished


async def test_a_correction_keeps_what_a_guest_enters_meanwhile(tables):
    _, owner, _, boris = await party(tables, "poker", "A: pair=12")
    await owner.tap("Anna, Pair", "First throw")
    await boris.tap("Row Pair", "Pair 4")
    await settled()
    await owner.tap("Save")
    assert totals(owner) == (24, 4, 0)


async def test_other_row_shows_what_the_dice_would_score_there(tables):
    phone = await at_game(tables, "poker", "A: ?66554 pair hold")
    await phone.tap("Anna, Pair", "Other row")
    key = phone.screen.layout.panel.tile("move-two-pairs")
    assert (key.runs[0].text, key.skin.fill) == ("22", phone.ui.palette.felt)


async def test_the_list_of_other_rows_closes_without_ending_the_correction(tables):
    phone = await at_game(tables, "poker", "A: ?66554 pair hold")
    await phone.tap("Anna, Pair", "Other row")
    assert "Close" not in dict(phone.buttons())
    await phone.tap("Same row")
    assert {"Cancel", "Other row", "Save"} <= dict(phone.buttons()).keys()


async def test_back_closes_a_correction_on_a_finished_sheet_and_then_leaves(tables):
    phone = await at_game(tables, "poker", "A: pair=12; B: pair=4; *: ends")
    await phone.tap("The sheet", "Anna, Pair, 12", "First throw", "Back")
    assert "Save" not in dict(phone.buttons())
    assert "Anna, Pair, 12" in phone.text()
    await phone.tap("Back")
    assert "Play again" in phone.text()


async def test_a_finished_game_is_corrected_on_its_sheet(tables):
    phone = await at_game(tables, "poker", "A: pair=12; B: pair=4; *: ends")
    await phone.tap("The sheet")
    await phone.tap("Anna, Pair, 12", "First throw")
    assert "Boris, Pair, 4" in phone.text()
    await phone.tap("Save")
    assert totals(phone) == (24, 4)
