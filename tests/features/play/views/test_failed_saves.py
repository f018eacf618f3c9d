"""Taps made before a failed save could be seen are dropped, and the player is told until they have read it."""

import sqlite3
from contextlib import closing, contextmanager

import flet as ft
import pytest

from scorekeeper.store.games.stored import load_game
from tests.games.playing import SETUPS, entries
from tests.ui.camera import StandInCamera
from tests.ui.shortcuts import at_game, party
from tests.ui.slow import FailedSave, clock, stored, touch
from tests.ui.stand_in import StandIn, settled


@contextmanager
def locked(tables):
    """By another program."""
    tables.store.db.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(tables.store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def press(phone, key):
    modifiers = dict.fromkeys(("shift", "ctrl", "alt", "meta"), False)
    return phone.send(phone.page, "keyboard_event", {"key": key, **modifiers})


def bars(phone):
    return [bar for bar in phone.page._dialogs.controls if isinstance(bar, ft.SnackBar) and bar.open]


async def test_the_rest_of_a_number_is_dropped_while_another_program_holds_the_lock(tables, monkeypatch):
    phone, passed = await at_game(tables, "points"), clock(monkeypatch)
    with locked(tables):
        await touch(phone, "Digit 1", 0)
    await settled()
    passed.append(3)  # the others were held up on their way
    for name, at in [("Digit 2", 400), ("Digit 5", 800), ("Score", 1200)]:
        await touch(phone, name, at)
    assert stored(tables).entries == () and load_game(tables.store, 1).draft is None
    assert "is using games.db" in phone.text()
    assert "Not counted: 125 · Score" in phone.text()


async def test_a_run_of_taps_is_dropped_to_its_end_and_after_a_pause_they_count(tables, monkeypatch):
    phone, passed = await at_game(tables, "pig"), clock(monkeypatch)
    with locked(tables):
        await press(phone, "2")
    await settled()
    for pause, key in [(1, "3"), (1, "4"), (1, "5"), (2, "6")]:
        passed.append(pause)
        await press(phone, key)
    assert stored(tables).entries == entries("A: 6")
    assert "earlier taps were not saved" in phone.text() and "dice 2, 3, 4, 5." in phone.text()


async def test_a_phone_that_has_not_got_the_message_is_still_blind(tables, monkeypatch):
    phone, passed = await at_game(tables, "pig"), clock(monkeypatch)
    monkeypatch.setattr(phone.flet, "handle_invoke_method_results", lambda *_: None)
    with locked(tables):
        await press(phone, "2")
    await settled()
    passed.append(8)
    await press(phone, "3")
    assert stored(tables).entries == ()


@pytest.mark.parametrize(
    ("setup", "script", "before", "taps"),
    [
        ("points", "", ["Digit 1", "Digit 2"], ["Score", "Digit 3", "Score"]),
        ("thousand", "", ["Face 2", "Face 3", "Face 4", "Face 6"], ["Face 6", "Face 1", "Face 1"]),
        ("pig", "A: 5 hold", [], ["Face 4", "Undo"]),
        ("pig", "A: 5", [], ["Hold", "Face 4", "Menu"]),
        ("perudo", "", ["Boris loses"], ["Anna loses", "Undo"]),
    ],
)
async def test_queued_taps_go_with_the_one_that_failed(storage, setup, script, before, taps):
    phone = await at_game(storage.tables, setup, script)
    await phone.tap(*before)
    game = load_game(storage.tables.store, 1)
    async with FailedSave(storage) as failing:
        for index, name in enumerate(taps):
            await failing.tap(phone, name, 400 * index)
    assert load_game(storage.tables.store, 1) == game
    assert "not saved" in phone.text() and phone.ui.navigation.route == "/game/1"


@pytest.mark.parametrize("view", ["", "/tv"])
@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.thorough
async def test_so_do_keys_in_every_game_and_on_the_big_screen(storage, setup, view):
    await at_game(storage.tables, setup)
    phone = await StandIn.open(storage.tables, f"/game/1{view}", (1280, 720))
    game = load_game(storage.tables.store, 1)
    async with FailedSave(storage) as failing:
        for key in ("2", "1", "5", "Enter", "Arrow Down", "Enter", "Escape"):
            await failing.begin(press(phone, key))
    assert load_game(storage.tables.store, 1) == game
    assert "not saved" in phone.text() and phone.ui.navigation.route == f"/game/1{view}"


async def test_a_guest_s_taps_are_dropped_and_nobody_else_s(tables):
    _, owner, anna, boris = await party(tables, "skunk")
    with locked(tables):
        await touch(anna, "Face 3", 0)
    await touch(anna, "Face 4", 400)
    await touch(anna, "Face 5", 800)
    await boris.tap("Face 6", "Face 2")
    await settled()
    assert stored(tables).entries == entries("B: 62")
    assert "could not save" in anna.text() and "Not counted" not in owner.text() + boris.text()


@pytest.mark.parametrize("way", ["tap", "escape"])
async def test_the_message_stays_until_it_is_read(tables, monkeypatch, way):
    phone, passed = await at_game(tables, "pig"), clock(monkeypatch)
    with locked(tables):
        await phone.tap("Face 2")
    await settled()
    passed.append(60)
    await phone.tap("Face 3", "Menu", "Turn by turn", "Back")
    phone.session.show()
    assert "Not counted: dice 2." in phone.text()
    await (phone.tap("Got it") if way == "tap" else phone.keys("Escape"))
    assert "Not counted" not in phone.text() and phone.ui.navigation.route == "/game/1"


async def test_whoever_has_read_it_taps_on_at_once_but_a_stray_finger_does_not_close_it(tables, monkeypatch):
    phone, passed = await at_game(tables, "pig"), clock(monkeypatch)
    with locked(tables):
        await touch(phone, "Face 2", 0)
    await settled()
    await touch(phone, "Got it", 0)
    passed.append(0.5)
    await touch(phone, "Got it", 500)
    await touch(phone, "Face 3", 600)
    assert stored(tables).entries == entries("A: 3")


async def test_dice_behind_a_choice_from_the_menu_go_with_it(storage):
    phone = await at_game(storage.tables, "pig", players=3)
    await phone.tap("Menu", "More", phone.ui.words("menu.leave"))
    async with FailedSave(storage) as failing:
        await failing.tap(phone, "Anna", 0)
        await failing.tap(phone, "Face 5", 500)
    assert stored(storage.tables).entries == () and "Not counted: dice 5" in phone.text()


async def test_a_sheet_is_not_closed_over_its_failed_save(tables):
    phone = await at_game(tables, "pig")
    await phone.tap("Menu", "More", phone.ui.words("menu.join"))
    with locked(tables):
        await phone.type("Zed")
    await touch(phone, "Close", 0)
    assert phone.ui.in_dialog and "not saved" in phone.text()
    await phone.type("Zed")
    assert "Zed" in stored(tables).state.names and "not saved" not in phone.text()


async def test_the_message_follows_a_player_who_has_left_the_game(storage):
    phone = await at_game(storage.tables, "pig")
    async with FailedSave(storage) as failing:
        await failing.tap(phone, "Face 4", 0)
        await failing.tap(phone, "Face 5", 400)
        await phone.send(phone.page, "route_change", {"route": "/backup"})
    (bar,) = bars(phone)
    assert bar.persist and "dice 4, 5" in phone.text() and stored(storage.tables).entries == ()
    await phone.send(bar, "action")
    assert not bars(phone)


async def test_no_game_starts_with_a_player_whose_removal_failed(tables):
    phone = await StandIn.open(tables, "/new/pig")
    await phone.type("Anna, Boris, Clara")
    with locked(tables):
        await touch(phone, "Remove Clara", 0)
    await touch(phone, "Start", 500)
    assert phone.ui.navigation.route == "/new/pig" and "not counted either" in phone.text()
    await phone.tap("Remove Clara", "Start")
    assert stored(tables).starters == ("Anna", "Boris") and not bars(phone)


async def test_set_up_seats_whom_it_shows_after_two_changes_have_failed(storage):
    phone = await StandIn.open(storage.tables, "/new/pig")
    await phone.type("Anna, Boris, Clara")
    async with FailedSave(storage) as failing:
        await failing.tap(phone, "Remove Clara", 0)
        await failing.tap(phone, "Remove Boris", 500)
    await phone.tap("Start")
    assert stored(storage.tables).starters == ("Anna", "Boris", "Clara")


async def test_the_review_s_rematch_can_be_tried_again(tables):
    await at_game(tables, "pig target=10", "A: 6 6 hold")
    phone = await StandIn.open(tables, "/game/1/review")
    with locked(tables):
        await phone.tap("Play again")
    await phone.tap("Play again")
    assert phone.ui.navigation.route == "/game/2"


async def test_a_reading_that_was_not_saved_is_made_again_once_the_message_is_read(tables):
    phone = await at_game(tables, "zonk")
    camera = StandInCamera(phone)
    await phone.tap("Read")
    with locked(tables):
        await camera.dice(1, 1, 1, 2, 3, 4)
    assert (stored(tables).entries, await camera.view()) == ((), None)
    await phone.keys("Escape")
    await camera.dice(1, 1, 1, 2, 3, 4)
    assert stored(tables).entries == entries("A: 111234")
