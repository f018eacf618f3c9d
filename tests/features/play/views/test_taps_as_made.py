"""A tap means what was under the finger when it landed, or it is refused aloud."""

import pytest

from scorekeeper.core.entries import Leave
from scorekeeper.live import news
from scorekeeper.store.people.edits import rename_player
from scorekeeper.store.people.players import all_players
from tests.games.playing import entries
from tests.ui.shortcuts import at_game, party
from tests.ui.slow import Stall, clock, stored, touch
from tests.ui.stand_in import StandIn, settled

SPOT = (200, 700)


@pytest.fixture(autouse=True)
def no_wait_after_another_phone(monkeypatch):
    monkeypatch.setattr(news, "AT_ONCE_SECONDS", 0)


async def test_taps_that_wait_for_a_slow_save_outlast_a_move_to_another_screen(tables):
    phone = await at_game(tables, "pig")
    async with Stall(tables) as stall:
        for index, name in enumerate(["Face 4", "Face 5", "Face 6", "Hold", "Back"]):
            await stall.tap(phone, name, 400 * index)
    assert stored(tables).entries == entries("A: 4 5 6 hold")
    assert phone.ui.navigation.route == "/" and "15" in phone.text()


async def test_they_outlast_the_browsers_own_back_too(tables):
    phone = await at_game(tables, "pig")
    table = phone.screen.table
    async with Stall(tables) as stall:
        for index, name in enumerate(["Face 4", "Face 5", "Hold", "Undo", "Points"]):
            await stall.tap(phone, name, 400 * index)
        await phone.send(phone.page, "route_change", {"route": "/settings"})
    assert stored(tables).entries == entries("A: 4 5")
    assert "has begun" in phone.text() or "already" in phone.text()
    assert not table.listeners


async def test_the_menu_waits_for_the_taps_before_it(tables):
    phone = await at_game(tables, "pig")
    async with Stall(tables) as stall:
        for index, name in enumerate(["Face 4", "Hold", "Menu"]):
            await stall.tap(phone, name, 400 * index)
        assert not phone.ui.dialog
    assert phone.ui.dialog


@pytest.mark.parametrize(("gap", "script"), [(600, "A: 1; B: 1; A: 5"), (150, "A: 1; B: 5")])
async def test_a_double_tap_is_told_by_when_it_was_made(tables, gap, script):
    phone = await at_game(tables, "pig")
    async with Stall(tables) as stall:
        for name, at in [("Face 1", 0), ("Face 1", gap), ("Face 5", 1200)]:
            await stall.tap(phone, name, at)
    assert stored(tables).entries == entries(script)


async def test_a_double_tap_that_arrives_late_is_still_one(tables, monkeypatch):
    phone, passed = await at_game(tables, "pig"), clock(monkeypatch)
    await touch(phone, "Face 1", 0)
    passed.append(2)
    await touch(phone, "Face 1", 150)
    assert stored(tables).entries == entries("A: 1")


async def test_a_key_pressed_again_while_nothing_happens_counts_once_and_says_so(tables):
    phone = await at_game(tables, "poker")
    await phone.tap(*(f"Face {face}" for face in "66134"))
    async with Stall(tables) as stall:
        await stall.tap(phone, "Row Sixes", 0)
        await stall.tap(phone, "Row Sixes", 900)
    assert phone.screen.table.position.draft is None and "counted once" in phone.text()


async def test_a_cell_means_the_player_whose_column_it_was_in(tables, monkeypatch):
    phone, passed = await at_game(tables, "poker", players=4, size=(240, 568)), clock(monkeypatch)
    cell = phone.button("Anna, Pair")
    passed.append(1)
    await touch(phone, next(box for name, box in phone.buttons() if "show their columns" in name), 0)
    assert "Anna, Pair" not in phone.text()
    passed.append(1)
    await touch(phone, cell, -500)  # made before the columns moved
    assert phone.screen.table.position.draft.seat == 0


async def test_a_tap_on_a_key_that_has_gone_is_refused_aloud(tables):
    phone = await at_game(tables, "pig")
    key = phone.button("Face 3")
    await touch(phone, "Points", 0)
    await touch(phone, key, 500)
    assert "was not counted" in phone.session.banner.lines[0]


async def test_a_double_tap_on_continue_enters_no_die(tables):
    await at_game(tables, "pig")
    phone = await StandIn.open(tables)
    await touch(phone, "Continue", 0, SPOT)
    await touch(phone, "Face 5", 150, SPOT)
    await touch(phone, "Face 4", 200)
    assert stored(tables).entries == entries("A: 4")


async def test_a_double_tap_on_a_cross_removes_one_player(tables):
    phone = await StandIn.open(tables, "/new/pig")
    await phone.type("Anna, Boris, Clara")
    await touch(phone, "Remove Anna", 0, SPOT)
    await touch(phone, "Remove Boris", 150, SPOT)
    assert phone.screen.lineup.names == ("Boris", "Clara")
    await touch(phone, "Remove Boris", 700, SPOT)
    assert phone.screen.lineup.names == ("Clara",)


