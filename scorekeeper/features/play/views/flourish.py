"""A word that springs up over the board for a second. Taps go through it, and nothing waits for it.

Where the device asks for reduced motion, Flutter skips the animations, so the word only comes and goes.
"""

import asyncio
import math

import flet as ft

from scorekeeper.core.dice import FACES
from scorekeeper.core.log import Kind
from scorekeeper.family.input.position import Position
from scorekeeper.family.screen.display import Moment, display_of
from scorekeeper.family.screen.tile import DICE_FONT, SOLID, glyphs
from scorekeeper.features.play.views.layout import PlayLayout
from scorekeeper.live.news import News
from scorekeeper.ui.context import Ui

SECONDS = 0.9
WIDTH, HEIGHT = 300, 150
SMALL = 0.4
SPARKS = 10


def moment_of(position: Position, news: News) -> Moment | None:
    """Returns the notable event of play, if any, to celebrate with an animation after this change to the game.

    Only a new move has one: not an undo, a correction, or a game that was loaded. A game's end has its confetti.
    """
    game, change = position.game, position.log.last
    if not news.seats or change is None or change.kind is not Kind.ENTER or game.state.finished:
        return None
    return display_of(game.rules).moment(game, change.entries)


class Flourish:
    def __init__(self, ui: Ui, layout: PlayLayout) -> None:
        self._ui, self._layout = ui, layout
        self._shown: object = None
        """A token for the latest animation, so that an earlier one's timer does not hide it."""
        self._word = ft.Text(size=26 / ui.text_scale, weight=ft.FontWeight.BOLD, no_wrap=True)
        self._badge = ft.Container(
            self._word, padding=ft.Padding.symmetric(vertical=6, horizontal=22), border_radius=30
        )
        self._sparks = ft.Stack(width=WIDTH, height=HEIGHT)
        self._stack = ft.Stack([self._sparks, self._badge], alignment=ft.Alignment.CENTER)
        self.control = ft.Container(
            ft.Semantics(content=self._stack, exclude_semantics=True),  # the screen's own voice tells what happened
            left=0,
            top=0,
            width=WIDTH,
            height=HEIGHT,
            alignment=ft.Alignment.CENTER,
            ignore_interactions=True,
            opacity=0,
            scale=SMALL,
            animate_opacity=160,
            animate_scale=ft.Animation(380, ft.AnimationCurve.EASE_OUT_BACK),
        )

    def hear(self, position: Position, news: News) -> None:
        if moment := moment_of(position, news):
            self._shown = object()
            self._ui.page.run_task(self._play, moment, self._shown)
        elif news.taken_back:
            self._hide()

    def close(self) -> None:
        self._shown = None

    async def _play(self, moment: Moment, showing: object) -> None:
        if self._shown is not showing:
            return
        self._word.value = self._ui.words(f"flourish.{moment}")
        self._badge.bgcolor, self._word.color = self._ui.palette.amber, self._ui.palette.on_amber
        if not self._sparks.controls:
            self._sparks.controls = [self._spark(index) for index in range(SPARKS)]
        self._centre_on_board()
        self.control.opacity, self.control.scale = 1, self._layout.zoom
        self._ui.page.update(self.control)
        await asyncio.sleep(SECONDS)
        if self._shown is showing:
            self._hide()

    def _centre_on_board(self) -> None:
        layout = self._layout
        head = layout.window(layout.head)
        across, down = head._replace(height=layout.board_room).centre
        margin = (layout.size[0] - layout.width * layout.zoom) / 2
        self.control.left = round(margin + across * layout.zoom - WIDTH / 2)
        self.control.top = round(down * layout.zoom - HEIGHT / 2)

    def _hide(self) -> None:
        self._shown = None
        if self.control.opacity:
            self.control.opacity, self.control.scale = 0, SMALL
            self._ui.page.update(self.control)

    def _spark(self, index: int) -> ft.Control:
        """One of the small dice that fly out in a ring around the word."""
        angle, size = math.tau * (index + 0.5) / SPARKS, 24
        return ft.Text(
            glyphs((FACES[index % len(FACES)],), SOLID),
            font_family=DICE_FONT,
            size=size / self._ui.text_scale,
            color=self._ui.palette.player(index),
            left=round((WIDTH - size) / 2 * (1 + math.cos(angle))),
            top=round(HEIGHT / 2 - size * 0.7 + 48 * math.sin(angle) * (1.5 - abs(math.sin(angle)) / 2)),
            rotate=round(angle, 1),
        )
