"""The Send screen: what will leave the phone, the QR code that carries it, and a link or a file instead."""

import asyncio
import time
from datetime import date
from functools import partial
from itertools import count

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.features.backup.part import writing_part
from scorekeeper.features.sending.packing import link_to
from scorekeeper.features.sending.pages import PAGES_A_SECOND, Pages, page_png
from scorekeeper.features.sharing.views import GamesToSend
from scorekeeper.store.games.stored import oldest_first
from scorekeeper.store.people.players import Player, looks_together, players_in
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.avatars import avatar
from scorekeeper.ui.widgets.controls import button, card, column, text
from scorekeeper.ui.widgets.dialogs import Item, closing, menu_row, show_sheet
from scorekeeper.ui.widgets.frame import MARGIN, WIDEST, framed, title_bar
from scorekeeper.ui.widgets.progress import progress_card, run_steps

MOST_IN_HEADING, MOST_ANIMALS = 3, 6
SMALLEST_CODE, LARGEST_CODE = 230, 400
TALL = 700
"""The least height of screen that has room for the players' animals above the code."""
LEAST_REST = 0.05
"""How long a page stays, in seconds, on a phone that needs all its time to draw the next."""
LEAST_IN_ROUND = 2 * PAGES_A_SECOND
"""The fewest pages in which the bar under the code fills once. Any quicker, it would flicker."""


