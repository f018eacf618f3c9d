"""Guests who send what our page wouldn't, and too many of them, against the real server on loopback."""

import asyncio
import subprocess
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from scorekeeper.hosts.server import limits
from scorekeeper.hosts.server.connection import TRY_AGAIN_LATER
from scorekeeper.ui.guard import DEAF_SECONDS
from tests.browser.games import add_game, stored_turns
from tests.browser.server import APP, Server
from tests.server.light import EVENT, LAN_APP, PAGE, PROPS, REGISTER, Light, Room

PRIVATE = ("Zelda", "Yorick", "Surprise")
UNEXPECTED = (TRY_AGAIN_LATER, "The page sent something unexpected. It will reload.")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("guests") / "games.db", command=LAN_APP) as running:
        add_game(running, "hog", "note: Surprise", players="Zelda, Yorick")
        yield running


async def party(room, ruleset="pig", *lines):
    owner = await room.owner(add_game(room.server, ruleset, "note: Surprise", *lines))
    link = await owner.invite()
    return owner, link, await room.guest(link, "Boris")


async def goes_on(server, owner, *guests):
    """Nothing has been entered, and the owner's next entry reaches these guests."""
    await owner.tap("Face 5")
    for client in (owner, *guests):
        await client.sees("Turn total 5")
        assert client is owner or not any(word.encode() in client.received for word in PRIVATE)
    return stored_turns(server) == ["Anna: 5"]


async def test_any_route_shows_a_guest_their_game(server):
    routes = ["/history", "/players", "/players/1", "/settings", "/backup", "/new/hog", "/game/1", "//[", "/" * 9000]
    async with Room(server) as room:
        owner, _, guest = await party(room)
        for route in routes:
            await guest.event(PAGE, "route_change", {"route": route})
        await guest.event(PAGE, "route_change", {"route": "/game/1/tv"})
        await guest.sees("Place 1: Anna")
        opened = [await room.client(guest.cookie, route) for route in routes[:7]]
        assert await goes_on(server, owner, guest, *opened)


async def test_a_session_goes_back_only_to_its_own_person(server):
    async with Room(server) as room:
        owner, link, boris = await party(room)
        history, watcher = await room.owner("/history"), await room.guest(link)
        await history.sees("Zelda")
        for gone in (history, boris):
            await gone.socket.close()
        await room.owner()  # by now the server has seen them go
        tries = [await room.client(watcher.cookie, session_id=one.session_id) for one in (history, boris, owner)]
        assert not {one.session_id for one in tries} & {history.session_id, boris.session_id, owner.session_id}
        assert all(one.button("Take a seat") or one.dialog for one in tries)
        back = await room.client(boris.cookie, session_id=boris.session_id)
        assert back.session_id == boris.session_id
        assert await goes_on(server, owner, back, *tries)


async def test_other_sessions_controls_are_out_of_reach(server):
    async with Room(server) as room:
        owner, link, guest = await party(room)
        anna = await room.guest(link, "Anna")
        await owner.tap("Menu")
        await owner.tap("More")
        await owner.until(lambda: owner.button("Delete"), "No menu")
        for number in [*owner.buttons(), *anna.buttons(), -1, 10**9]:
            await guest.event(number, "click")
            await guest.send(PROPS, id=number, props={"disabled": True, "on_click": None})
        await guest.tap("Face 6")
        await guest.sees("It is not your move")
        assert owner.button("Delete")
        await owner.tap("Close")
        await owner.until(lambda: not owner.dialog, "The menu stayed open")
        assert await goes_on(server, owner, anna, guest)


async def test_a_guest_cannot_rewrite_their_session(server):
    async with Room(server) as room:
        owner, _, guest = await party(room)
        key = guest.button("Face 6")
        await guest.send(PROPS, id=key, props={"_values": None, "_i": PAGE, "on_click": "x"})
        await guest.send(PROPS, id=PAGE, props={"_Page__session": None, "views": [], "width": 0, "height": 1e300})
        for name in ("disconnect", "close", "login", "error"):
            await guest.event(PAGE, name)
        await guest.event(PAGE, "resize", {"width": 0, "height": 1e300})
        strange = await room.client(guest.cookie, _Page__session=None, width=-5)
        assert await goes_on(server, owner, guest, strange)


