"""Undo takes back the last tap, whatever it was, and Redo makes it again."""

import random
import time

import pytest

from scorekeeper.core.entries import End
from scorekeeper.live import news
from scorekeeper.live.tables import Tables
from scorekeeper.store.people.edits import rename_player
from scorekeeper.store.people.players import all_players
from tests.games.playing import SETUPS, entries
from tests.ui.shortcuts import at_game, party
from tests.ui.slow import stored
from tests.ui.stand_in import StandIn, settled


def faces(text):
    return [f"Face {face}" for face in text]


async def restarted(tables):
    return await StandIn.open(Tables(tables.store), "/game/1")


@pytest.mark.parametrize("restart", [False, True])
async def test_dice_go_back_to_the_player_that_they_were_entered_for(tables, restart):
    phone = await at_game(tables, "yatzy", "A: ones=3")
    await phone.tap(*faces("66134"), "Anna, Chance, empty")
    phone = await restarted(tables) if restart else phone
    await phone.tap("Undo", "Chance 20")
    assert stored(tables).state.totals == (3, 20)


async def test_undo_takes_back_a_join_before_the_dice_entered_earlier(tables):
    phone = await at_game(tables, "hog")
    await phone.tap(*faces("456"), "Menu", "More", "Someone joins")
    await phone.type("Zed")
    await phone.tap("Undo")
    position = phone.screen.table.position
    assert (position.game.state.names, position.draft.faces) == (("Anna", "Boris"), (4, 5, 6))


async def test_a_mover_who_is_brought_back_has_their_dice(tables):
    phone = await at_game(tables, "hog")
    await phone.tap(*faces("456"), "Menu", "More", "Someone leaves", "Anna", "Undo", "Score 15")
    assert stored(tables).entries == entries("A: 456")


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.thorough
async def test_undo_and_redo_retrace_every_tap(tables, setup):
    chance, phone = random.Random(setup), await at_game(tables, setup)
    table = phone.screen.table

    def now():
        return table.position.game, table.position.draft, table.position.by_points

    seen = [now()]
    while len(seen) < 12 and not seen[-1][0].state.finished:
        layout = phone.screen.layout
        dock = [name for layer in layout.dock for name in layer.stack.controls if name.on_click]
        await phone.tap(chance.choice([key for key in dock if key is not phone.button("Undo")]))
        seen += [now()] if now() != seen[-1] else []
    for earlier in seen[-2::-1]:
        await phone.tap("Undo")
        assert now() == earlier
    for later in seen[1:]:
        await phone.tap("Redo")
        assert now() == later
    assert stored(tables) == seen[-1][0] and "Redo" not in phone.text()


async def test_redo_outlasts_a_restart_and_ends_with_the_next_tap(tables):
    phone = await at_game(tables, "pig", "A: 5 6 hold")
    await phone.tap("Undo", "Undo")
    phone = await restarted(tables)
    await phone.tap("Redo")
    assert stored(tables).entries == entries("A: 5 6")
    await phone.tap("Face 2")
    assert "Redo" not in phone.text()


async def test_a_correction_is_redone_and_so_is_a_tap_inside_one(tables):
    phone = await at_game(tables, "pig", "A: 5 hold; B: 3")
    await phone.tap("Anna 5", "Correct", "Face 6", "Undo", "Redo", "Hold", "Save", "Undo")
    assert stored(tables).state.totals == (5, 0)
    await phone.tap("Redo")
    assert stored(tables).entries == entries("A: 6 hold; B: 3")


async def test_a_game_that_was_left_asks_before_it_reopens(tables):
    phone = await at_game(tables, "pig target=10", "A: 5 6 hold")
    await phone.tap("Undo", "Undo")
    assert stored(tables).state.finished and "This game is over" in phone.text()
    await phone.tap("Take back")
    assert not stored(tables).state.finished
    await phone.tap("Redo", "Undo")
    assert not stored(tables).state.finished


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (844, 390)])
@pytest.mark.thorough
async def test_undo_has_one_place_in_every_game_and_at_its_end(tables, size):
    places = set()
    for setup in SETUPS:
        phone = await at_game(tables, setup, size=size)
        layout = phone.screen.layout
        for _ in range(2):
            places.add(tuple(map(round, layout.keys.tile("undo").rect.moved(*layout.origin(layout.keys)))))
            await phone.screen.table.submit(
                lambda now: now if now.game.state.finished else now.entering_with_draft(End())
            )
    assert len(places) == 1


async def test_taking_back_someone_elses_entry_tells_them_both(tables, monkeypatch):
    monkeypatch.setattr(news, "AT_ONCE_SECONDS", 0)
    _, owner, anna, boris = await party(tables, "pig")
    await anna.tap("Face 5")
    await settled()
    await owner.tap("Undo")
    await settled()
    assert "Anna’s last entry was taken back" in owner.text()
    assert "Your last entry was taken back" in anna.text() and "taken back" not in boris.text()
    await owner.tap("Face 4")
    await settled()
    await anna.tap("Undo")
    await settled()
    assert "Your last entry was taken back" in owner.text()


async def test_a_screen_left_open_on_a_finished_game_asks_too(tables, monkeypatch):
    phone, now = await at_game(tables, "pig target=10", "A: 5 6"), time.time()
    await phone.tap("Hold")
    monkeypatch.setattr(time, "time", lambda: now + 3600)
    await phone.tap("Undo")
    assert stored(tables).state.finished and "This game is over" in phone.text()


async def test_a_guests_dice_come_back_however_often_the_owner_goes_to_and_fro(tables, monkeypatch):
    monkeypatch.setattr(news, "AT_ONCE_SECONDS", 0)
    table, owner, _, boris = await party(tables, "two-dice-pig", "A: 34 hold")
    await boris.tap("Face 5")
    await settled()
    await owner.tap("Undo", "Redo")
    assert table.position_of(1).draft.faces == (5,)
    await owner.tap("Menu", "More", "Someone leaves", "Boris", "Undo", "Redo", "Undo")
    assert table.position_of(1).draft.faces == (5,)


async def test_a_join_is_redone_under_the_name_that_the_player_has_now(tables):
    phone = await at_game(tables, "pig")
    await phone.tap("Menu", "More", "Someone joins")
    await phone.type("Zed")
    await phone.tap("Undo")
    rename_player(tables.store, 3, "Zoe")
    tables.reload()
    await phone.tap("Redo")
    assert [player.name for player in all_players(tables.store)] == ["Anna", "Boris", "Zoe"]
