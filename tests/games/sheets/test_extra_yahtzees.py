"""Extra Yahtzees and turn order on the sheet's screen."""

import pytest

from scorekeeper.games.sheets.rules.state import Extras
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.language.words import ENGLISH
from tests.games.playing import play
from tests.ui.shortcuts import at_game, party


def totals(phone):
    return phone.screen.table.position.game.state.totals


async def test_a_game_by_points_earns_its_extras(tables):
    phone = await at_game(tables, "yahtzee", "A: yahtzee=50; B: ones=1")
    await phone.tap("Anna, Sixes", "Sixes 30")
    assert totals(phone) == (180, 1)
    await phone.tap("Anna, Full house", "Five alike", "Full house 25, 5 of face 6")
    assert totals(phone) == (305, 1)


async def test_the_row_takes_a_tick_after_the_end_and_gives_it_back(tables):
    rest = "; ".join(f"A: {row}=0; B: {row}=0" for row in Yahtzee().rows[:-2])
    phone = await at_game(tables, "yahtzee", f"A: yahtzee=50 chance=6; B: yahtzee=50 chance=20; {rest}")
    await phone.tap("The sheet", "Anna, Extra Yahtzees", "Anna, Extra Yahtzees")
    assert totals(phone) == (256, 70) and "Anna wins" in phone.text()
    await phone.tap("Menu", "Undo")
    assert totals(phone) == (156, 70)
    await phone.tap("Take an extra Yahtzee from Anna", "Save")
    assert totals(phone) == (56, 70) and "Boris wins" in phone.text()


async def test_a_tick_without_a_first_yahtzee_is_refused_aloud(tables):
    phone = await at_game(tables, "yahtzee")
    await phone.tap("Boris, Extra Yahtzees")
    assert totals(phone) == (0, 0) and "only after 50 in the Yahtzee row" in phone.text()


async def test_a_waiting_guest_leaves_the_movers_dice_alone(tables):
    table, _, anna, boris = await party(tables, "yahtzee")
    await anna.tap("Face 5", "Face 5")
    await boris.tap(*["Face 1"] * 5)
    assert "It is not your move" in boris.text()
    assert (table.position_of(0).draft.faces, table.position_of(1).draft) == ((5, 5), None)


@pytest.mark.parametrize(
    ("script", "reason"),
    [("A: yahtzee@1=50", "has a Yahtzee in every column"), ("A: yahtzee@1=50 yahtzee@2=0", "has a 0 in the Yahtzee")],
)
def test_with_several_columns_the_refusal_names_the_true_reason(script, reason):
    game = play("yahtzee columns=3 multiply=yes", script)
    assert reason in ENGLISH.refusal(game.rules.refusal(game.state, Extras(0, 100)))
