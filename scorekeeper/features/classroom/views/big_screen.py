"""The screen for a TV or a projector: the standings or the sheet, the last throw, the odds, and the QR code."""

import asyncio
from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.coach import coach_of
from scorekeeper.family.input.pad import Pad
from scorekeeper.family.narration import game_title
from scorekeeper.family.screen.display import display_of, lesson_of
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import Rect, Run, Tile
from scorekeeper.features.classroom.views.console import Console
from scorekeeper.features.classroom.views.magnifying import narrowest_within, sheet_within, unsized_scene
from scorekeeper.features.classroom.views.panels import headline, news_tiles, result_tiles, standing_tiles
from scorekeeper.features.play.ending import aftermath_of, lesson_after
from scorekeeper.features.play.views import coach_strip
from scorekeeper.features.play.views.actions import GameActions
from scorekeeper.features.play.views.invite import guests_seat, qr_code
from scorekeeper.features.play.views.speech import Announcer
from scorekeeper.live.news import News
from scorekeeper.live.table import CoachLevel, Table
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import without_focus
from scorekeeper.ui.widgets.frame import BAR, title_bar

GAP = 10
LEAST_FOR_LESSON = 900
"""The least width of screen on which a class's lesson opens by itself. A narrower one shows the standings."""
Places = tuple[Rect, Rect, Rect | None, list[Tile]]
"""The big screen's layout: the rectangles of the news panel, the standings and the QR code, and the input buttons."""


