"""One device's websocket, handed to Flet in a way that survives the device vanishing or misbehaving at any moment."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from typing import NoReturn

import flet as ft
from flet_web.fastapi import app_manager
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from scorekeeper.hosts.server import limits
from scorekeeper.hosts.server.gate import TICKET, words_of
from scorekeeper.hosts.server.links import LINK, Link, Links
from scorekeeper.language.words import ENGLISH
from scorekeeper.live.invitations import Ticket
from scorekeeper.ui.flet_private.served_app import ServedApp
from scorekeeper.ui.flet_private.vetting import CRASH, GREETING, WITHIN_A_SESSION, Malformed, vetted

Main = Callable[[ft.Page], Awaitable[None]]
TRY_AGAIN_LATER = 1013
LONGEST_REASON = 123  # bytes
GUEST_SESSION_SECONDS = 20
BULKY = 250_000
"""The size in bytes from which a message is announced to the page first, since it may take seconds to arrive."""


class _Socket(WebSocket):
    link: Link | None = None
    """The counter of messages received on this socket, from which a reconnecting page learns which taps were lost.

    None if the page didn't ask for one, and so expects no JSON notes.
    """
    _greeting: bytes | None = None

    async def accept(
        self, subprotocol: str | None = None, headers: Iterable[tuple[bytes, bytes]] | None = None
    ) -> None:
        # Read the first message before Flet takes over. If the socket closed before sending one,
        # Flet would wait for ever, and so would Ctrl-C.
        await super().accept(subprotocol, headers)
        self._pace = limits.Pace()
        self._greeting = await self._next((GREETING,))

    async def receive_bytes(self) -> bytes:
        greeting, self._greeting = self._greeting, None
        return await self._next(WITHIN_A_SESSION) if greeting is None else greeting

    async def send_bytes(self, data: bytes) -> None:
        # Hide a failed send from Flet, which would then never expire the session. It learns of the closed socket
        # from receive_bytes instead. Starlette raises one of these errors and uvicorn the other.
        with suppress(WebSocketDisconnect, RuntimeError):
            if self.scope[TICKET] and data.startswith(CRASH):  # a guest must not see the traceback
                await self.turn_away("server.bad-message")
            if len(data) > BULKY:
                await self._note(coming=len(data))
            await super().send_bytes(data)

    async def _note(self, **facts: int) -> None:
        if self.link:
            with suppress(WebSocketDisconnect, RuntimeError):
                await self.send_json(facts)

    async def turn_away(self, message: str, **facts: object) -> NoReturn:
        """Closes the socket, giving a translated message as the reason.

        The page shows it, and later reconnects by itself.
        """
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


async def run_connection(main: Main, crowd: limits.Crowd, websocket: WebSocket, links: Links) -> None:
    """Runs a Flet session on one device's websocket, until the device has gone.

    Refuses a guest if there are too many.
    """
    ticket: Ticket | None = websocket.scope[TICKET]
    # Flet resumes a session for anyone with the same session id, address and user agent. Put the person's
    # identity in the user agent, so that nobody can resume someone else's session.
    headers = [(name, value) for name, value in websocket.scope["headers"] if name != b"user-agent"]
    person = sha256(f"{ticket.token}.{ticket.key}".encode()).hexdigest() if ticket else "owner"
    headers.append((b"user-agent", person.encode()))
    socket = _Socket({**websocket.scope, "headers": headers}, websocket.receive, websocket.send)
    if LINK in socket.query_params:
        socket.link = links.open(socket.query_params[LINK])
    app = ServedApp(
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
