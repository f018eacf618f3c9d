"""A game that a screen has open, while something other than a tap changes the history."""

import asyncio
from contextlib import closing

from scorekeeper.core.entries import Throw
from scorekeeper.core.game import Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.features.backup.whole_history import restore
from scorekeeper.live.invitations import Ticket
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game, load_game
from scorekeeper.store.people.edits import merge_players, rename_player
from scorekeeper.store.people.players import all_players, player_named
from tests.games.playing import play
from tests.ui.stand_in import StandIn, settled


async def playing(tables):
    return await StandIn.open(tables, f"/game/{add_game(tables.store, Record(play('pig'), id='live'))}")


async def test_a_screen_opened_after_an_import_shows_it_and_brings_the_others_along(tables):
    first = await playing(tables)
    with closing(Store(tables.store.path)) as other:
        restore(other, "game: pig\nplayers: Anna, Boris\nid: live\nAnna: 6 6 hold")
    second = await StandIn.open(tables, "/game/1")
    await settled()
    assert "Anna 12" in second.text() and "Anna 12" in first.text()


async def test_a_tap_after_another_program_renamed_a_player_seats_nobody_new(tables):
    phone = await playing(tables)
    with closing(Store(tables.store.path)) as other:
        rename_player(other, player_named(other, "Anna").id, "Anya")
    await phone.tap("Face 5")
    assert "changed elsewhere" in phone.text() and "Anya’s turn" in phone.text()
    await phone.tap("Face 4")
    game = load_game(tables.store, 1).record.game
    assert (game.starters, game.entries) == (("Anya", "Boris"), (Throw(0, (4,)),))
    assert [player.name for player in all_players(tables.store)] == ["Anya", "Boris"]


async def test_a_screen_built_anew_shows_no_tap_that_is_still_being_saved(tables):
    phone, saving, answered = await playing(tables), asyncio.Event(), asyncio.Event()

    async def full():
        saving.set()
        await answered.wait()
        raise Refusal("storage-full-browser")

    tables.store.durable = full
    tap = asyncio.create_task(phone.tap("Face 5"))
    await saving.wait()
    phone.session.show()  # as after a rotation
    answered.set()
    await tap
    assert "Turn total 0" in phone.text()


async def test_a_guest_keeps_their_seat_through_a_merge_and_no_other_guest_gains_it(tables):
    store, invitations = tables.store, tables.invitations
    await playing(tables)
    token, anya = (await invitations.invite(1)).token, player_named(store, "Anya").id
    await invitations.take_seat(Ticket(token, "from the game before"), anya)
    guest = await StandIn.open(tables, ticket=Ticket(token, "seated"))
    await guest.tap("Anna")
    merge_players(store, player_named(store, "Anna").id, anya)
    tables.reload()
    await guest.tap("Face 5")
    await settled()
    assert "Turn total 5" in guest.text() and "Anya’s turn" in guest.text()
    assert Tables(store).invitations.to_game(1).holders == {"seated": anya}
