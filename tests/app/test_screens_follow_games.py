"""A rematch, an undo, a restart, a deletion and its undoing reach every screen."""

import asyncio

import pytest

from scorekeeper.core.entries import End
from scorekeeper.live.invitations import Ticket
from scorekeeper.live.tables import Tables
from scorekeeper.store.games import rematches
from tests.games.playing import entries
from tests.ui.shortcuts import at_game, party
from tests.ui.slow import stored
from tests.ui.stand_in import StandIn, settled


@pytest.fixture
def slow_saves(tables, monkeypatch):
    monkeypatch.setattr(tables.store, "durable", settled)


async def end(table):
    await table.submit(lambda position: position.entering_with_draft(End()))


def game_count(tables):
    return len(tables.store.rows("SELECT id FROM games"))


@pytest.mark.usefixtures("slow_saves")
async def test_every_owners_screen_gets_the_same_rematch(tables):
    table, *owners = await party(tables, "pig", seats=())
    owners += [await StandIn.open(tables, f"/game/{table.id}") for _ in range(2)]
    await end(table)
    await settled()
    await asyncio.gather(owners[0].tap("Play again"), owners[1].tap("Play again"))
    await owners[2].tap("Play again")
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


async def test_a_rematch_from_an_earlier_game_takes_the_guests_and_the_big_screen_along(tables):
    first, owner, anna = await party(tables, "pig", seats=("Anna",))
    screen = await StandIn.open(tables, "/game/1/tv", (1280, 720))
    await end(first)
    second = tables.open(await tables.rematch(first))
    await end(second)
    await settled()
    await owner.tap("Play again")
    await settled()
    assert [phone.screen.table.id for phone in (owner, anna, screen)] == [3, 3, 3]
    assert anna.screen.table.position.game.starters == ("Clara", "Anna", "Boris") and anna.screen.actions.guest == 1
    assert await tables.rematch(second) == 3


async def test_guests_invited_to_a_game_that_is_over_come_along_into_its_rematch(tables):
    first = (await at_game(tables, "pig")).screen.table
    await end(first)
    await tables.rematch(first)
    guest = await StandIn.open(tables, ticket=Ticket((await tables.invitations.invite(1)).token, "key"))
    assert await tables.rematch(first) == guest.screen.table.id == 2


async def test_a_rematch_and_its_guests_are_saved_together(storage):
    tables, saves = storage.tables, iter([True, False, False])
    table, _, anna = await party(tables, "pig", seats=("Anna",))
    await end(table)

    async def only_once():
        return next(saves)

    storage.answer = only_once
    assert await tables.rematch(table) == anna.screen.table.id == 2


@pytest.mark.parametrize("then", ["Play again", "Undo"])
@pytest.mark.parametrize("view", ["", "lesson", "turns", "rules", "tv"])
async def test_every_route_of_a_guest_follows_a_rematch_and_an_undo(tables, view, then):
    _, owner, anna = await party(tables, "pig target=10", "A: 6 6", seats=("Anna",))
    await owner.tap("Hold")
    await anna.ui.navigation.go(f"/game/1/{view}".rstrip("/"))
    await owner.tap(then)
    await settled()
    assert "Nothing to show" not in anna.text()
    if view:
        await anna.ui.navigation.back()
    assert anna.screen.table is owner.screen.table and anna.button("Face 5")


async def test_a_guest_who_left_the_lesson_for_a_rematch_sees_its_result(tables):
    _, owner, anna = await party(tables, "pig target=10", "A: 6 6 hold", seats=("Anna",))
    await anna.ui.navigation.go("/game/1/lesson")
    await owner.tap("Play again", "Face 6", "Face 6", "Hold")
    anna.session.show()
    assert anna.ui.navigation.route == "/game/2" and anna.button("Undo")


async def test_a_guest_always_has_a_way_back_to_the_game(tables):
    table, _, anna = await party(tables, "points", seats=("Anna",))
    await end(table)
    await anna.ui.navigation.go("/game/1/lesson")
    await anna.tap("Back to the game")
    assert anna.screen.table.id == 1


async def test_a_latecomer_s_big_screen_follows_the_undoing_of_their_join(tables):
    table, owner = await party(tables, "skunk", seats=())
    await table.submit(lambda position: position.entering_with_draft(position.game.joining("Zed")))
    zed = await StandIn.open(tables, ticket=Ticket(tables.invitations.to_game(1).token, "key"))
    await zed.tap("Zed")
    await zed.ui.navigation.go("/game/1/tv")
    await table.submit(lambda position: position.undone(), by=owner.ui)
    assert "Zed" not in zed.text() and zed.screen.actions.watching


@pytest.mark.parametrize("way", ["Escape", "Back", "the browser's Back"])
async def test_leaving_the_big_screen_opens_the_game_that_it_shows(tables, way):
    await party(tables, "pig", seats=())
    screen = await StandIn.open(tables, "/history", (1280, 720))
    for route in ("/game/1", "/game/1/tv"):
        await screen.ui.navigation.go(route)
    for game_id in (1, 2):
        await end(tables.open(game_id))
        await screen.keys("N")
        await settled()
    if way != "the browser's Back":
        await (screen.keys(way) if way == "Escape" else screen.tap(way))
    await screen.send(screen.page, "route_change", {"route": "/game/1"})  # which is what its history holds
    await settled()
    assert screen.ui.navigation.route == "/game/3" and screen.screen.table.id == 3
    assert [args["route"] for name, args in screen.wire.calls if name == "push_route"][-1] == "/game/3"
    await screen.keys("Escape")
    assert screen.ui.navigation.route == "/history"


@pytest.mark.parametrize("route", ["/game/1", "/game/1/tv"])
@pytest.mark.parametrize("taps", [["Face 6"], ["Face 6", "Hold"]])
async def test_a_restart_says_that_it_has_dropped_a_correction(tables, taps, route):
    before = await at_game(tables, "pig", "A: 5 hold")
    await before.tap("Anna 5", "Correct", *taps)
    await settled()
    phone = await StandIn.open(Tables(tables.store), route)
    assert "restarted while a turn was being corrected" in phone.text()
    await phone.keys("4", "Escape", "3")
    await settled()
    assert stored(tables).entries == entries("A: 5 hold; B: 3")
    assert "restarted" not in (await StandIn.open(Tables(tables.store), route)).text()


@pytest.mark.parametrize("ending", [["Hold", "Save"], ["Cancel"], ["Back"]])
async def test_a_correction_that_was_over_is_not_missed(tables, ending):
    before = await at_game(tables, "pig", "A: 5 hold")
    await before.tap("Anna 5", "Correct", "Face 6", *ending)
    await settled()
    assert "restarted" not in (await StandIn.open(Tables(tables.store), "/game/1")).text()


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
    await owner.tap("Menu", "More", "Delete", "Delete")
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
    await owner.tap("Menu", "More", "Delete", "Delete")
    undo = owner.button("Undo the deletion")
    await asyncio.gather(owner.tap(undo), owner.tap(undo))
    assert "restored from a backup" not in owner.text()
    assert owner.button("Face 5") and game_count(tables) == 1
