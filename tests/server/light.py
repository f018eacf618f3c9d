"""A client that speaks Flet's socket protocol and draws nothing, for a test's own server on loopback."""

import asyncio
import re
import sys
import time
from contextlib import AsyncExitStack, suppress

import httpx
import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.browser.server import WAIT_SECONDS

LAN_APP = (sys.executable, "-m", "tests.server.lan_app", "--lan")
REGISTER, PATCH, EVENT, PROPS, CALL, CRASH = range(1, 7)
REPLACE, ADD, REMOVE, MOVE = range(4)
PAGE = 1
INVITATION = re.compile(r"/\?invite=[\w-]+")


class Room(AsyncExitStack):
    """The clients of one server, which all leave at the end."""

    def __init__(self, server):
        super().__init__()
        self.server = server

    async def __aenter__(self):
        self._http = await self.enter_async_context(httpx.AsyncClient(trust_env=False, verify=False))
        return self

    async def cookie(self, link):
        """What a new phone is given for opening the link."""
        self._http.cookies.clear()
        return (await self._http.get(self.server.url + link)).headers["set-cookie"].partition(";")[0]

    async def socket(self, cookie, link=None):
        address, headers = self.server.url.replace("http", "ws") + "/ws", {"cookie": cookie}
        address += f"?link={link}" if link else ""
        opening = connect(address, origin=self.server.url, additional_headers=headers, proxy=None, max_size=None)
        return await self.enter_async_context(opening)

    async def client(self, cookie, route="/", session_id=None, link=None, **page):
        client = Light(await self.socket(cookie, link), cookie)
        self.callback(client.reading.cancel)
        page = {"route": route, "web": True, "width": 390.0, "height": 844.0, "platform": "android", **page}
        await client.send(REGISTER, session_id=session_id, page_name="", page=page)
        await client.until(lambda: client.ready or client.closed, "The page never started")
        return client

    async def owner(self, route="/", **how):
        return await self.client(await self.cookie(self.server.printed_url.removeprefix(self.server.url)), route, **how)

    async def guest(self, link, seat="Just watch"):
        guest = await self.client(await self.cookie(link))
        await guest.tap(seat)
        await guest.until(lambda: not guest.dialog, "The choice of seats stayed open")
        return guest


class Light:
    def __init__(self, socket, cookie):
        self.socket, self.cookie = socket, cookie
        self.session_id, self.ready, self.closed = None, False, None
        self.controls = {}
        self.received = bytearray()
        self.notes = []
        self.patched_at = 0.0
        self._changed = asyncio.Event()
        self.reading = asyncio.create_task(self._read())

    async def send(self, action, **body):
        with suppress(ConnectionClosed):
            await self.socket.send(b"\0" + msgpack.packb([action, body]))

    async def event(self, target, name, data=None):
        await self.send(EVENT, target=target, name=name, data=data)

    async def tap(self, name):
        await self.until(lambda: self.button(name), f"There is no button {name!r}")
        await self.event(self.button(name), "click", [time.monotonic() * 1000])  # as assets/web/touch.js stamps it

    async def invite(self):
        """The owner's way to the invitation. Gives its link, without the made-up host."""
        await self.tap("Menu")
        await self.until(lambda: self.button("More"), "No menu")
        if not self.button("Invite"):  # as in a finished game
            await self.tap("More")
        await self.tap("Invite")
        await self.sees("?invite=")
        link = INVITATION.search(self.text())[0]
        await self.tap("Close")
        await self.until(lambda: not self.dialog, "The invitation stayed open")
        return link

    @property
    def dialog(self):
        dialogs = self.controls[PAGE].get("_dialogs", {}).get("controls", [])
        return next((one for one in dialogs if one["_c"] == "AlertDialog" and one.get("open")), None)

    def buttons(self):
        return {
            one["_i"]: said(one) for one in _walk(self.dialog or self.controls[PAGE]["views"]) if one.get("on_click")
        }

    def button(self, name):
        return next((number for number, label in self.buttons().items() if label.startswith(name)), None)

    def text(self):
        return said([self.controls[PAGE]["views"], self.dialog]) if self.controls else ""

    async def sees(self, text):
        return await self.until(lambda: text in self.text(), f"{text!r} is not on the screen")

    async def turned_away(self):
        """The closing code and the reason."""
        await self.until(lambda: self.closed, "The socket stayed open")
        return self.closed

    async def until(self, holds, complaint):
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                while not holds():
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"{complaint} (closed: {self.closed}):\n{self.text()}") from None
        return True

    async def _read(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                if isinstance(frame, str):
                    self.notes.append(frame)
                else:
                    self.received += frame
                    await self._take(*msgpack.unpackb(frame[1:], strict_map_key=False, object_hook=self._note))
                self._changed.set()
        self.closed = self.socket.close_code, self.socket.close_reason
        self._changed.set()

    def _note(self, value):
        if "_i" in value:
            self.controls[value["_i"]] = value
        return value

    async def _take(self, action, body):
        if action == REGISTER:
            self.session_id = body["session_id"]
        elif action == PATCH:
            apply_patch(self.controls[body["id"]], *body["patch"])
            self.patched_at = time.perf_counter()
        elif action == CALL:
            await self.send(CALL, control_id=body["control_id"], call_id=body["call_id"], result=None, error=None)
            self.ready |= "scorekeeper:ready" in str(body.get("args"))


def said(tree):
    """What a screen reader would say of these controls."""
    parts = (
        one.get("semantics_label") or one.get("value", "") + "".join(span["text"] for span in one.get("spans") or [])
        if one["_c"] == "Text"
        else one.get("label", "")
        for one in _walk(tree)
        if one["_c"] in ("Text", "Semantics")
    )
    return " ".join(" ".join(parts).split())


def _walk(tree):
    if isinstance(tree, list):
        for item in tree:
            yield from _walk(item)
    elif isinstance(tree, dict):
        yield tree
        yield from _walk(tree.get("controls") or tree.get("content"))


def apply_patch(control, tree, *operations):
    """A patch numbers the places that it touches in a tree, and its operations go by those numbers."""
    paths = dict(_paths(tree, ()))

    def place(number):
        target = control
        for step in paths[number]:
            target = target[step]
        return target

    for kind, number, key, *rest in operations:
        target, value = place(number), rest[0] if rest else None
        if kind in (REMOVE, MOVE):
            value = target.pop(key)
        if kind == MOVE:
            target, key = place(rest[0]), rest[1]
        if kind in (ADD, MOVE) and isinstance(target, list):
            target.insert(key, value)
        elif kind != REMOVE:
            target[key] = value


def _paths(node, path):
    yield node[0], path
    for step, child in (node[1] if len(node) > 1 else {}).items():
        yield from _paths(child, (*path, step))
