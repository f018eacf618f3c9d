import asyncio

import msgpack
import pytest
from starlette.websockets import WebSocket

from scorekeeper.hosts.server.connection import run_connection
from scorekeeper.hosts.server.gate import TICKET
from scorekeeper.hosts.server.limits import Crowd
from scorekeeper.hosts.server.links import Links

CONNECT = {"type": "websocket.connect"}
GONE = {"type": "websocket.disconnect", "code": 1006}
REGISTER = [1, {"session_id": "", "page_name": "", "page": {"route": "/"}}]
GREETING = {"type": "websocket.receive", "bytes": b"\0" + msgpack.packb(REGISTER)}


@pytest.mark.parametrize(
    ("messages", "expected"),
    [([CONNECT, GONE], []), ([CONNECT, GREETING, GONE], ["started", "disconnected"])],
    ids=["before it speaks", "while it is being answered"],
)
def test_a_device_may_vanish(messages, expected):
    incoming, events = iter(messages), []

    async def main(page):
        events.append("started")
        page.on_disconnect = lambda: events.append("disconnected")

    async def receive():
        await asyncio.sleep(0.05)
        return next(incoming)

    async def send(message):
        if message["type"] == "websocket.send":
            raise ConnectionResetError

    scope = {
        "type": "websocket",
        "path": "/ws",
        "query_string": b"",
        "headers": [(b"host", b"localhost")],
        TICKET: None,
    }
    asyncio.run(asyncio.wait_for(run_connection(main, Crowd(), WebSocket(scope, receive, send), Links()), 5))
    assert events == expected
