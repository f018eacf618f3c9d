"""Downloads the emoji font once a phone has an emoji to show. Until it has loaded, text shows substitutes."""

from collections.abc import Callable
from weakref import WeakMethod

import flet as ft

from scorekeeper.language.words import Words
from scorekeeper.ui.theme import EMOJI_FONT

FILE = "emoji/NotoColorEmoji.woff2"
PROBE_SIZE = 10


class EmojiFont:
    def __init__(self, page: ft.Page, arrived: Callable[[], None]) -> None:
        self._page, self._arrived = page, arrived
        self._is_there = not page.web  # an installed app has the system's emoji
        self._is_asked_for = False
        # Flet doesn't say when a font has loaded, so a digit is measured: only this font's is wider than it is tall.
        style = ft.TextStyle(size=PROBE_SIZE, height=1, font_family=EMOJI_FONT)
        digit = ft.Text("0", style=style, on_size_change=self._measured)
        self.probe = ft.Container(ft.Semantics(content=digit, exclude_semantics=True), left=-100, top=0)

    def words(self, language: str) -> Words:
        """Returns this phone's `Words` in a language. They start the font's download when they first meet an emoji."""
        fetch = WeakMethod(self._fetch)  # caches hold on to words, and must not keep a session alive

        def met_emoji() -> None:
            if method := fetch():
                method()

        return Words.on_screen(language, has_emoji=self._is_there, met_emoji=met_emoji)

    def page_reloaded(self) -> None:
        """Notes that a reloaded page has lost the font.

        The page downloads it again by itself, if it had asked for it.
        """
        self._is_there = not self._page.web

    def _fetch(self) -> None:
        async def ask() -> None:
            self._page.fonts = {EMOJI_FONT: FILE}
            self._page.update()

        if not self._is_asked_for:
            self._is_asked_for = True
            self._page.run_task(ask)

    def _measured(self, event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        if event.width > event.height and not self._is_there:
            self._is_there = True
            self._arrived()
