"""One device's websocket, handed to Flet in a way that survives the device vanishing or misbehaving at any moment."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import NoReturn

import flet as ft
from flet_web.fastapi import FletApp, app_manager
from starlette.websockets import WebSocket, WebSocketDisconnect

from scorekeeper.server import limits
from scorekeeper.server.gate import TICKET, words_of
from scorekeeper.table.invitations import Ticket
from scorekeeper.text.words import ENGLISH

Main = Callable[[ft.Page], Awaitable[None]]
TRY_AGAIN_LATER = 1013
LONGEST_REASON = 123  # bytes
GUEST_SESSION_SECONDS = 20
# How Flet's messages begin: a greeting opens a session, and the others are events, values and answers within it.
_GREETING = b"\x00\x92\x01"
_WITHIN_A_SESSION = (b"\x00\x92\x03", b"\x00\x92\x04", b"\x00\x92\x05")


class _Socket(WebSocket):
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
            await super().send_bytes(data)

    async def turn_away(self, message: str, **facts: object) -> NoReturn:
        """The page shows the reason, and comes back by itself."""
        reason = words_of(self, ENGLISH)(message, **facts).encode()[:LONGEST_REASON].decode(errors="ignore")
        with suppress(RuntimeError):
            await self.close(TRY_AGAIN_LATER, reason)
        raise WebSocketDisconnect(TRY_AGAIN_LATER)

    async def _next(self, beginnings: tuple[bytes, ...]) -> bytes:
        while True:
            data = await super().receive_bytes()
            if not self._pace.allows_another():
                await self.turn_away("server.too-fast", most=limits.MESSAGES_A_SECOND)
            too_long = self.scope[TICKET] is not None and len(data) > limits.LONGEST_GUEST_MESSAGE
            if too_long or (data and not data.startswith(beginnings)):
                await self.turn_away("server.bad-message")
            if data:
                return data


async def run_connection(main: Main, crowd: limits.Crowd, websocket: WebSocket) -> None:
    """Returns when the device has gone."""
    ticket: Ticket | None = websocket.scope[TICKET]
    # Flet gives a session back to whoever has its id, address and user agent. It must be the same person too.
    headers = [(name, value) for name, value in websocket.scope["headers"] if name != b"user-agent"]
    headers.append((b"user-agent", f"{ticket.token}.{ticket.key}".encode() if ticket else b"owner"))
    socket = _Socket({**websocket.scope, "headers": headers}, websocket.receive, websocket.send)
    app = FletApp(
        asyncio.get_running_loop(),
        app_manager.executor,
        main,
        before_main=lambda page: page.session.store.set("ticket", ticket),
        **({"session_timeout_seconds": GUEST_SESSION_SECONDS} if ticket else {}),  # type: ignore[arg-type]
    )
    crowd.guests += bool(ticket)
    try:
        with suppress(WebSocketDisconnect):
            if ticket and crowd.guests > limits.MOST_GUESTS:
                await WebSocket.accept(socket)
                await socket.turn_away("server.too-many", most=limits.MOST_GUESTS)
            await app.handle(socket)
    finally:
        crowd.guests -= bool(ticket)
