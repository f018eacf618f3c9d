"""A rematch, a deletion and its undoing reach every screen."""

import asyncio

import pytest

from scorekeeper.core.entries import End
from scorekeeper.store.games import rematches
from tests.games.playing import entries
from tests.ui.stand_in import StandIn, settled
from tests.ui.test_guests import party


@pytest.fixture
def slow_saves(tables, monkeypatch):
    monkeypatch.setattr(tables.store, "durable", settled)


async def end(table):
    await table.submit(lambda position: position.seating(End()))


def game_count(tables):
    return len(tables.store.rows("SELECT id FROM games"))


@pytest.mark.usefixtures("slow_saves")
async def test_every_owners_screen_gets_the_same_rematch(tables):
    table, *owners = await party(tables, "pig", seats=())
    owners += [await StandIn.open(tables, f"/game/{table.id}") for _ in range(2)]
    await end(table)
    await settled()
    await asyncio.gather(owners[0].tap("Rematch"), owners[1].tap("Rematch"))
    await owners[2].tap("Rematch")
    assert [owner.ui.navigation.route for owner in owners] == ["/game/2"] * 3
    assert game_count(tables) == 2


async def test_a_rematch_that_is_over_deleted_or_long_left_is_not_joined(tables, monkeypatch):
    table, _ = await party(tables, "pig", seats=())
    await end(tables.open(await tables.rematch(table)))
    assert await tables.rematch(table) == 3
    await tables.delete(3)
    assert await tables.rematch(table) == 4
    monkeypatch.setattr(rematches, "SITTING_SECONDS", -60)
    assert await tables.rematch(table) == 5


async def test_a_big_screen_that_was_offline_catches_up_with_the_rematches(tables):
    table, _ = await party(tables, "pig", seats=())
    screen = await StandIn.open(tables, "/game/1/tv", (1280, 720))
    await screen.flet.disconnect(3600)
    await tables.rematch(tables.open(await tables.rematch(table)))
    await screen.flet.connect(screen.wire)
    reloaded = await StandIn.open(tables, "/game/1/tv", (1280, 720))
    assert all("Clara’s turn" in one.text() for one in (screen, reloaded))


async def test_the_big_screen_shows_no_die_after_a_turn_entered_as_points(tables):
    await party(tables, "pig", "A: 5 hold; B: =12", seats=())
    screen = await StandIn.open(tables, "/game/1/tv", (1280, 720))
    assert "Dice" not in screen.text() and "Boris 12" in screen.text()


async def test_every_screen_hears_of_a_deletion_and_of_its_undoing(tables):
    table, owner, anna = await party(tables, "pig", seats=("Anna",))
    others = [anna, *[await StandIn.open(tables, route) for route in ("/game/1", "/game/1/tv")]]
    history = await StandIn.open(tables, "/history")
    await owner.tap("Menu", "Delete", "Delete")
    assert all("has been deleted" in phone.text() for phone in others)
    assert "Anna" not in history.text()
    assert tables.invitations.with_token(anna.ui.ticket.token) is None
    await owner.tap("Undo the deletion")
    await anna.tap("Face 5")
    await settled()
    assert tables.open(table.id).position.game.entries == entries("A: 5")
    assert all("Turn total 5" in phone.text() for phone in (owner, *others))
    assert "Anna" in history.text()


@pytest.mark.usefixtures("slow_saves")
async def test_a_second_tap_on_undo_the_deletion_says_nothing(tables):
    _, owner = await party(tables, "pig", seats=())
    await owner.tap("Menu", "Delete", "Delete")
    undo = owner.button("Undo the deletion")
    await asyncio.gather(owner.tap(undo), owner.tap(undo))
    assert "restored from a backup" not in owner.text()
    assert owner.button("Face 5") and game_count(tables) == 1
