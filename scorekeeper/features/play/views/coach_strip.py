"""The strip above the keypad that shows the coach's advice on the next move.

Its height is fixed during play, and the advice is worked out only once the taps pause.
"""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.coach import Tip, coach_of
from scorekeeper.family.input.pad import Pad
from scorekeeper.family.input.position import Position
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import START, TARGET, Rect, Run, Tile
from scorekeeper.family.solver import kept_by
from scorekeeper.features.play.views.layer import Layer, OnTap
from scorekeeper.live.table import CoachLevel
from scorekeeper.ui.context import Ui

HEIGHTS = {CoachLevel.OFF: 0, CoachLevel.ODDS: 24, CoachLevel.ADVICE: 56}
PAUSE_SECONDS = 0.2
ADOPT_WIDTH = 72


class CoachStrip:
    def __init__(self, ui: Ui, level: CoachLevel, width: float, margin: float, on_tap: OnTap) -> None:
        self.ui, self.level = ui, level
        self.height = 0.0
        self.layer = Layer(width, ui.text_scale, on_tap, ui.words.rtl)
        self.on_advice: Callable[[], None] = lambda: None
        """Called when advice is ready, to draw the screen again with the advised key marked."""
        self._rect = Rect(margin, 0, width - 2 * margin)
        self._pad: Pad[Any] | None = None
        self._odds, self._tip = "", Tip("")
        self._advised: Hashable = None
        self._adopt: list[Tile] = []

    @property
    def move(self) -> str | None:
        """The move that the coach advises, if any."""
        return self._tip.move

    def follow(self, scene: Scene[Any] | None, chosen: str | None = None) -> list[ft.Control]:
        """Starts working out the advice for this scene, and returns the controls to update.

        A scene of None clears the strip. In a review, `chosen` is the move that was really made.
        """
        if self.level is CoachLevel.OFF:
            return []
        pad, before = scene.pad if scene else None, self._pad
        self._pad = pad
        if pad is None or _advice_key(pad) != self._advised:
            self._odds, self._tip, self._advised = "", Tip(""), None
        if pad is not None and (pad is not before or self._advised is None):
            self.ui.page.run_task(self._think, pad, chosen)
        self._adopt = []
        if scene and chosen is None and (move := self.move) and kept_by(move) is not None:
            tap = scene.entering(partial(_adopt, move=move, advised=self._advised))
            self._adopt = [widgets.key(scene, "adopt", self.ui.words("coach.adopt"), tap)]
        return self._show()

    def make_room(self, in_play: bool) -> None:
        self.height = HEIGHTS[self.level] * min(self.ui.text_scale, 1.4) if in_play else 0

    def close(self) -> None:
        self._pad = None

    async def _think(self, pad: Pad[Any], chosen: str | None) -> None:
        words, coach = self.ui.words.about(pad.game.rules.name), coach_of(pad.game.rules)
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
                self._tip, self._advised = coach.advice(words, pad, chosen), _advice_key(pad)
            except Refusal as refusal:
                self._tip = Tip("", words.refusal(refusal))
        if self.move:
            self.on_advice()
        elif changed := self._show():
            self.ui.page.update(*changed)

    def _show(self) -> list[ft.Control]:
        palette, tip, whole = self.ui.palette, self._tip, self._rect._replace(height=self.height)
        if self._adopt:
            whole = whole._replace(width=whole.width - ADOPT_WIDTH - 4)
        line = whole._replace(height=min(self.height, 20 * self.ui.text_scale))
        below = line.moved(0, line.height)._replace(height=self.height - line.height)
        advice = (Run(tip.what and f"{tip.what} ", 15, palette.accent, True), Run(tip.why, 14, palette.ink))
        tiles = [
            Tile("odds", line, (Run(self._odds, 14, palette.muted),), align=START),
            Tile("advice", below, advice, name=tip.text, align=START, lines=2),
        ]
        place = Rect(whole.right + 4, self.height - TARGET - 2, ADOPT_WIDTH, TARGET)
        keys = [key._replace(rect=place, runs=(key.runs[0]._replace(size=14),)) for key in self._adopt]
        keys = [key._replace(skin=key.skin._replace(edge=palette.accent, edge_width=3)) for key in keys]
        return self.layer.show([*(tile for tile in tiles if any(run.text for run in tile.runs)), *keys], self.height)


def _adopt(pad: Pad[Any], move: str, advised: Hashable) -> Position:
    """The position with the advised dice marked as kept.

    Refuses if the game has moved on since the advice was given.
    """
    coach = coach_of(pad.game.rules)
    position = coach.adopt(pad, move) if coach and _advice_key(pad) == advised else None
    if position is None:
        raise Refusal("advice-outdated")
    return position


def _advice_key(pad: Pad[Any]) -> Hashable:
    """Returns a cache key that is equal for any two states of a turn that get the same advice."""
    coach = coach_of(pad.game.rules)
    return pad.position.log.revision, len(pad.game.entries), pad.seat, coach and coach.draft_key(pad)
