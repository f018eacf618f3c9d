"""One game on several phones."""

import asyncio
import random

import pytest

from scorekeeper.core.entries import End, Move
from scorekeeper.core.game import Record
from scorekeeper.live import news
from scorekeeper.live.invitations import Ticket
from scorekeeper.live.tables import Tables
from scorekeeper.store.games.stored import add_game
from tests.endurance.length import times
from tests.games.playing import SETUPS, entries, play, refused
from tests.ui.shortcuts import party
from tests.ui.stand_in import StandIn, settled


async def test_a_guest_enters_only_on_their_move_and_everyone_sees_it(tables):
    table, owner, anna, boris = await party(tables, "two-dice-pig")
    await boris.tap("Face 5")
    assert "It is not your move" in boris.text()
    await anna.tap("Face 5", "Face 4", "Hold")
    assert table.position.game.entries == entries("A: 54 hold")
    assert all("Anna 9" in phone.text() for phone in (owner, anna, boris))


@pytest.mark.parametrize(
    "route", ["/history", "/standings", "/players/1", "/settings", "/backup", "/new/pig", "/game/1", "/game/1/tv"]
)
async def test_a_guest_reaches_nothing_but_their_game(tables, route):
    add_game(tables.store, Record(play("hog")))
    _, _, anna, _ = await party(tables, "pig")
    await anna.send(anna.page, "route_change", {"route": route})
    assert "Pig to 100" in anna.text() and "Hog" not in anna.text()


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.thorough
async def test_whatever_a_guest_taps_only_their_own_moves_change(tables, setup):
    chance = random.Random(setup)
    table, owner, anna, watcher = await party(tables, setup, seats=("Anna", "Just watch"))
    for _ in range(times(60, 120)):
        phone, before = chance.choice([owner, anna, anna, watcher]), table.position.game.entries
        if phone is owner:
            await owner.tap(chance.choice([key for key in owner.screen.layout.keys.stack.controls if key.on_click]))
            if owner.ui.dialog or owner.ui.navigation.route != f"/game/{table.id}":
                break
            continue
        held = tables.invitations.of(phone.ui.ticket).holders.get(phone.ui.ticket.key)
        await phone.tap(chance.choice(phone.buttons())[1])
        changed = set(before) ^ set(table.position.game.entries)
        assert all(
            isinstance(entry, Move) and entry.seat >= 0 and table.player_ids[entry.seat] == held for entry in changed
        )
        assert "Private" not in phone.text()


async def test_of_two_who_enter_at_once_the_second_is_refused_and_told(tables, monkeypatch):
    monkeypatch.setattr(news, "AT_ONCE_SECONDS", 60)
    table, owner, anna, _ = await party(tables, "pig")
    await asyncio.gather(anna.tap("Face 5"), owner.tap("Face 5"))
    assert table.position.game.entries == entries("A: 5")
    assert "changed elsewhere" in owner.text()


async def test_once_a_phone_has_caught_up_its_taps_count(tables, monkeypatch):
    monkeypatch.setattr(news, "AT_ONCE_SECONDS", 0)
    table, owner, anna, _ = await party(tables, "pig")
    await anna.tap("Face 5")
    await settled()
    await owner.tap("Face 3")
    assert table.position.game.entries == entries("A: 5 3")


async def test_in_skunk_seats_never_outdate_each_other(tables):
    table, owner, anna, boris = await party(tables, "skunk")
    await owner.tap("Clara")
    await asyncio.gather(*(phone.tap("Face 3", "Face 4", "Face 5", "Face 6") for phone in (anna, boris, owner)))
    assert [turn.stake for turn in table.position.game.state.standing.values()] == [18, 18, 18]


async def test_dice_that_another_phone_overtook_are_reported(tables):
    _, owner, anna, _ = await party(tables, "two-dice-pig")
    await anna.tap("Face 5")
    await owner.tap("Face 5", "Face 4")
    assert "Another phone was quicker" in anna.text()


async def test_a_guest_undoes_their_own_entry_until_something_depends_on_it(tables):
    table, _, anna, boris = await party(tables, "pig")
    await anna.tap("Face 5", "Hold")
    await boris.tap("Undo")
    await anna.tap("Undo", "Hold")
    await settled()
    await boris.tap("Face 2")
    await anna.tap("Undo")
    assert table.position.game.entries == entries("A: 5 hold; B: 2")
    assert "only your own last entry" in anna.text()


