"""One device's websocket, handed to Flet in a way that survives the device vanishing at any moment."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

import flet as ft
from flet_web.fastapi import FletApp, app_manager
from starlette.websockets import WebSocket, WebSocketDisconnect

Main = Callable[[ft.Page], Awaitable[None]]


class _Socket(WebSocket):
    _greeting: bytes | None = None

    async def accept(
        self, subprotocol: str | None = None, headers: Iterable[tuple[bytes, bytes]] | None = None
    ) -> None:
        # Flet waits for ever on a socket that closes before its first message, and Ctrl-C then waits too.
        await super().accept(subprotocol, headers)
        self._greeting = await super().receive_bytes()

    async def receive_bytes(self) -> bytes:
        greeting, self._greeting = self._greeting, None
        return await super().receive_bytes() if greeting is None else greeting

    async def send_bytes(self, data: bytes) -> None:
        # After a failed send Flet never marks the session as disconnected, so it would never expire.
        # The same closing reaches it through receive_bytes. Starlette and uvicorn each have their own error.
        with suppress(WebSocketDisconnect, RuntimeError):
            await super().send_bytes(data)


async def run_connection(main: Main, websocket: WebSocket) -> None:
    """Returns when the device has gone."""
    app = FletApp(asyncio.get_running_loop(), app_manager.executor, main, before_main=None)
    with suppress(WebSocketDisconnect):
        await app.handle(_Socket(websocket.scope, websocket.receive, websocket.send))
