"""Asking the browser or the device for things. All of it is best effort: a game never waits on it."""

import asyncio
import json
from collections.abc import Awaitable
from contextlib import suppress
from urllib.parse import quote

import flet as ft

ANSWER_SECONDS = 3


class Shell:
    """The commands are carried out by assets/web/shell.js."""

    def __init__(self, page: ft.Page) -> None:
        self.in_browser = page.web
        self._launcher = ft.UrlLauncher()
        self._wakelock = ft.Wakelock()

    async def command(self, name: str, argument: object = None) -> None:
        if self.in_browser:
            query = "" if argument is None else "?" + quote(json.dumps(argument), safe="")
            await best_effort(self._launcher.launch_url(f"scorekeeper:{name}{query}"))

    async def stay_awake(self, awake: bool) -> None:
        await best_effort(self._wakelock.enable() if awake else self._wakelock.disable())


async def best_effort(call: Awaitable[object]) -> None:
    with suppress(RuntimeError, TimeoutError):
        await asyncio.wait_for(call, ANSWER_SECONDS)
