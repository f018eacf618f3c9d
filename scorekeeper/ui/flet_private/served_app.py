"""Flet's handler for one websocket, mended for devices that vanish. It loads flet_web, so it is for the server only."""

import asyncio
from collections.abc import Awaitable
from typing import Any

from flet.messaging.protocol import Message
from flet_web.fastapi import FletApp, app_manager
from starlette.websockets import WebSocket


class ServedApp(FletApp):
    _starting: asyncio.Task[None] | None = None
    _session_key = ""
    _cut_short = False

    def _FletApp__on_session_created(self) -> Awaitable[None]:
        # Run the app's start as a task of our own, so that `dispose` can cancel it.
        flet: Any = super()
        self._session_key = flet._FletApp__get_unique_session_id(vars(self)["_FletApp__session"].id)
        self._starting = asyncio.create_task(flet._FletApp__on_session_created())
        return asyncio.wait([self._starting])  # type: ignore[return-value]

    async def handle(self, websocket: WebSocket) -> None:
        await super().handle(websocket)
        if self._cut_short:
            await app_manager.delete_session(self._session_key)

    def dispose(self) -> None:
        # If the device left while the app was starting, the start is waiting for answers that will never come.
        # Cancel it, and let `handle` delete the session, so that a reloaded page gets a fresh one.
        # Don't dispose yet: the cancelled start may still finish, and Flet needs the session when it does.
        self._cut_short = bool(self._starting and self._starting.cancel())
        if not self._cut_short:
            super().dispose()  # type: ignore[no-untyped-call]

    def send_message(self, message: Message) -> None:
        # Flet drops its queue a moment before the session learns that the device has gone.
        if vars(self)["_FletApp__send_queue"] is not None:
            super().send_message(message)
