"""Sheets with several columns, tapped on a stand-in phone."""

from scorekeeper.core.game import Record
from scorekeeper.store.games.stored import add_game
from tests.games.playing import NAMES, entries, play
from tests.ui.shortcuts import at_game, entered, every_throw, faces, totals
from tests.ui.stand_in import StandIn

TRIPLE = "yahtzee columns=3 multiply=yes"


async def test_a_row_asks_for_its_column_unless_only_one_is_open(tables):
    phone = await at_game(tables, TRIPLE)
    await phone.tap(*faces("22555"), "Row Full house")
    assert not entered(phone) and "which column?" in phone.text().lower()
    await phone.tap("Row Chance", "Chance 19, column ×3")
    assert entered(phone) == entries("A: ?22555 chance@3") and totals(phone) == (57, 0)

    phone = await at_game(tables, TRIPLE, "A: chance@1=5; B: ones=1; A: chance@3=5; B: ones=1")
    await phone.tap(*faces("22555"), "Chance 19, column ×2")
    assert entered(phone)[4:] == entries("A: ?22555 chance@2")


async def test_a_cell_needs_no_further_tap(tables):
    phone = await at_game(tables, TRIPLE)
    await phone.tap(*faces("22555"), "Full house 25, column ×2")
    await phone.tap("Boris, Chance, empty, column ×3", "Digit 2", "Digit 0")
    await phone.tap("Row Ones", "Column ×1", "Ones 2")
    assert entered(phone) == entries("A: ?22555 full-house@2; B: chance@3=20; A: ones@1=2")


async def test_the_first_throw_is_asked_with_the_column(tables):
    phone = await at_game(tables, "poker columns=2")
    await phone.tap(*faces("22555"), "First throw", "Row Full house", "Full house 38, column 2")
    assert entered(phone) == entries("A: 22555 full-house@2")


async def test_every_throw_announces_a_row_and_its_column(tables):
    phone = await every_throw(tables, "poker columns=2")
    await phone.tap(*faces("22555"), "Row Poker", "Announce Poker, column 2", *faces("55"))
    await phone.tap("Stop")
    await phone.tap(*faces("12346"), "Boris, Pair, empty, column 1")
    assert entered(phone) == entries("A: 22555 poker@2 [555] 55 hold; B: 12346 pair@1")


async def test_every_throw_ends_on_a_row_and_its_column(tables):
    phone = await every_throw(tables, TRIPLE)
    await phone.tap(*faces("22555"), "Row Full house", "Undo")
    assert "Throw 2 of 3" in phone.text()
    await phone.tap("Row Full house", "Full house 25, column ×3")
    assert entered(phone) == entries("A: 22555 full-house@3")


async def test_another_players_turn_is_seen_and_moved_to_another_column(tables):
    phone = await at_game(tables, TRIPLE, "A: chance@1=20; B: ones@1=1; A: chance@2=10", (320, 568))
    assert "Anna, Chance" not in phone.text()
    await phone.tap("Anna 40")
    assert phone.screen.table.position.draft is None
    await phone.tap("Anna, Chance, 20, column ×1", "Other row", "Column ×3", "Move to Chance, column ×3")
    assert "Anna, Chance, 20, column ×3" in phone.text() and "Anna, Chance, empty, column ×1" in phone.text()
    await phone.tap("Save")
    assert entered(phone) == entries("A: chance@3=20; B: ones@1=1; A: chance@2=10")


async def test_a_correction_shows_the_columns_that_it_changes(tables):
    phone = await at_game(tables, TRIPLE, "A: chance@1=20", (320, 568))
    await phone.tap("Anna 20", "Anna, Chance, 20", "Change the score", "Digit 2", "Digit 1")
    assert "Anna, Chance, 21, column ×1" in phone.text()


async def test_each_column_adds_up_in_sight(tables):
    phone = await at_game(tables, f"{TRIPLE} upper-goal=20", "A: sixes@2=24; B: ones=1")
    for shown in (
        "Upper, 24, Bonus +35, column ×2",
        "Column total, 118, column ×2",
        "Upper, 0, 20 to go, column ×1",
    ):
        assert f"Anna, {shown}" in phone.text()


async def test_every_player_can_be_reached_on_a_narrow_phone(tables):
    game_id = add_game(tables.store, Record(play("poker columns=6", "E: sum@6=17", players=5)))
    phone = await StandIn.open(tables, f"/game/{game_id}", (300, 568))
    await phone.tap("Emil 17")
    assert "Sum, 17, column 6" in phone.text()


async def test_a_wide_screen_shows_everyones_columns(tables):
    phone = await at_game(tables, TRIPLE, size=(1024, 768))
    assert all(f"{name}, Ones, empty, column ×3" in phone.text() for name in NAMES[:2])


async def test_a_correction_can_be_cancelled_while_its_columns_are_listed(tables):
    phone = await at_game(tables, TRIPLE, "A: chance@1=20; B: ones@1=1")
    await phone.tap("Anna, Chance, 20", "Other row", "Column ×2", "Cancel")
    assert phone.screen.view.mode is None