class BigScreen(Screen):
    keeps_awake = True

    def __init__(self, ui: Ui, table: Table) -> None:
        self.ui, self.table, game = ui, table, table.position.game
        self.actions = GameActions(ui, table)
        self._announcer = Announcer(ui, game)
        self.console = Console(ui, self.actions, self._refresh)
        self._width, self._height = ui.size[0], ui.size[1] - BAR
        self._wide = self._width > self._height
        self._takes_keys = ui.ticket is None and not game.state.totalled
        self._odds, self._open = "", True
        self._odds_of: Pad[Any] | None = None
        self._memo: dict[Hashable, Any] = {}
        self._invitation = invitation = ui.tables.invitations.to_game(table.id)
        address = ui.tables.invitations.address(invitation) if invitation else None
        self._code_size = 0.0
        self._code = ft.Container(left=0, top=0)
        if address:
            width, height = self._width, self._height
            self._code_size = min(width * 0.3, height * 0.36) if self._wide else min(height * 0.28, width * 0.4)
            self._code.content = qr_code(ui, address, self._code_size)
        self._draw()
        bar = title_bar(ui, game_title(ui.words, game), f"/game/{table.id}")
        layers = ft.Stack([self.console.board.stack, self.console.keys.stack, self._code])
        # Enter belongs to the game here, so Back must not have the keyboard's focus.
        self.root = ft.Column([without_focus(bar), layers], spacing=0)
        table.listeners.append(self._table_changed)
        if ui.ticket is None:  # a guest's every screen follows the invitation
            ui.tables.invitations.listeners.append(self._invitations_changed)

    def resized(self) -> bool:
        return True

    def close(self) -> None:
        self._open = False
        if self._table_changed in self.table.listeners:
            self.table.listeners.remove(self._table_changed)
        if self._invitations_changed in self.ui.tables.invitations.listeners:
            self.ui.tables.invitations.listeners.remove(self._invitations_changed)

    async def key_pressed(self, key: str) -> None:
        if not self._takes_keys or await self.console.press(key):
            return
        game = self.table.position.game
        if key == "Escape":
            await self.ui.navigation.back(f"/game/{self.table.id}")
        elif key == "L" and lesson_after(game):
            self.ui.memory["lesson"] = not self._shows_lesson
            self._refresh()
        elif key == "N" and game.state.finished:
            try:
                await self.ui.tables.rematch(self.table)  # which a big screen follows by itself
            except Refusal as refusal:
                self.ui.report(refusal)

    def show_unsaved(self) -> bool:
        self._refresh()
        return self._takes_keys

    def result_changed(self, game_id: int | None) -> None:
        if game_id != self.table.id:
            self._refresh()

    @property
    def _shows_lesson(self) -> bool:
        """Whether a finished game shows its lesson in place of the standings.

        Until the user chooses, it does so only for a game in which all players play at once.
        """
        for_a_class = self.table.position.game.rules.all_at_once and self._width >= LEAST_FOR_LESSON
        return bool(self.ui.memory.get("lesson", for_a_class))

    def _invitations_changed(self) -> None:
        """Redraws the screen if the game's invitation began or ended, so that the QR code comes and goes with it."""
        current = self.ui.tables.invitations.to_game(self.table.id)
        if (current and current.token) != (self._invitation and self._invitation.token):
            self.ui.navigation.redraw()

    def _table_changed(self, news: News) -> None:
        if guests_seat(self.ui, self.table) != self.actions.guest:  # their joining was undone, or redone
            self.ui.navigation.redraw()
            return
        self._takes_keys = self.ui.ticket is None and not self.table.position.game.state.totalled
        self.actions.hear(news)
        self._announcer.hear(self.table.position.game, news)
        self._refresh()

    def _refresh(self) -> None:
        if self._open and (changed := self._draw()):
            self.ui.page.update(*changed)

    def _draw(self) -> list[ft.Control]:
        scene = replace(unsized_scene(self.ui, self.table, self.actions), memo=self._memo)
        foot = max(self._height / 24, 36) if self._takes_keys and (self._wide or self.console.in_use) else 0
        whole = Rect(GAP, 0, self._width - 2 * GAP, self._height - max(foot, GAP))
        news, main, code, keys = (self._on_its_side if self._wide else self._upright)(scene, whole)
        aftermath = aftermath_of(self.table, scene.is_guest) if scene.game.state.finished else None
        odds = self._odds_for(scene.pad)
        # The lesson needs the whole screen, so it gives way while the dock has a question or a refusal.
        has_message = scene.view.refusal or scene.view.mode or self.ui.unsaved
        if self._shows_lesson and not has_message and (lesson := lesson_after(scene.game)):
            strip, code, keys = whole._replace(height=max(whole.height / 14, 36)), None, []
            below = whole._replace(top=strip.height + GAP, height=whole.height - strip.height - GAP)
            tiles = [
                headline(scene, strip, aftermath.evening if aftermath else None),
                *narrowest_within(lesson, scene, below),
            ]
        else:
            side = result_tiles(scene, news, aftermath) if aftermath else news_tiles(scene, news, odds)
            tiles = [*side, *self._main(scene, main)]
        if foot:
            tiles.append(self._legend(scene, Rect(GAP, whole.height, whole.width, foot)))
        changed = self.console.board.show(tiles, self._height) + self.console.keys.show(keys, self._height)
        code = code.mirrored(self._width) if code and self.ui.words.rtl else code
        place = (code.left, code.top, True) if code else (0, 0, False)
        if place != (self._code.left, self._code.top, self._code.visible):
            self._code.left, self._code.top, self._code.visible = place
            changed.append(self._code)
        return changed

    def _on_its_side(self, scene: Scene[Any], whole: Rect) -> Places:
        side, size = whole._replace(width=self._width * 0.3), self._code_size
        main = whole._replace(left=side.right + GAP, width=whole.width - side.width - GAP)
        keys = self._keys(scene, side._replace(top=side.height * 0.3, height=side.height * 0.7))
        bottom = min((tile.rect.top - GAP / 2 for tile in keys), default=side.height)
        if not size or bottom - size < side.height * 0.35:  # a tall dock takes the code's room
            return side._replace(height=bottom), main, None, keys
        code = Rect(side.left + (side.width - size) / 2, bottom - size, size, size)
        return side._replace(height=code.top - GAP), main, code, keys

    def _upright(self, scene: Scene[Any], whole: Rect) -> Places:
        top, size = whole._replace(height=self._height * 0.28), self._code_size
        keys = self._keys(scene, whole._replace(top=whole.height * 0.65, height=whole.height * 0.35))
        bottom = min((tile.rect.top - GAP / 2 for tile in keys), default=whole.height)
        main = whole._replace(top=top.height + GAP, height=bottom - top.height - GAP)
        if not size:
            return top, main, None, keys
        return top._replace(width=top.width - size - GAP), main, Rect(top.right - size, 0, size, size), keys

    def _keys(self, scene: Scene[Any], room: Rect) -> list[Tile]:
        return self.console.dock_tiles(scene, room) if self._takes_keys else []

    def _main(self, scene: Scene[Any], box: Rect) -> list[Tile]:
        game = scene.game
        if (sheet := display_of(game.rules).big_board) is None or game.state.totalled:
            return standing_tiles(scene, box, (self.console.board.cursor or [None])[0])
        tiles = sheet_within(sheet, scene, box)
        return [tile._replace(id=f"main/{tile.id}", tap=tile.tap if self._takes_keys else None) for tile in tiles]

    def _legend(self, scene: Scene[Any], box: Rect) -> Tile:
        words, keys = scene.words, self.console.legend(scene)
        if lesson_after(scene.game):
            keys.append(words("big.keys-lesson"))
        if scene.game.state.finished:
            keys.append(words("big.keys-rematch"))
        text = words.dotted([*keys, words("big.keys-leave")])
        return Tile("legend", box, (Run(text, box.height * 0.5, scene.palette.muted),), lines=2)

    def _odds_for(self, pad: Pad[Any]) -> str | None:
        """The line of odds to show, or None if there is none.

        A game that has a lesson shows odds even with the coach off.
        """
        rules = pad.game.rules
        is_wanted = self.table.coach is not CoachLevel.OFF or lesson_of(rules)
        if pad.state.finished or not (is_wanted and coach_of(rules)):
            self._odds_of = None
            return None
        if self._odds_of is None or self._odds_of.position != pad.position:
            self._odds_of = pad
            self.ui.page.run_task(self._think, pad)
        return self._odds

    async def _think(self, pad: Pad[Any]) -> None:
        await asyncio.sleep(coach_strip.PAUSE_SECONDS)
        if self._open and self._odds_of is pad and (coach := coach_of(pad.game.rules)):
            before, self._odds = self._odds, coach.odds(self.ui.words.about(pad.game.rules.name), pad, fractions=True)
            if self._odds != before:
                self._refresh()