@pytest.mark.parametrize("before_the_guest", [1, 2, 3, 4])
async def test_a_correction_stays_open_while_a_guest_plays(tables, before_the_guest):
    _, owner, _, boris = await party(tables, "pig", "A: 5 hold")
    taps = ["Anna 5", "Correct", "Face 6", "Hold", "Save"]
    await owner.tap(*taps[:before_the_guest])
    await boris.tap("Face 3")
    await settled()
    await owner.tap(*taps[before_the_guest:])
    assert stored(tables).entries == entries("A: 6 hold; B: 3")


async def test_a_correction_whose_turn_is_undone_locks_the_keys(tables):
    _, owner, anna, _ = await party(tables, "pig")
    await anna.tap("Face 5", "Hold")
    await settled()
    await owner.tap("Anna 5", "Correct")
    await anna.tap("Undo")
    await settled()
    await owner.tap("Face 1")
    assert stored(tables).entries == entries("A: 5") and "no correction was made" in owner.text()
    await owner.tap("Close", "Face 2")
    assert stored(tables).entries == entries("A: 5 2")


@pytest.mark.parametrize(
    ("setup", "script", "key"), [("skunk", "A: 34", "Hold"), ("skunk throws=shared", "*: 34", "Everyone sits")]
)
async def test_a_second_hold_in_skunk_asks_before_it_gives_a_zero(tables, setup, script, key):
    phone = await at_game(tables, setup, script)
    await phone.tap(key)
    held = stored(tables)
    await phone.tap(key, key)
    assert stored(tables) == held and "with 0?" in phone.text()
    await phone.tap("Sit down with 0" if key == "Hold" else "All sit with 0")
    assert stored(tables).state.turns[-1].points == 0


async def test_a_pupils_hold_just_after_a_bust_does_not_cost_the_next_round(tables):
    _, owner, anna, _ = await party(tables, "skunk throws=shared", "*: 34")
    await owner.tap("Face 1", "Face 5")
    await settled()
    await anna.tap("Hold")
    assert stored(tables).to_move == (0, 1, 2)
    await owner.tap("Face 2", "Face 5")
    await settled()
    assert "with 0?" not in anna.text()


async def test_a_pupil_neither_sits_nor_stands_between_the_dice_of_a_throw(tables):
    _, owner, anna, boris = await party(tables, "skunk throws=shared", "*: 34")
    await boris.tap("Hold")
    await settled()
    await owner.tap("Face 1")
    await anna.tap("Hold")
    await boris.tap("Undo")
    assert all("Wait for the throw" in phone.text() for phone in (anna, boris))
    await owner.tap("Face 5")
    assert stored(tables).state.totals == (0, 7, 0)


async def test_a_waiting_guest_is_shown_who_they_are(tables):
    _, _, _, boris = await party(tables, "pig")
    assert "You are Boris" in boris.text() and "Anna’s turn" in boris.text()


async def test_a_guest_who_is_brought_back_has_their_dice(tables):
    table, owner, anna, _ = await party(tables, "two-dice-pig")
    await anna.tap("Face 5")
    await table.submit(lambda position: position.entering_with_draft(Leave(0)), by=owner.ui)
    await owner.tap("Undo")
    assert table.position_of(0).draft.faces == (5,)


@pytest.mark.parametrize("setup", ["skunk", "two-dice-pig"])
async def test_a_guest_cannot_hold_between_the_dice_that_the_owner_enters_for_them(tables, setup):
    _, owner, anna, _ = await party(tables, setup, "A: 34")
    await owner.tap("Face 1")
    await settled()
    await anna.tap("Hold")
    await owner.tap("Face 5")
    assert stored(tables).entries == entries("A: 34 15")


async def test_a_correction_stays_open_on_the_games_other_board(tables):
    phone = await at_game(tables, "pig", "A: 5 hold")
    await phone.tap("Anna 5", "Correct", "Face 6", "Menu", "Turn by turn", "Face 4", "Hold", "Save")
    assert stored(tables).entries == entries("A: 6 4 hold")


@pytest.mark.parametrize("before_the_rename", [3, 4])
async def test_a_rename_during_a_correction_makes_no_second_player(tables, before_the_rename):
    phone = await at_game(tables, "pig", "A: 5 hold; B: 3")
    await phone.tap(*["Anna 5", "Correct", "Face 6", "Hold"][:before_the_rename])
    rename_player(tables.store, 2, "Bob")
    tables.reload()
    await phone.tap(*(["Hold", "Save"] if before_the_rename == 3 else ["Close"]))
    assert [player.name for player in all_players(tables.store)] == ["Anna", "Bob"]
    assert stored(tables).state.totals == (6 if before_the_rename == 3 else 5, 0)


async def test_a_double_tap_is_one_although_the_first_scrolled_its_row_away(tables):
    phone = await at_game(tables, "poker")
    await touch(phone, "Anna, Sum", 0, SPOT)
    await touch(phone, "Anna, Sum", 150, SPOT)
    assert phone.screen.table.position.draft.row == "sum"
