"""The play screen, which takes each tap in order and redraws the board and the dock when the game changes."""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import Any

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.narration import announcement, game_title
from scorekeeper.family.screen.display import DrawBoard, display_of
from scorekeeper.family.screen.scene import Board, Room, Scene
from scorekeeper.family.screen.tile import Role, Run, Tile
from scorekeeper.features.play.ending import RESULT, SCORES, aftermath_of, is_from_another_day
from scorekeeper.features.play.reading import Stage
from scorekeeper.features.play.views.actions import GameActions
from scorekeeper.features.play.views.camera_view import CameraView
from scorekeeper.features.play.views.docks import latest_turns, placed_dock
from scorekeeper.features.play.views.flourish import Flourish
from scorekeeper.features.play.views.invite import guests_seat
from scorekeeper.features.play.views.keyboard import ARROWS, next_stop, target_of
from scorekeeper.features.play.views.layer import Layer
from scorekeeper.features.play.views.layout import PlayLayout
from scorekeeper.features.play.views.menu import show_game_menu
from scorekeeper.features.play.views.speech import Announcer
from scorekeeper.live.news import News
from scorekeeper.live.table import CoachLevel, Table
from scorekeeper.ui.context import Screen, Ui, perform
from scorekeeper.ui.flet_private.joining import one_patch
from scorekeeper.ui.guard import Touch
from scorekeeper.ui.widgets.controls import icon_button, without_focus
from scorekeeper.ui.widgets.frame import title_bar, title_size

SWIPE_SPEED = 200
SUBTITLE = 14