async def test_nonsense_closes_only_its_own_socket_and_shows_no_traceback(server):
    async with Room(server) as room:
        owner, _, guest = await party(room)
        for frame in ("text", b"\1\0\0\0\0", b"\0\x92\x03\xc1", b"\0\x92\x01\x80", b"\0\x92\x03" + bytes(70_000)):
            for client in (await room.client(guest.cookie), Light(await room.socket(guest.cookie), guest.cookie)):
                await client.socket.send(frame)
                assert await client.turned_away() == UNEXPECTED
        for action, body in [
            (REGISTER, {"session_id": owner.session_id, "page_name": "", "page": {}}),
            (PROPS, {"id": PAGE, "props": {"width": "wide"}}),
            (EVENT, {"target": PAGE, "name": "keyboard_event", "data": {"key": 5}}),
        ]:
            client = await room.client(guest.cookie)
            await client.send(action, **body)
            assert await client.turned_away() == UNEXPECTED
            assert b"Traceback" not in client.received
        assert await goes_on(server, owner, guest)


async def test_a_client_that_sends_too_fast_is_told_and_the_game_goes_on(server):
    async with Room(server) as room:
        owner, link, guest = await party(room)
        hasty, restless = await room.guest(link), await room.guest(link)
        with suppress(ConnectionClosed):
            for _ in range(10 * limits.BURST):
                await hasty.socket.send(b"")
        for number in range(limits.BURST - 1):
            await restless.event(PAGE, "route_change", {"route": f"/{number}"})
        for client in (hasty, restless):
            assert await client.turned_away() == (TRY_AGAIN_LATER, "Over 100 messages a second. Wait a moment.")
        assert await goes_on(server, owner, guest, await room.client(hasty.cookie))


async def test_one_guest_too_many_is_told_and_the_owner_still_gets_in(server):
    async with Room(server) as room:
        owner, link, guest = await party(room)
        cookie = await room.cookie(link)
        silent = [await room.socket(cookie) for _ in range(limits.MOST_GUESTS - 1)]
        late = await room.client(cookie)
        assert late.closed == (TRY_AGAIN_LATER, "80 guests are already here. Wait for a place.")
        await silent[0].close()
        assert (await room.owner()).ready
        assert await goes_on(server, owner, guest, await room.client(guest.cookie))


async def test_an_ended_invitation_and_a_made_up_one_open_nothing(server):
    async with Room(server) as room:
        owner, link, guest = await party(room)
        key = guest.button("Face 6")
        for name in ("Menu", "Invite", "End the invitation"):
            await owner.tap(name)
        await guest.sees("This invitation has ended")
        await guest.event(key, "click")
        name = guest.cookie.partition("=")[0]
        for cookie in (guest.cookie, f"{name}={'a' * 22}.{'b' * 22}", guest.cookie.replace("-guest=", "="), ""):
            with pytest.raises(InvalidStatus, match="403"):
                await room.socket(cookie)
        assert httpx.get(server.url + link, trust_env=False).status_code == 403
        assert await goes_on(server, owner)
        assert "Turn total" not in guest.text()


async def test_the_owners_big_screen_follows_the_invitation(server):
    async with Room(server) as room:
        route = add_game(server, "pig", "option: target = 10", "Anna: 6 6 hold")
        owner, screen = await room.owner(route), await room.owner(f"{route}/tv", width=1280, height=720)

        def has_code():
            return '"Image"' in repr(screen.controls[PAGE]["views"]).replace("'", '"')

        assert not has_code()
        await owner.invite()
        await screen.until(has_code, "No code")
        await owner.tap("Result")
        await owner.sees("Play again")
        await asyncio.sleep(DEAF_SECONDS)
        await owner.tap("Play again")
        await screen.sees("Boris’s turn")
        await owner.sees("Boris’s turn")
        for name in ("Menu", "Invite", "End the invitation"):
            await owner.tap(name)
        assert await screen.until(lambda: not has_code(), "The code outlasts the invitation")


@pytest.mark.heavy
async def test_secrets_stay_out_of_the_output_and_of_backups_and_end_with_a_reset(tmp_path):
    with Server(tmp_path / "games.db", command=LAN_APP) as server:
        banner, owners_secret = server.output, server.printed_url.partition("=")[2]
        async with Room(server) as room:
            owner, link, guest = await party(room)
            assert await goes_on(server, owner, guest)
            await guest.event(PAGE, "keyboard_event", {"key": 5})  # something for the log
            await guest.turned_away()
        server.stop()
        token, key = guest.cookie.partition("=")[2].split(".")
        export = [*APP, "export", "--db", server.db]
        backup = subprocess.run(export, capture_output=True, text=True, check=True).stdout
        assert "Boris" in backup and "Traceback" in server.output
        for secret in (token, key, owners_secret):
            assert len(secret) >= 22
            assert secret not in backup + server.output.removeprefix(banner[: banner.index("Ctrl-C")])
        assert owners_secret.encode() not in guest.received and key.encode() not in owner.received

        assert httpx.get(server.start().url + link, trust_env=False).status_code == 303
        server.kill()
        assert httpx.get(server.start("--reset-secret").url + link, trust_env=False).status_code == 403
