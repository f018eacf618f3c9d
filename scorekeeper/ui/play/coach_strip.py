"""The coach's strip above the dock. Its height is fixed during play, and it thinks only once the taps pause."""

import asyncio
from collections.abc import Hashable
from typing import Any

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.table.table import CoachLevel
from scorekeeper.taps.pad import Pad
from scorekeeper.tiles.tile import START, Rect, Run, Tile
from scorekeeper.ui.context import Ui
from scorekeeper.ui.play.layer import Layer

HEIGHTS = {CoachLevel.OFF: 0, CoachLevel.ODDS: 24, CoachLevel.ADVICE: 56}
PAUSE_SECONDS = 0.2


class CoachStrip:
    def __init__(self, ui: Ui, level: CoachLevel, width: float, margin: float) -> None:
        self.ui, self.level = ui, level
        self.height = 0.0
        self.layer = Layer(width, ui.text_scale, None, ui.words.rtl)
        self._rect = Rect(margin, 0, width - 2 * margin)
        self._pad: Pad[Any] | None = None
        self._odds = self._advice = ""
        self._advised: Hashable = None

    def follow(self, pad: Pad[Any] | None) -> list[ft.Control]:
        """None when there is nothing to say. Gives the controls to update."""
        if self.level is CoachLevel.OFF:
            return []
        self._pad = pad
        if pad is None or _advice_key(pad) != self._advised:
            self._odds, self._advice, self._advised = "", "", None
        if pad is not None:
            self.ui.page.run_task(self._think, pad)
        return self._show()

    def make_room(self, in_play: bool) -> None:
        self.height = HEIGHTS[self.level] * min(self.ui.text_scale, 1.4) if in_play else 0

    def close(self) -> None:
        self._pad = None

    async def _think(self, pad: Pad[Any]) -> None:
        words, coach = self.ui.words.about(pad.game.rules.name), pad.game.rules.family.coach()
        await asyncio.sleep(PAUSE_SECONDS)
        if self._pad is not pad or coach is None:
            return
        self._odds = coach.odds(words, pad)
        if self.level is CoachLevel.ADVICE and self._advised is None:
            try:
                await asyncio.sleep(0)  # a tap made meanwhile goes first
                solver = coach.solver(pad.game)
                await self.ui.device.fetch_tables(solver.tables if solver else ())
                if self._pad is not pad:
                    return
                self._advice, self._advised = coach.advice(words, pad), _advice_key(pad)
            except Refusal as refusal:
                self._advice = words.refusal(refusal)
        if changed := self._show():
            self.ui.page.update(*changed)

    def _show(self) -> list[ft.Control]:
        palette, line = self.ui.palette, self._rect._replace(height=min(self.height, 20 * self.ui.text_scale))
        odds, advice = Run(self._odds, 14, palette.muted), Run(self._advice, 14, palette.accent, True)
        below = line.moved(0, line.height)._replace(height=self.height - line.height)
        tiles = [Tile("odds", line, (odds,), align=START), Tile("advice", below, (advice,), align=START, lines=2)]
        return self.layer.show([tile for tile in tiles if tile.runs[0].text], self.height)


def _advice_key(pad: Pad[Any]) -> Hashable:
    """Equal for pads that get the same advice."""
    coach = pad.game.rules.family.coach()
    return pad.position.log.revision, len(pad.game.entries), pad.seat, coach and coach.draft_key(pad)