class GameScreen(Screen):
    def __init__(self, ui: Ui, table: Table, board: str, moment: int | None = None) -> None:
        self.ui, self.table, self.board = ui, table, board
        self.display = display_of(table.position.game.rules)
        if board not in ("", RESULT, SCORES, *self.display.other_boards):
            raise Refusal("no-such-page")
        self.keeps_awake = not table.position.game.state.finished
        self.actions = GameActions(ui, table, moment)
        self.view = self.actions.view
        # Decided once, so that neither a correction nor midnight changes the board.
        opens_at_sheet = not (board or self.view.played_at) and is_from_another_day(table)
        self.view.shows_date = board == SCORES or (not board and ui.memory.setdefault("past", opens_at_sheet))
        self._announcer = Announcer(ui, table.position.game)
        self._memos: dict[DrawBoard, dict[Hashable, Any]] = {}
        self._stale = self._due = False
        self._waiting = 0
        """How many taps have arrived and are not yet saved."""
        self._answered: tuple[str, float] = ("", 0)
        """The id of the last tile tapped, and when its result was drawn."""
        self._open = True
        self._subtitle = ft.Text(
            "", color=ui.palette.muted, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS, style=ft.TextStyle(height=1.15)
        )
        self.layout = PlayLayout(ui, self._bar, self._tapped, self._coach)
        self.layout.swipes.on_horizontal_drag_end = self._swiped
        self.layout.coach.on_advice = self._refresh
        self._flourish = Flourish(ui, self.layout)
        self._camera = CameraView(self.actions, self.layout, self._in_order, self._refresh)
        self.root = ft.Stack([self.layout.root, self._camera.window, self._flourish.control], fit=ft.StackFit.EXPAND)
        self._draw()
        table.listeners.append(self._table_changed)

    def shown(self) -> None:
        self._camera.may_run = not self.board
        if self._camera.stage is not Stage.CLOSED:
            self._refresh()
        self.layout.follow_focus(duration=0)
        if self.actions.watching and not self.ui.seat_offered:
            self.ui.seat_offered = True
            self.actions.choose_seat()

    def resized(self) -> bool:
        # Opening the phone's keyboard changes only the height, and must not close the dialog.
        return self.ui.size[0] != self.layout.size[0] or (self.ui.size != self.layout.size and not self.ui.in_dialog)

    def result_changed(self, game_id: int | None) -> None:
        if game_id != self.table.id and self.table.position.game.state.finished:
            self._refresh()  # the evening's tally may count that game

    def show_unsaved(self) -> bool:
        self._refresh()
        return True

    def close(self) -> None:
        if self._open:
            self._open = False
            self.layout.coach.close()
            self._flourish.close()
            self._camera.close()
            self._stop_listening()

    async def key_pressed(self, key: str) -> None:
        touch = self.ui.guard.touch()
        async with self._in_order():
            if self.actions.answer_unsaved(key, touch):
                return
            if key in ARROWS:
                self.layout.point_at(next_stop(self.layout, key))
                self._refresh()
            elif target := target_of(self.layout, key, self.layout.camera):
                touch.key = target[1].rect.moved(*self.layout.origin(target[0]))
                await self._take(target[1], touch)
            elif key == "M":
                self._show_menu()
            elif key == "Escape" and self.layout.cursor_target:
                self.layout.point_at(None)
                self._refresh()
            elif key == "Escape" and not self.ui.ticket:
                await self.ui.navigation.back()

    async def _tapped(self, layer: Layer, tile_id: str, event: ft.Event[ft.Container]) -> None:
        """Queues a tap on a button or cell as it was when the finger landed, whatever was drawn or closed since."""
        touch = self.ui.guard.touch(event.data)
        if tile := layer.tile_at(tile_id, touch.made_at):
            touch.key = tile.rect.moved(*self.layout.origin(layer))
            async with self._in_order():
                await self._take(tile, touch, by_finger=True)

    @asynccontextmanager
    async def _in_order(self) -> AsyncIterator[None]:
        self._waiting += 1
        try:
            async with self.ui.taps:
                yield
        finally:
            self._waiting -= 1
            self._stop_listening()

    def _stop_listening(self) -> None:
        """Stops listening for changes to the game, once the screen is closed and no taps are queued.

        Queued taps must still learn what other phones enter.
        """
        if not self._open and not self._waiting and self._table_changed in self.table.listeners:
            self.table.listeners.remove(self._table_changed)

    async def _take(self, tile: Tile, touch: Touch, by_finger: bool = False) -> None:
        if not tile.tap or touch.is_double() or self.actions.drops(tile, touch):
            return
        if by_finger and self.ui.guard.is_deaf(tile.id, touch):
            return
        is_face, stage, page = tile.role is Role.FACE, self.actions.pad.stage, self.view.page
        if not tile.repeats:
            self.layout.point_at(None)
        touch.changed_screen = not (is_face or tile.repeats)
        # A key pressed again because the screen had not answered would otherwise act for the next player.
        impatient = touch.changed_screen and tile.id == self._answered[0] and touch.made_at < self._answered[1]
        self._stale = True
        if impatient:
            self.view.refusal = Refusal("counted-once")
        else:
            await self.actions.take(tile, touch)
        if self.view.refusal and not self._open:
            self.ui.report(self.view.refusal)
        if self._stale or self.view.refusal:
            self._refresh()
        refused = bool(self.view.refusal or (self.ui.unsaved and self.ui.unsaved.cause))
        if not impatient:
            self._answered = "" if refused else tile.id, time.monotonic()
        if is_face:
            touch.changed_screen = self.actions.pad.stage != stage
        if self._open and self.view.page != page:
            self.layout.scroll_to_top()
        if self.ui.preferences.haptics:
            self.ui.page.run_task(self.ui.shell.tick, refused=refused)

    async def _swiped(self, event: ft.DragEndEvent[ft.GestureDetector]) -> None:
        speed = event.primary_velocity or 0
        arrow = self.layout.head.with_role(
            Role.LATER_COLUMNS if (speed < 0) != self.ui.words.rtl else Role.EARLIER_COLUMNS
        )
        if arrow and abs(speed) > SWIPE_SPEED:
            touch = self.ui.guard.touch()
            async with self._in_order():
                await self._take(arrow, touch)

    def _table_changed(self, news: News) -> None:
        if not self._open:
            self.actions.hear(news)
            return
        # A guest's player has joined, or that was undone; or an import has left only the totals.
        if guests_seat(self.ui, self.table) != self.actions.guest or self.table.position.game.state.totalled:
            self.ui.navigation.redraw()
            return
        self.actions.hear(news)
        self._flourish.hear(self.table.position, news)
        self._announcer.hear(self.table.position.game, news)
        if not self.table.position.game.state.finished:
            self.view.shows_date = self.ui.memory["past"] = False  # it will end on this screen
        if self._coach is not self.layout.coach.level:
            self.ui.navigation.redraw()
        elif news.by in (None, self.ui):
            self._refresh()
        # Another phone's half-entered throw shows only on that phone.
        elif (news.seats or not self.ui.ticket or news.phone == self.actions.guest) and not self._due:
            self._due = True  # entries that arrive together are drawn once
            asyncio.get_running_loop().call_soon(self._catch_up)

    def _catch_up(self) -> None:
        self._due = False
        self._refresh()

    @property
    def _coach(self) -> CoachLevel:
        return self.table.coach if self.actions.moment is None else CoachLevel.ADVICE

    def _refresh(self) -> None:
        self._stale = False
        if not self._open:
            return
        with one_patch(self.root):
            if changed := self._draw():
                self.ui.page.update(*changed)
        self.layout.follow_focus()
        if self.keeps_awake == self.table.position.game.state.finished:
            if self.keeps_awake:
                self.layout.scroll_to_top()
                self.ui.guard.deafen(tile.id for tile in self.layout.body.tiles)  # they lie where the keys were
            self.keeps_awake = not self.keeps_awake
            self.ui.page.run_task(self.ui.shell.stay_awake, self.keeps_awake)

    def _scene(self) -> Scene[Any]:
        ui, layout, actions = self.ui, self.layout, self.actions
        room = Room(
            layout.dock_room,
            layout.panel_room - 2 * layout.gap,
            text_scale=ui.text_scale,
            is_tall=layout.is_tall,
            beside=layout.beside,
            gap=layout.gap,
        )
        return Scene(
            actions.pad,
            self.view,
            actions,
            ui.words.about(actions.pad.game.rules.name),
            ui.palette,
            self.table.looks,
            room,
            is_guest=ui.ticket is not None,
            read_key=None if self.board else self._camera.read_key,
            own_short_names=self.table.own_short_names,
            coached=self._coach is not CoachLevel.OFF,
        )

    def _draw(self) -> list[ft.Control]:
        ui, layout, actions, scene = self.ui, self.layout, self.actions, self._scene()
        finished = scene.game.state.finished
        layout.coach.make_room(actions.moment is not None or not self.table.position.game.state.finished)
        coached = self.view.mode is None and not finished and scene.pad.may_move
        changed = layout.coach.follow(scene if coached else None, actions.chosen)
        move = layout.coach.move
        layout.mark(self.display.keys_for(scene.resized(layout.board_width), move) if move else [])
        changed += layout.show_dock(placed_dock(scene, actions, self.display), self.table.position.game.state.finished)
        changed += layout.show_latest(partial(latest_turns, scene)) + self._show_subtitle(scene)
        # The screen behind a finished game's sheet would show the same sheet, with the correction still open.
        self.on_back = self._close_correction if self.board == SCORES and self.view.mode else None
        pad = actions.board_pad(scene.pad)
        draw = self._drawing(pad.state.finished)
        memo = self._memos.setdefault(draw, {})
        room = scene.room._replace(width=layout.board_width, height=layout.board_room)
        board = replace(scene, pad=pad, room=room, memo=memo)
        changed += layout.show_board(draw(board)) + self._camera.show(scene, is_covered=bool(layout.panel.tiles))
        return changed + layout.announce(announcement(ui.words, pad.game, pad.seat, pad.stake))

    def _drawing(self, finished: bool) -> DrawBoard:
        """The function that draws the board that is to be shown."""
        if self.board in self.display.other_boards:
            return self.display.other_boards[self.board]
        if not finished:
            return self.display.board
        return self.display.finished_board if self.view.shows_date or self.view.mode else self._result

    def _result(self, scene: Scene[Any]) -> Board:
        from scorekeeper.features.play.result_board import result_board  # late, to keep it out of start-up

        return result_board(scene, aftermath_of(self.table, scene.is_guest))

    @property
    def _others(self) -> list[str]:
        """Returns the names of the other views of the score that this kind of game offers, besides the one shown."""
        boards, shown = self.display.other_boards, self._drawing(self.table.position.game.state.finished)
        return [name for name, draw in boards.items() if draw is not shown]

    @property
    def subtitle(self) -> Run | None:
        """The text under the screen's title, with its displayed size and colour, or None if there is none."""
        text = self._subtitle.value
        return Run(text, SUBTITLE * min(self.ui.text_scale, 1.2), self.ui.palette.muted) if text else None

    def _show_subtitle(self, scene: Scene[Any]) -> list[ft.Control]:
        shown = self._subtitle
        # A correction's pad holds an earlier game, so the line stays as it was.
        if self.view.mode is not None and shown.value:
            return []
        text = self._subtitle_for(scene)
        if (text, bool(text)) == (shown.value, shown.visible):
            return []
        shown.value, shown.visible = text, bool(text)
        shown.size = SUBTITLE * min(self.ui.text_scale, 1.2) / self.ui.text_scale
        return [shown]

    def _subtitle_for(self, scene: Scene[Any]) -> str:
        if scene.game.state.finished:
            return ""
        guest, words = self.actions.guest, scene.words
        who = "" if guest is None else scene.briefly(words("guest.you-are", name=scene.game.state.names[guest]))
        return words.dotted([who, self.display.subtitle(scene)])

    def _show_menu(self) -> None:
        show_game_menu(self.ui, self.table, self._others)

    async def _back(self) -> None:
        await perform(self.on_back or partial(self.ui.navigation.back, f"/game/{self.table.id}" if self.board else "/"))

    def _close_correction(self) -> None:
        self.actions.set_mode(None)
        self.view.refusal = None
        self.ui.note_correction(None)
        self._refresh()

    def _bar(self, width: float) -> ft.Control:
        ui = self.ui
        actions = [icon_button(ui, ft.Icons.MORE_VERT_ROUNDED, ui.words("menu.name"), self._show_menu)]
        back_to = self._back if self.board or not ui.ticket else None
        title = game_title(ui.words, self.table.position.game)
        self.title = Run(title, title_size(ui, title, actions, width), ui.palette.ink, bold=True)
        bar = title_bar(ui, title, back_to, actions, width, self._subtitle)
        # Enter is Hold here, so nothing in the bar may have the keyboard's focus: M and Escape reach it.
        return without_focus(bar)