async def test_in_skunk_a_guest_undoes_past_other_seats_but_not_past_a_shared_throw(tables):
    table, owner, anna, boris = await party(tables, "skunk throws=shared", "*: 34")
    await anna.tap("Hold")
    await boris.tap("Hold")
    await anna.tap("Undo")
    await owner.tap("Face 5", "Face 6")
    await settled()
    await boris.tap("Undo")
    assert table.position.game.entries == entries("*: 34; B: hold; *: 56")


async def test_a_seat_is_one_guests_until_the_owner_frees_it(tables):
    table, owner, anna, _ = await party(tables, "pig")
    with refused("seat-taken"):
        await tables.invitations.take_seat(Ticket(anna.ui.ticket.token, "another"), table.player_ids[0])
    tables.invitations.origin = lambda: "http://192.0.2.7:8636"
    await owner.tap("Menu", "Invite", "Free the seat: Anna")
    assert "Take a seat" in anna.text()
    await owner.tap("End the invitation")
    assert "invitation has ended" in anna.text() and not anna.buttons()


async def test_seats_outlast_a_rematch_and_a_restart(tables):
    table, owner, _, boris = await party(tables, "two-dice-pig")
    await table.submit(lambda position: position.entering_with_draft(End()))
    await owner.tap("Play again")
    await boris.tap("Face 6")
    back = await StandIn.open(Tables(tables.store), ticket=boris.ui.ticket)
    await back.tap("Face 2")
    game = back.screen.table.position.game
    assert (game.starters[0], game.entries) == ("Boris", entries("A: 62"))


async def test_the_big_screen_follows_the_game(tables):
    tables.invitations.origin = lambda: "http://192.0.2.7:8636"
    table, _, anna, _ = await party(tables, "pig")
    screen = await StandIn.open(tables, f"/game/{table.id}/tv", (1280, 720))
    await anna.tap("Face 5", "Hold")
    assert all(part in screen.text() for part in ("Boris’s turn", "Dice 5", "Place 1: Anna 5"))


async def test_a_guest_who_may_enter_out_of_order_is_not_told_that_it_is_their_turn(tables):
    _, _, anna, boris = await party(tables, "poker")
    assert "Anna · Tap your dice" in anna.text() and "Tap your dice" not in boris.text()
    assert "Boris’s turn" not in boris.text()


@pytest.mark.parametrize("setup", ["pig", "poker", "skunk"])
async def test_a_latecomers_phone_follows_the_undoing_of_their_join(tables, setup):
    table, _ = await party(tables, setup, seats=())

    async def join(name):
        await table.submit(lambda position: position.entering_with_draft(position.game.joining(name)))

    await join("Zed")
    phone = await StandIn.open(tables, ticket=Ticket(tables.invitations.to_game(table.id).token, "key"))
    await phone.tap("Zed")
    await table.submit(lambda position: position.undone())
    assert phone.button("Take a seat") and "Zed" not in phone.text()
    await join("Yan")
    await join("Zed")
    assert phone.screen.actions.guest == 4


async def test_a_guest_learns_that_a_tap_was_not_saved_but_not_where_the_games_are(tables):
    table, owner, anna, _ = await party(tables, "pig")
    tables.store.path.unlink()
    for phone in (anna, owner):
        await phone.tap("Face 5")
    assert not table.position.game.entries
    assert "could not save" in anna.text() and "games.db" not in anna.text()
    assert "games.db" in owner.text()


@pytest.mark.parametrize("setup", ["yahtzee", "poker"])
async def test_a_guests_sheet_marks_only_the_winner_of_a_roll_off(tables, setup):
    _, owner, guest, _ = await party(tables, setup, "A: sixes=12; B: sixes=12; *: ends")
    await guest.tap("The sheet")
    assert guest.text().count("· winner") == 2
    await owner.tap("Who won the roll-off?", "Boris")
    assert guest.text().count("· winner") == 1 and "Boris 12 · winner" in guest.text()
    await owner.tap("Menu", "More", "Change the winner", "Let the scores decide")
    assert guest.text().count("· winner") == 2
