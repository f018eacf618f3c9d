"""Who holds which seat, and who is told when that changes."""

import pytest

from scorekeeper.core.entries import End
from scorekeeper.live.invitations import Ticket, guest_number
from scorekeeper.live.tables import Tables
from tests.games.playing import refused
from tests.ui.shortcuts import party
from tests.ui.stand_in import StandIn


@pytest.fixture(autouse=True)
def on_a_network(tables):
    tables.invitations.origin = lambda: "http://192.0.2.7:8636"


async def newcomer(tables, table, key="new"):
    return await StandIn.open(tables, ticket=Ticket(tables.invitations.to_game(table.id).token, key))


def offered(phone):
    names = [label.split()[0] for label, _ in phone.buttons()]
    return [name for name in names if name in ("Anna", "Boris", "Clara", "Zed")]


async def test_a_kept_seat_is_no_guests_through_a_rematch_and_a_restart(tables):
    table, owner = await party(tables, "pig", seats=())
    await owner.tap("Menu", "Invite", "Keep the seat: Anna", "Close")
    await table.submit(lambda position: position.entering_with_draft(End()))
    rematch = tables.open(await tables.rematch(table))
    restarted = Tables(tables.store)
    guest = await newcomer(restarted, rematch)
    assert offered(guest) == ["Boris", "Clara"]
    with refused("seat-taken"):
        await restarted.invitations.take_seat(guest.ui.ticket, table.player_ids[0])


async def test_the_invite_sheet_shows_who_holds_each_seat_as_it_changes(tables):
    table, owner = await party(tables, "pig", seats=())
    await owner.tap("Menu", "Invite", "Keep the seat: Anna")
    guest = await newcomer(tables, table)
    assert f"guest {guest_number('new')}" in guest.text()
    await guest.tap("Boris")
    await table.submit(lambda position: position.entering_with_draft(position.game.joining("Zed")))
    shown = " ".join(owner.text().split())
    for row in ("Anna Kept by you", f"Boris Guest {guest_number('new')}", "Clara Open to guests", "Zed Open to guests"):
        assert row in shown
    await tables.invitations.end(table.id)
    assert not owner.ui.in_dialog


async def test_who_are_you_follows_the_seats_and_no_name_moves(tables):
    table, owner = await party(tables, "pig", seats=())
    slow, quick = await newcomer(tables, table, "slow"), await newcomer(tables, table, "quick")
    boris = slow.button("Boris")
    await quick.tap("Anna")
    assert offered(slow) == ["Boris", "Clara"] and "Taken: Anna" in slow.text()
    assert slow.button("Boris") is boris
    await owner.tap("Menu", "Invite", "Free the seat: Anna")
    await table.submit(lambda position: position.entering_with_draft(position.game.joining("Zed")))
    assert offered(slow) == ["Anna", "Boris", "Clara", "Zed"]


@pytest.mark.parametrize("route", ["/game/1", "/game/1/tv"])
async def test_the_owner_is_told_when_a_seat_changes_hands(tables, route):
    _, owner, guest = await party(tables, "pig", seats=("Anna",))
    await owner.ui.navigation.go(route)
    await guest.tap("Menu", "Change my seat", "Boris")
    who = f"Guest {guest_number(guest.ui.ticket.key)}"
    told = [f"{who} now plays as Anna.", f"{who} no longer plays as Anna.", f"{who} now plays as Boris."]
    assert owner.session.banner.lines == told
    assert not guest.session.banner.lines


async def test_an_owner_who_was_away_is_told_on_their_return(tables):
    table, owner = await party(tables, "pig", seats=())
    await owner.flet.disconnect(3600)
    await (await newcomer(tables, table)).tap("Clara")
    await owner.flet.connect(owner.wire)
    assert owner.session.banner.lines == [f"Guest {guest_number('new')} now plays as Clara."]


async def test_a_freed_guest_is_told_even_after_a_sleep_and_one_who_stands_up_is_not(tables):
    _, owner, anna, boris, clara = await party(tables, "pig", seats=("Anna", "Boris", "Clara"))
    await boris.flet.disconnect(20)
    await clara.tap("Menu", "Change my seat", "Just watch")
    await owner.tap("Menu", "Invite", "Free the seat: Anna", "Free the seat: Boris")
    woken = await StandIn.open(tables, ticket=boris.ui.ticket)
    told = ["The owner has freed your seat. You are watching now."]
    assert [phone.session.banner.lines for phone in (anna, woken, clara)] == [told, told, []]
