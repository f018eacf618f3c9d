"""Asks the browser or device to share, print, save, speak, vibrate or stay awake. A game never waits for an answer."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar
from urllib.parse import quote

import flet as ft

from scorekeeper.ui.flet_private.script_events import hear_from_script

ANSWER_SECONDS = 3
PATIENT_SECONDS = 40
"""How long to wait for an answer that matters. The server drops a silent phone sooner than this."""
T = TypeVar("T")


class Shell:
    """One phone's services outside the app's screens. In a browser, assets/web/shell.js carries out the commands."""

    def __init__(self, page: ft.Page) -> None:
        self.in_browser = page.web
        # Of browsers, only those on Android can vibrate.
        self.can_tick = page.platform is ft.PagePlatform.ANDROID or not page.web
        self.wants_awake = False
        self._launcher = ft.UrlLauncher()
        self._wakelock = ft.Wakelock()
        self._share = ft.Share()
        self._haptics = ft.HapticFeedback()
        self.files = ft.FilePicker()
        self.has_voice = False
        """Whether the browser has a voice of its own for the app's language. It may find one at any time."""
        self.voice_changed: Callable[[], None] = lambda: None
        hear_from_script(page, "voice", self._heard_of_voice)

    def _heard_of_voice(self, has_voice: object) -> None:
        self.has_voice = has_voice is True
        self.voice_changed()

    async def say(self, text: str) -> None:
        """Speaks the text in place of whatever is being said. An empty text only stops that."""
        await self.command("say", text)

    async def command(self, name: str, argument: object = None) -> None:
        if self.in_browser:
            query = "" if argument is None else "?" + quote(json.dumps(argument), safe="")
            await best_effort(self._launcher.launch_url(f"scorekeeper:{name}{query}"))

    async def stay_awake(self, awake: bool) -> None:
        self.wants_awake = awake
        if self.in_browser:
            # A browser may refuse until the next tap, so the page keeps asking. Flet's first call loads its own way,
            # which the page uses over plain http.
            await best_effort(self._wakelock.is_enabled())
            await self.command("awake", self.wants_awake)
        else:
            await best_effort(self._wakelock.enable() if awake else self._wakelock.disable())

    async def tick(self, refused: bool) -> None:
        if self.can_tick:
            await best_effort(self._haptics.heavy_impact() if refused else self._haptics.selection_click())

    async def echo(self) -> None:
        """Waits until the phone has received everything sent so far, or has been silent for `PATIENT_SECONDS`."""
        await best_effort(self._wakelock.is_enabled(), PATIENT_SECONDS)

    async def save(self, name: str, text: str) -> bool:
        """Offers the text as a file to save. Returns False if the user cancelled, which a browser never reports."""
        # Flet takes no empty file.
        path = await self.files.save_file(file_name=name, src_bytes=(text or "\n").encode())
        return self.in_browser or path is not None

    async def share_text(self, stem: str, text: str) -> None:
        if self.in_browser:
            await self.command("share-text", {"stem": stem, "text": text})
        else:
            await best_effort(self._share.share_text(text))

    async def share_picture(self, stem: str, svg: str) -> None:
        await self._hand_over("share-picture", stem, svg, "svg", "image/svg+xml")

    async def print_page(self, stem: str, html: str) -> None:
        await self._hand_over("print", stem, html, "html", "text/html")

    async def _hand_over(self, command: str, stem: str, text: str, suffix: str, kind: str) -> None:
        if self.in_browser:
            await self.command(command, {"stem": stem, "text": text})
        else:
            file = ft.ShareFile.from_bytes(text.encode(), mime_type=kind, name=f"{stem}.{suffix}")
            await best_effort(self._share.share_files([file]))


async def best_effort(call: Awaitable[T], seconds: float = ANSWER_SECONDS) -> T | None:
    with suppress(RuntimeError, TimeoutError):
        return await asyncio.wait_for(call, seconds)
    return None