class SendScreen(Screen):
    keeps_awake = True

    def __init__(self, ui: Ui) -> None:
        self.ui, self._is_open, words, (width, height) = ui, True, ui.words, ui.size
        chosen = ui.kept(GamesToSend)
        self._memory = ui.memory  # this route's, even if packing outlasts it
        if "games" not in ui.memory:  # some may have been deleted since, if the browser's Forward led here
            ui.memory.update(games=oldest_first(ui.store, chosen.ids), players=players_in(ui.store, chosen.ids))
        self._games: list[int] = ui.memory["games"]
        self._players: list[Player] = ui.memory["players"]
        if not self._players:
            raise Refusal("nothing-to-send")
        self._has_link = bool(ui.device.site) and len(self._games) == 1
        self._lies_flat = width > height and height < TALL
        room = min(width / 2, height - 80) if self._lies_flat else min(min(width, WIDEST) - 2 * MARGIN, height - 290)
        self._side = min(max(room, SMALLEST_CODE), LARGEST_CODE)
        self._code = ft.Container(width=self._side, height=self._side, alignment=ft.Alignment.CENTER)
        self._how = column([_centred(words("send.how"), 16), _centred(words("send.no-network"), 14, ui.palette.muted)])
        self._instead = button(ui, words("send.instead" if self._has_link else "send.file-instead"), self._send_instead)
        self._instead.visible = "part" in ui.memory
        about = text(words.dotted([chosen.about]), 14, ui.palette.muted)
        about.max_lines, about.overflow = 1, ft.TextOverflow.ELLIPSIS
        bar = title_bar(ui, words("send.title"), "/history", subtitle=about if chosen.about else None)
        if self._lies_flat:
            beside = ft.Container(column([self._contents(), self._how, self._instead]), expand=True)
            both = ft.Row([self._code, beside], spacing=MARGIN, vertical_alignment=ft.CrossAxisAlignment.START)
            self.root = framed(ui, bar, [both])
        else:
            body = [self._contents(), ft.Container(self._code, alignment=ft.Alignment.CENTER), self._how]
            self.root = framed(ui, bar, body, ft.Container(self._instead, padding=ui.sides(MARGIN, MARGIN, 6, 10)))

    def shown(self) -> None:
        self.ui.page.run_task(self._start)

    def resized(self) -> bool:
        return True

    def close(self) -> None:
        self._is_open = False

    def _contents(self) -> ft.Control:
        """Says what will leave the phone, with every name."""
        ui, words, games = self.ui, self.ui.words, len(self._games)
        names = [player.name for player in self._players]
        if len(names) <= MOST_IN_HEADING:
            lines = [_centred(words("send.games-of", count=games, names=names), 19, bold=True)]
        else:
            lines = [
                _centred(words("send.games", count=games), 19, bold=True),
                _centred(words("send.names", names=names), 15),
            ]
        lines.append(_centred(words("send.nothing-else"), 14, ui.palette.muted))
        if len(names) <= MOST_ANIMALS and ui.size[1] >= TALL:
            looks = zip(names, looks_together(self._players), strict=True)
            animals: list[ft.Control] = [avatar(ui, name, look, 44) for name, look in looks]
            lines.insert(0, ft.Row(animals, alignment=ft.MainAxisAlignment.CENTER, spacing=4))
        return column(lines, 2)

    async def _start(self) -> None:
        ui = self.ui
        try:
            if "part" not in self._memory:
                self._memory["part"] = await run_steps(writing_part(ui.store, self._games), self._show_progress)
            self._instead.visible = True
            pages = Pages(self._part)
            if ui.device.fetch_segno:
                await ui.device.fetch_segno()
        except Refusal as refusal:
            lines: list[ft.Control] = [text(ui.explain(refusal))]
            if refusal.code != "too-much-for-codes":
                lines.append(button(ui, ui.words("offline.try-again"), ui.navigation.redraw))
            self._code.height, self._how.visible = None, False
            self._show(card(ui, column(lines)))
        else:
            await self._turn(pages)

    async def _turn(self, pages: Pages) -> None:
        """Shows one page after another, each drawn when its turn comes, until the screen closes."""
        ui, blocks = self.ui, pages.whole.blocks
        # By the clock, so that a screen opened again goes on with pages that the other phone still lacks.
        first, in_round = int(time.monotonic() * PAGES_A_SECOND), max(blocks, LEAST_IN_ROUND)
        picture = ft.Image(
            page_png(pages.page(first)),
            width=self._side,
            height=self._side,
            fit=ft.BoxFit.FILL,
            filter_quality=ft.FilterQuality.NONE,
            gapless_playback=True,
            border_radius=12,
            semantics_label=ui.words("send.code"),
        )
        bar = ft.ProgressBar(0, bar_height=6, border_radius=3, bgcolor=ui.palette.line)
        quiet_bar = ft.Semantics(content=bar, exclude_semantics=True, visible=blocks > 1)
        self._code.height = None
        self._show(column([picture, ft.Container(quiet_bar, padding=ui.sides(20, 20))], 8))
        for turned in count(1) if blocks > 1 else ():
            began = time.monotonic()
            drawn = page_png(pages.page(first + turned))
            await asyncio.sleep(max(began + 1 / PAGES_A_SECOND - time.monotonic(), LEAST_REST))
            if not self._is_open:
                break
            picture.src, bar.value = drawn, (turned % in_round + 1) / in_round
            ui.page.update(picture, bar)

    def _show_progress(self, share: float) -> None:
        self._show(progress_card(self.ui, "progress.writing", share))

    def _show(self, content: ft.Control) -> None:
        self._code.content = content
        if self._is_open:
            self.root.update()

    @property
    def _part(self) -> str:
        part: str = self._memory["part"]
        return part

    async def _send_instead(self) -> None:
        ui, words, stem = self.ui, self.ui.words, f"scorekeeper-games-{date.today().isoformat()}"
        save = partial(ui.shell.save, f"{stem}.txt", self._part)
        if not self._has_link:
            await save()
            return
        link = link_to(ui.device.site, self._part)
        items = [
            Item(words("send.link"), partial(ui.shell.share_text, stem, link), detail=words("send.link.help")),
            Item(words("send.copy"), partial(ui.tell, words("send.copied"))),
            Item(words("send.file"), save, detail=words("send.file.help")),
        ]
        share, copy, file = (menu_row(ui, item._replace(action=closing(ui, item.action))) for item in items)
        # iOS writes to the clipboard only straight from a tap, so this runs in the client, not in Python.
        copy.action = ft.CopyToClipboard(link)
        show_sheet(ui, words("send.open"), [column([share, copy, file], 0)])


def _centred(value: str, size: float, colour: str | None = None, bold: bool = False) -> ft.Control:
    line = text(value, size, colour, bold)
    line.text_align = ft.TextAlign.CENTER
    return line
