"""Pages that lose their link or come by the wrong door, against the real server on loopback."""

import json

import httpx
import msgpack
import pytest
from websockets.exceptions import ConnectionClosed

from tests.browser.games import add_game, stored_turns
from tests.browser.server import Server
from tests.server.light import CALL, LAN_APP, REGISTER, Room


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("dropped") / "games.db", command=LAN_APP) as running:
        yield running


async def test_a_page_that_drops_while_starting_leaves_no_session_and_starts_again(server):
    async with Room(server) as room:
        cookie = (await room.owner()).cookie
        socket = await room.socket(cookie)
        await socket.send(
            b"\0" + msgpack.packb([REGISTER, {"session_id": "", "page_name": "", "page": {"route": "/"}}])
        )
        session_id = msgpack.unpackb((await socket.recv())[1:], strict_map_key=False)[1]["session_id"]
        while (await socket.recv())[2] != CALL:
            pass  # until the session waits for an answer
        await socket.close()
        await room.owner()  # by now the server has seen it go
        back = await room.client(cookie, "/history", session_id)
        assert back.session_id != session_id
        assert await back.sees("History")
    assert "Traceback" not in server.output


async def test_a_tap_that_arrives_after_its_link_was_given_up_is_dropped(server):
    async with Room(server) as room:
        owner = await room.owner(add_game(server, "pig"), link="first")
        await owner.tap("Face 5")
        await owner.sees("Turn total 5")
        await owner.socket.send(b"")
        await owner.until(lambda: owner.notes, "The link's question was not answered")
        async with httpx.AsyncClient(trust_env=False, headers={"cookie": owner.cookie}) as http:
            known, unknown = [(await http.delete(f"{server.url}/links/{name}")).json() for name in ("first", "other")]
        assert known["received"] >= json.loads(owner.notes[0])["received"] > 1
        assert unknown == {"received": None}
        await owner.tap("Face 6")
        await owner.turned_away()
        with pytest.raises(ConnectionClosed):
            await owner.socket.send(b"")
    assert stored_turns(server) == ["Anna: 5"]


async def test_the_invitation_takes_its_owner_to_the_game_and_once_ended_is_a_page(server):
    async with Room(server) as room:
        route = add_game(server, "hog")
        owner = await room.owner(route)
        link = await owner.invite()
        opened = httpx.get(server.url + link, headers={"cookie": owner.cookie}, trust_env=False)
        assert opened.headers["location"] == route and "set-cookie" not in opened.headers
        guest = await room.guest(link)
        for name in ("Menu", "Invite", "End the invitation"):
            await owner.tap(name)
        await guest.sees("has ended")
    page = httpx.get(server.url + link, headers={"accept-language": "fa"}, trust_env=False)
    assert (page.status_code, page.headers["content-type"]) == (403, "text/html; charset=utf-8")
    assert all(part in page.text for part in ('dir="rtl"', "<style>", "viewport", "این دعوت تمام شده است"))
