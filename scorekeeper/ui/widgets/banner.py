"""A passing message, such as news from other phones.

It lies over the title bar, far from the keys, and takes no tap.
"""

import asyncio

import flet as ft

from scorekeeper.ui.context import Ui

READING_SECONDS = 6
MOST_LINES = 3


class Banner:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.lines: list[str] = []
        self.root = ft.Container(left=8, right=8, top=4, ignore_interactions=True)
        self._timer: asyncio.TimerHandle | None = None

    def say(self, lines: list[str]) -> None:
        """Shows these lines for a few seconds, below any that are still showing."""
        palette = self._ui.palette
        self.lines = [*self.lines, *lines][-MOST_LINES:]
        words = ft.Text("\n".join(self.lines), size=15, color=palette.paper)
        padding = ft.Padding.symmetric(horizontal=14, vertical=10)
        box = ft.Container(words, bgcolor=palette.ink, border_radius=12, padding=padding)
        self.root.content = ft.SafeArea(ft.Semantics(content=box, live_region=True, container=True))
        self.root.update()
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(READING_SECONDS, self.clear)

    def clear(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer, self.lines, self.root.content = None, [], None
            self.root.update()
