"""One device's websocket, handed to Flet in a way that survives the device vanishing or misbehaving at any moment."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from typing import Any, NoReturn

import flet as ft
from flet.messaging.protocol import Message
from flet_web.fastapi import FletApp, app_manager
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from scorekeeper.server import limits
from scorekeeper.server.gate import TICKET, words_of
from scorekeeper.server.links import LINK, Link, Links
from scorekeeper.server.vetting import Malformed, vetted
from scorekeeper.table.invitations import Ticket
from scorekeeper.text.words import ENGLISH

Main = Callable[[ft.Page], Awaitable[None]]
TRY_AGAIN_LATER = 1013
LONGEST_REASON = 123  # bytes
GUEST_SESSION_SECONDS = 20
BULKY = 250_000
"""A message of so many bytes may keep a slow link busy for seconds."""
# How Flet's messages begin: a greeting opens a session, and the others are events, values and answers within it.
_GREETING = b"\x00\x92\x01"
_WITHIN_A_SESSION = (b"\x00\x92\x03", b"\x00\x92\x04", b"\x00\x92\x05")
_CRASH = b"\x00\x92\x06"


class _Socket(WebSocket):
    link: Link | None = None
    """Only for a page that has named its link, and so knows the notes that are sent as text."""
    _greeting: bytes | None = None

    async def accept(
        self, subprotocol: str | None = None, headers: Iterable[tuple[bytes, bytes]] | None = None
    ) -> None:
        # Flet waits for ever on a socket that closes before its first message, and Ctrl-C then waits too.
        await super().accept(subprotocol, headers)
        self._pace = limits.Pace()
        self._greeting = await self._next((_GREETING,))

    async def receive_bytes(self) -> bytes:
        greeting, self._greeting = self._greeting, None
        return await self._next(_WITHIN_A_SESSION) if greeting is None else greeting

    async def send_bytes(self, data: bytes) -> None:
        # After a failed send Flet never marks the session as disconnected, so it would never expire.
        # The same closing reaches it through receive_bytes. Starlette and uvicorn each have their own error.
        with suppress(WebSocketDisconnect, RuntimeError):
            if self.scope[TICKET] and data.startswith(_CRASH):  # it holds a traceback
                await self.turn_away("server.bad-message")
            if len(data) > BULKY:
                await self._note(coming=len(data))
            await super().send_bytes(data)

    async def _note(self, **facts: int) -> None:
        if self.link:
            with suppress(WebSocketDisconnect, RuntimeError):
                await self.send_json(facts)

    async def turn_away(self, message: str, **facts: object) -> NoReturn:
        """The page shows the reason, and comes back by itself."""
        reason = words_of(self, ENGLISH)(message, **facts).encode()[:LONGEST_REASON].decode(errors="ignore")
        with suppress(RuntimeError):
            await self.close(TRY_AGAIN_LATER, reason)
        raise WebSocketDisconnect(TRY_AGAIN_LATER)

    async def _next(self, beginnings: tuple[bytes, ...]) -> bytes:
        while True:
            message = await self.receive()
            if message["type"] == "websocket.disconnect":
                raise WebSocketDisconnect(message["code"])
            if self.application_state is WebSocketState.DISCONNECTED or (self.link and self.link.given_up):
                raise WebSocketDisconnect(TRY_AGAIN_LATER)
            try:
                data, cost = self._checked(message.get("bytes"), beginnings)
            except Malformed:
                await self.turn_away("server.bad-message")
            if not self._pace.allows(cost):
                await self.turn_away("server.too-fast", most=limits.MESSAGES_A_SECOND)
            if self.link and message["bytes"]:
                self.link.received += 1
            elif self.link:  # an empty message asks whether the link is alive
                await self._note(received=self.link.received)
            if data:
                return data

    def _checked(self, data: bytes | None, beginnings: tuple[bytes, ...]) -> tuple[bytes, int]:
        if data is None or (data and not data.startswith(beginnings)):
            raise Malformed
        if not data or self.scope[TICKET] is None:
            return data, 1
        if len(data) > limits.LONGEST_GUEST_MESSAGE:
            raise Malformed
        return vetted(data)


class _App(FletApp):
    """Reaches into Flet's private names, which is one reason why Flet is pinned."""

    _starting: asyncio.Task[None] | None = None
    _session_key = ""
    _cut_short = False

    def _FletApp__on_session_created(self) -> Awaitable[None]:
        flet: Any = super()
        self._session_key = flet._FletApp__get_unique_session_id(vars(self)["_FletApp__session"].id)
        self._starting = asyncio.create_task(flet._FletApp__on_session_created())
        return asyncio.wait([self._starting])  # type: ignore[return-value]

    async def handle(self, websocket: WebSocket) -> None:
        await super().handle(websocket)
        if self._cut_short:
            await app_manager.delete_session(self._session_key)

    def dispose(self) -> None:
        # A start that was cut short waits for answers that will never come, and the reloaded page must not inherit it.
        # It may yet run to its end, where Flet needs the session that disposing would take away.
        self._cut_short = bool(self._starting and self._starting.cancel())
        if not self._cut_short:
            super().dispose()  # type: ignore[no-untyped-call]

    def send_message(self, message: Message) -> None:
        # Flet drops its queue a moment before the session learns that the device has gone.
        if vars(self)["_FletApp__send_queue"] is not None:
            super().send_message(message)


async def run_connection(main: Main, crowd: limits.Crowd, websocket: WebSocket, links: Links | None = None) -> None:
    """Returns when the device has gone."""
    ticket: Ticket | None = websocket.scope[TICKET]
    # Flet gives a session back to whoever has its id, address and user agent. It must be the same person too.
    headers = [(name, value) for name, value in websocket.scope["headers"] if name != b"user-agent"]
    person = sha256(f"{ticket.token}.{ticket.key}".encode()).hexdigest() if ticket else "owner"
    headers.append((b"user-agent", person.encode()))
    socket = _Socket({**websocket.scope, "headers": headers}, websocket.receive, websocket.send)
    if links and LINK in socket.query_params:
        socket.link = links.open(socket.query_params[LINK])
    app = _App(
        asyncio.get_running_loop(),
        app_manager.executor,
        main,
        before_main=lambda page: page.session.store.set("ticket", ticket),
        **({"session_timeout_seconds": GUEST_SESSION_SECONDS} if ticket else {}),  # type: ignore[arg-type]
    )
    place = limits.Crowd([ticket.token] if ticket else [])
    crowd += place
    try:
        with suppress(WebSocketDisconnect):
            if ticket and crowd[ticket.token] > limits.MOST_GUESTS:
                await WebSocket.accept(socket)
                await socket.turn_away("server.too-many", most=limits.MOST_GUESTS)
            await app.handle(socket)
    finally:
        crowd -= place
