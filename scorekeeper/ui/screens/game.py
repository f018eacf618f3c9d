"""A game, in play or past: takes each tap in order, and keeps the board and the dock true to the table."""

import asyncio
import time
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from scorekeeper.core.correction import Correction, Edits, correct
from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Log
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn
from scorekeeper.table.pad import Pad
from scorekeeper.table.pads import pad_for
from scorekeeper.table.position import Position
from scorekeeper.table.redo import Redo
from scorekeeper.table.table import Table
from scorekeeper.text.narration import game_title
from scorekeeper.ui.context import Screen, Ui, perform
from scorekeeper.ui.parts.controls import icon_button
from scorekeeper.ui.parts.frame import bar_action, title_bar
from scorekeeper.ui.parts.layer import Layer
from scorekeeper.ui.play.correction_dock import looking_panel, preview_dock, redo_banner
from scorekeeper.ui.play.ending_dock import ending_dock
from scorekeeper.ui.play.families import DrawBoard, family_of
from scorekeeper.ui.play.menu import show_game_menu
from scorekeeper.ui.play.scene import Dock, Looking, Scene, View
from scorekeeper.ui.play.share import show_share
from scorekeeper.ui.play.stage import Stage

SWIPE_SPEED = 200


class GameScreen(Screen):
    def __init__(self, ui: Ui, table: Table, board: str) -> None:
        self.ui, self.table, self.board = ui, table, board
        self.family = family_of(table.position.game.rules)
        if board and board not in self.family.others:
            raise Refusal("no-such-page")
        self.keeps_awake = not table.position.game.state.finished
        self.view: View = ui.memory.setdefault("view", View())
        self._check_mode()
        self._memos: dict[DrawBoard, dict[Hashable, Any]] = {}
        self._stale = False
        self._taps = asyncio.Lock()  # first come, first served
        self._open = True
        self.stage = Stage(ui, self._bar, self._tapped)
        self.stage.swipes.on_horizontal_drag_end = self._swiped
        self.root = self.stage.root
        self._draw()
        table.listeners.append(self._table_changed)

    def shown(self) -> None:
        self.stage.follow_focus()

    def resized(self) -> bool:
        # The keyboard of a dialog changes the height alone, and the dialog must outlast it.
        typing = self.ui.dialog is not None and self.ui.dialog.open
        return self.ui.size[0] != self.stage.size[0] or (self.ui.size != self.stage.size and not typing)

    def close(self) -> None:
        if self._open:
            self._open = False
            self.table.listeners.remove(self._table_changed)

    async def enter(self, tap: Callable[[Any], Position]) -> None:
        mode = self.view.mode
        if isinstance(mode, Correction):
            raise Refusal("correction-waits")
        if isinstance(mode, Redo):
            self.look(mode=mode.after(tap(mode.pad)), striking=False)
            return
        self.view.mode, self.view.striking, self.view.first_column = None, False, None
        await self.table.submit(lambda position: tap(pad_for(position)))

    def look(self, **changes: Any) -> None:
        if isinstance(changes.get("mode"), Looking) and isinstance(self.view.mode, Redo | Correction):
            raise Refusal("correction-waits")
        if changes.get("page", self.view.page) != self.view.page:
            self.stage.scroll_to_top()
        vars(self.view).update(changes)

    def redo(self, turn: Turn) -> None:
        self.look(mode=Redo.of(self.table.position, turn), first_column=None)

    def propose(self, edits: Callable[[AnyGame], Edits]) -> None:
        game = self.table.position.game
        try:
            self.look(mode=correct(game, edits(game)))
        except Refusal as refusal:
            code = f"moved-{refusal.code}"  # the usual remedy can't be followed from here
            raise Refusal(code, **refusal.facts) if self.ui.words.has(f"refusal.{code}") else refusal from None

    async def accept(self) -> None:
        correction, revision = self.view.mode, self.view.revision

        def corrected(position: Position) -> Position:
            if not isinstance(correction, Correction) or position.log.revision != revision:
                raise Refusal("outdated")
            return position.corrected(correction.game)

        await self.table.submit(corrected)
        self.view.mode = None

    def share(self) -> None:
        show_share(self.ui, self.table)

    async def go(self, route: str) -> None:
        await self.ui.navigation.go(route)

    async def rematch(self) -> None:
        await self.ui.navigation.replace(f"/game/{await self.ui.tables.rematch(self.table.position)}")

    async def _tapped(self, layer: Layer, tile_id: str) -> None:
        tapped_at = time.monotonic()
        async with self._taps:
            tile = layer.tile(tile_id)
            if not (self._open and tile and tile.tap):
                return
            spot = tile.rect.moved(*self.stage.origin(layer))
            if not self.ui.guard.lets_through(spot, tapped_at):
                return
            beat, self.view.refusal, self._stale = self._pad().beat, None, True
            try:
                await perform(tile.tap)
            except Refusal as refusal:
                self.view.refusal, self._stale = refusal, True
            if self._stale:
                self._refresh()
            is_face = tile_id.startswith("face-")
            if self._pad().beat != beat if is_face else not tile.repeats:
                self.ui.guard.arm(spot, tapped_at)

    async def _swiped(self, event: ft.DragEndEvent[ft.GestureDetector]) -> None:
        speed = event.primary_velocity or 0
        if abs(speed) > SWIPE_SPEED:
            await self._tapped(self.stage.head, "later" if speed < 0 else "earlier")

    def _check_mode(self) -> None:
        if self.table.position.log.revision != self.view.revision:
            # Whatever was being looked at or corrected may no longer be there.
            self.view.revision, self.view.mode = self.table.position.log.revision, None

    def _table_changed(self) -> None:
        self._check_mode()
        self.view.refusal = None
        self._refresh()

    def _refresh(self) -> None:
        self._stale = False
        if not self._open:
            return
        if changed := self._draw():
            self.ui.page.update(*changed)
        self.stage.follow_focus()
        if self.keeps_awake == self.table.position.game.state.finished:
            self.keeps_awake = not self.keeps_awake
            self.ui.page.run_task(self.ui.shell.stay_awake, self.keeps_awake)

    def _pad(self) -> Pad[Any]:
        mode = self.view.mode
        if isinstance(mode, Correction):
            return pad_for(Position(mode.game, Log()))
        return mode.pad if isinstance(mode, Redo) else pad_for(self.table.position)

    def _draw(self) -> list[ft.Control]:
        ui, stage = self.ui, self.stage
        scene = Scene(
            self._pad(),
            self.view,
            self,
            ui.words,
            ui.palette,
            self.table.colours,
            stage.dock_room,
            0,
            ui.text_scale,
            stage.roomy,
            stage.gap,
        )
        changed = stage.show_dock(self._dock(scene))
        draw = self.family.finished if scene.game.state.finished else self.family.playing
        if self.board and not isinstance(self.view.mode, Redo):
            draw = self.family.others[self.board]
        # A sheet keeps its row height when a panel opens, so that no row moves under a finger.
        room = stage.board_room(with_panel=draw is not self.family.finished or scene.game.state.finished)
        scene = replace(scene, width=stage.board_width, height=room, memo=self._memos.setdefault(draw, {}))
        return changed + stage.show_board(draw(scene))

    def _dock(self, scene: Scene[Any]) -> Dock:
        mode, palette = self.view.mode, scene.palette
        if isinstance(mode, Correction):
            dock = preview_dock(scene, self.table.position.game, mode)
        else:
            dock = ending_dock(scene, self.family.ending) if scene.game.state.finished else self.family.dock(scene)
        if isinstance(mode, Looking):
            dock = dock._replace(panel=looking_panel(scene, mode))
        elif isinstance(mode, Redo):
            dock.panel.insert(0, redo_banner(scene, mode))
        elif mode is None and scene.game.state.finished and self.table.note:
            dock.panel.append(scene.paragraph("note", scene.words("summary.note", note=self.table.note), palette.muted))
        if self.view.refusal:
            dock.panel[:0] = scene.notice(self.view.refusal)
        return dock

    def _bar(self, width: float) -> ft.Control:
        ui, home = self.ui, f"/game/{self.table.id}"
        others = [name for name in self.family.others if name != self.board]
        actions = [
            bar_action(ui, ui.words(f"menu.{name}.short"), partial(ui.navigation.go, f"{home}/{name}"))
            for name in others[:1]
        ] * (not self.board)
        menu = partial(show_game_menu, ui, self.table, others)
        actions.append(icon_button(ui, ft.Icons.MORE_VERT_ROUNDED, ui.words("menu.name"), menu))
        return title_bar(
            ui, game_title(ui.words, self.table.position.game), home if self.board else "/", actions, width
        )
