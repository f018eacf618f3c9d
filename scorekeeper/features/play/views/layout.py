"""Lays out the play screen: the score board, the dock (the area of input buttons) and the latest turns.

The dock is below the board on a phone, and beside it on anything wide. A large screen is laid out as a smaller one and
magnified, so boards and docks need no sizes of their own for it.
"""

from collections.abc import Callable

import flet as ft

from scorekeeper.family.screen.scene import Board
from scorekeeper.family.screen.tile import Line, Rect, Tile, lay_out
from scorekeeper.features.play.views.coach_strip import CoachStrip
from scorekeeper.features.play.views.docks import PlacedDock
from scorekeeper.features.play.views.keyboard import under_cursor
from scorekeeper.features.play.views.layer import Layer, OnTap
from scorekeeper.live.table import CoachLevel
from scorekeeper.ui.context import Ui
from scorekeeper.ui.shell import best_effort
from scorekeeper.ui.widgets.frame import BAR

WIDEST = 1200
LEAST_BOARD = 72
GLIDE_MS = 150
UPRIGHT, ON_ITS_SIDE = (440, 780), (800, 560)
"""The largest sizes of screen that are not magnified, held upright and on its side."""
LOW = 480
"""The screen height below which the title moves above the keypad, so that the score board gets the whole height."""


def zoom_for(width: float, height: float) -> float:
    least_width, least_height = ON_ITS_SIDE if width > height else UPRIGHT
    return max(min(width / least_width, height / least_height), 1)


class PlayLayout:
    """The layers of the play screen, with their sizes, places and scrolling."""

    def __init__(self, ui: Ui, bar: Callable[[float], ft.Control], on_tap: OnTap, coach: CoachLevel) -> None:
        self.ui = ui
        self.size = ui.size
        self.zoom = zoom_for(*self.size)
        width, self.height = min(self.size[0] / self.zoom, WIDEST), self.size[1] / self.zoom
        self.beside = width >= 700 or (width > self.height and width >= 540)
        self.width = width
        self.is_tall = self.height >= (540 if self.beside else 700)
        self._board_top = 0 if self.beside and self.height < LOW else BAR
        self.dock_width = min(max(width * 0.42, 316), 420) if self.beside else width
        self.board_width = width - self.dock_width if self.beside else width
        self.gap, self.margin = (7, 12) if self.is_tall and self.dock_width >= 360 else (4, 7)
        rtl = ui.words.rtl
        self._board_left = self.dock_width if self.beside and rtl else 0
        self._dock_left = self.board_width if self.beside and not rtl else 0
        self.head, self.body, self.camera = (Layer(self.board_width, ui.text_scale, on_tap, rtl) for _ in range(3))
        self.panel = Layer(self.dock_width, ui.text_scale, on_tap, rtl)
        self.keys = Layer(self.dock_width, ui.text_scale, on_tap, rtl, mirrors=False)  # the same in every language
        self.prompt = Layer(self.dock_width, ui.text_scale, on_tap, rtl)
        self.dock = (self.panel, self.prompt, self.keys)
        self.coach = CoachStrip(ui, coach, self.dock_width, self.margin, on_tap)
        self._layers = (self.panel, self.body, self.camera, self.head, self.prompt, self.keys, self.coach.layer)
        self.latest = Layer(self.dock_width, ui.text_scale, None, rtl)
        self._voice = Layer(1, 1, None, rtl)
        self._focus: float | None = None
        self._scrolled = {self.body: 0.0, self.panel: 0.0}
        self._board: Board | None = None
        self._panel_height = self._panel_content = self._keys_height = self._prompt_height = 0.0
        self._kept_height: dict[bool, float] = {}
        """The height that the board leaves for the prompt and the keys, by whether the game is finished."""
        self._is_finished = False
        self._key_places: set[tuple[Layer, str, Rect]] | None = None
        self._covered = ft.Container(height=0)
        """A spacer below the score board, so that its end can be scrolled out from under the keypad."""
        self._body_view, self._panel_view = self._scrolling(self.body), self._scrolling(self.panel)
        self._body_view.controls = [self.body.stack, self._covered]
        self._body_view.expand = True
        self.swipes = ft.GestureDetector(self._body_view, expand=True)
        self.dock_corners = (0 if self.beside and rtl else 20, 0 if self.beside and not rtl else 20)
        """The radii of the dock's top left and top right corners."""
        self._board_view = ft.Column(
            [self.head.stack, self.swipes, self.camera.stack], spacing=0, width=self.board_width
        )
        self._panel_card = ft.Container(self._panel_view, bgcolor=ui.palette.dock, border_radius=20)
        self.root = self._arranged(bar)

    def _arranged(self, bar: Callable[[float], ft.Control]) -> ft.Control:
        """Builds the screen: the score board, the keypad that may cover its foot, and the pop-up panel over both."""
        board, panel = self._board_view, self._panel_card
        parts: list[ft.Control] = [self._voice.stack, self.coach.layer.stack, self.prompt.stack, self.keys.stack]
        if self.beside:
            parts.insert(0, ft.Container(self.latest.stack, expand=True))
        if self._board_top:
            board.controls.insert(0, bar(self.board_width))
        else:
            parts.insert(0, bar(self.dock_width))
        dock = ft.Container(
            ft.Column(parts, spacing=0, tight=not self.beside),
            bgcolor=self.ui.palette.dock,
            padding=ft.Padding(top=self.margin - self.gap - 1),
            border_radius=ft.BorderRadius(*self.dock_corners, bottom_left=0, bottom_right=0),
        )
        board.left, board.top, board.bottom = self._board_left, 0, 0
        dock.left, dock.top, dock.bottom, dock.width = self._dock_left, 0 if self.beside else None, 0, self.dock_width
        panel.left, panel.bottom = self._panel_left, 0
        whole = ft.Container(ft.Stack([board, dock, panel], width=self.width), alignment=ft.Alignment.TOP_CENTER)
        if self.zoom == 1:
            return whole
        whole.left, whole.top, whole.width, whole.height = 0, 0, self.size[0] / self.zoom, self.height
        whole.scale = ft.Scale(self.zoom, alignment=ft.Alignment.TOP_LEFT)
        return ft.Stack([whole])

    @property
    def layers(self) -> list[Layer]:
        """The layers that are in sight and take taps."""
        return [layer for layer in self._layers if layer is not self.body or self.swipes.visible]

    @property
    def dock_room(self) -> float:
        return self.dock_width - 2 * self.margin

    @property
    def board_room(self) -> float:
        """The height left for the score board by the input buttons. It changes only when the game ends."""
        dock = self._kept_height.get(self._is_finished, 0) + self.coach.height + self.margin - self.gap
        return self.height - self._board_top - (0 if self.beside else dock)

    @property
    def _dock_height(self) -> float:
        return self._keys_height + self._prompt_height + self.coach.height + self.margin - self.gap

    @property
    def _panel_is_beside_dock(self) -> bool:
        """Whether the keypad's pop-up panel covers the score board at its side, for lack of room above the keypad."""
        return not self._board_top and self.board_width >= self.dock_width

    @property
    def _panel_left(self) -> float:
        centred = self._board_left + (self.board_width - self.dock_width) / 2
        return centred if self._panel_is_beside_dock else self._dock_left

    @property
    def _panel_foot(self) -> float:
        """The distance from the bottom of the screen to the bottom of the keypad's pop-up panel."""
        return self.gap + (0 if self._panel_is_beside_dock else self._dock_height)

    @property
    def _board_in_sight(self) -> float:
        """The height of the score board that the keypad and its pop-up panel leave uncovered."""
        covered = 0 if self.beside else self._dock_height
        if self._panel_height and (self._panel_is_beside_dock or not self.beside):
            covered = self._panel_foot + self._panel_height
        return self.height - self._board_top - covered

    def show_dock(self, dock: PlacedDock, is_finished: bool) -> list[ft.Control]:
        """Shows this prompt, panel and keypad in the input area, and returns the controls to update.

        The first call sets the area's height. Shorter content is later padded to that, and taller content lies over the
        score board.
        """
        self._is_finished = is_finished
        prompt = [tile._replace(rect=tile.rect.moved(self.margin, self.gap)) for tile in dock.prompt]
        self._prompt_height = prompt[0].rect.height + self.gap if prompt else 0
        needed = sum(line.height + self.gap for line in dock.keys) + self.margin + self._prompt_height
        spare = max(self._kept_height.setdefault(is_finished, needed) - needed, 0)
        changed, self._keys_height = self._show_lines(self.keys, dock.keys, spare, self.margin)
        changed += self.prompt.show(prompt, self._prompt_height)
        changed += self._show_panel(dock.panel)
        foot = self.height - self._board_top - self.board_room
        covered = max(round(self.board_room - self._board_in_sight), 0)
        if self._board_view.bottom != foot:
            self._board_view.bottom = foot
            changed.append(self._board_view)
        if self._covered.height != covered:
            self._covered.height = covered
            changed.append(self._covered)
        self._deafen_new_keys()
        return changed

    def _show_panel(self, lines: list[Line]) -> list[ft.Control]:
        changed, content = self._show_lines(self.panel, lines, 0, self.gap if lines else 0)
        if (content, self._panel_foot) == (self._panel_content, self._panel_card.bottom):
            return changed
        self._panel_content, self._panel_height = content, min(content, self.panel_room)
        self._panel_view.height, self._scrolled[self.panel] = self._panel_height, 0
        self._panel_card.bottom = self._panel_foot
        return [self._panel_card]

    def _deafen_new_keys(self) -> None:
        """Makes buttons ignore taps for a moment if they have just replaced another or covered the score board."""
        layers = (*self.dock, self.camera)
        places = {(layer, tile.id, tile.rect) for layer in layers for tile in layer.tiles if tile.tap}
        before, self._key_places = self._key_places, places
        if before is not None and (new := places - before):
            gone = before - places
            self.ui.guard.deafen(
                key_id
                for layer, key_id, rect in new
                if layer in (self.panel, self.camera)
                or any(was_in is layer and other != key_id and rect.overlaps(at) for was_in, other, at in gone)
            )

    def show_latest(self, draw: Callable[[Rect], list[Tile]]) -> list[ft.Control]:
        """Shows the latest turns above the keypad on a wide screen, and returns the controls to update."""
        if not self.beside:
            return []
        return self.latest.show(draw(Rect(self.margin, 8, self.dock_room, self._latest_room - 8)), 1)

    def show_board(self, board: Board) -> list[ft.Control]:
        if board is self._board:
            return []
        before, self._board = self._board, board
        if before and before.head is board.head and before.body is board.body:
            return []
        return self.head.show(board.head, board.head_height) + self.body.show(board.body, board.body_height)

    def show_camera(self, tiles: list[Tile]) -> list[ft.Control]:
        """Shows the tiles around the camera's picture in place of the board's body, or with none, the body again.

        Returns the controls to update.
        """
        changed = self.camera.show(tiles, self.window(self.camera).height if tiles else 0)
        if self.swipes.visible == bool(tiles):
            self.swipes.visible = not tiles
            self._scrolled[self.body], self._focus = 0, None  # Flutter builds the body afresh
            changed.append(self.swipes)
        self._deafen_new_keys()
        return changed

    def on_screen(self, rect: Rect) -> Rect:
        """Where this part of the layout lies on the screen, once that is centred and magnified."""
        centred = rect.moved((self.size[0] / self.zoom - self.width) / 2, 0)
        return Rect(*(round(side * self.zoom) for side in centred))

    def announce(self, news: str) -> list[ft.Control]:
        """Has a screen reader say the news, or the tile under the keyboard's cursor. Returns the controls to update."""
        if target := self.cursor_target:
            news = target[1].spoken
        return self._voice.show([Tile("voice", Rect(0, 0, 1, 1), name=news, announces=True, padding=0)], 1)

    @property
    def cursor_target(self) -> tuple[Layer, Tile] | None:
        return under_cursor(self.layers)

    def point_at(self, target: tuple[Layer, Tile] | None) -> None:
        """Moves the keyboard's cursor, which shows at the next drawing."""
        if target is None and not any(layer.cursor for layer in self._layers):
            return
        self._board = None
        for layer in self._layers:
            layer.cursor = (target[1].id, self.ui.palette.ink) if target and layer is target[0] else None
        if target and (layer := target[0]) in self._scrolled:
            middle = target[1].rect.centre[1]
            room = self._panel_height if layer is self.panel else self._board_in_sight - (self.head.stack.height or 0)
            self._scroll_to(max(min(middle - room / 2, (layer.stack.height or 0) - room), 0), layer)

    def mark(self, tile_ids: list[str]) -> None:
        """Sets which buttons to highlight as the coach's advice. They change at the next drawing."""
        advised = dict.fromkeys(tile_ids, self.ui.palette)
        if advised != self.body.advised:
            if any(map(self.body.tile, (*advised, *self.body.advised))):
                self._board = None
            for layer in self._layers:
                layer.advised = advised

    def origin(self, layer: Layer) -> tuple[float, float]:
        """Where the layer's corner is on the screen, before that is magnified."""
        left, top, *_ = self.window(layer)
        scrolled = self._scrolled.get(layer, 0)
        return left, top - (min(scrolled, self._overflow) if layer is self.body else scrolled)

    def window(self, layer: Layer) -> Rect:
        """The part of the screen that shows the layer."""
        board_left, dock_left = self._board_left, self._dock_left
        head, keys_top = self.head.stack.height or 0, self.height - self._keys_height
        if layer is self.head:
            return Rect(board_left, self._board_top, self.board_width, head)
        if layer in (self.body, self.camera):
            return Rect(board_left, self._board_top + head, self.board_width, self._board_in_sight - head)
        if layer is self.latest:
            return Rect(dock_left, BAR - self._board_top, self.dock_width, self._latest_room)
        if layer is self.keys:
            return Rect(dock_left, keys_top, self.dock_width, self._keys_height)
        prompt_top = keys_top - self._prompt_height
        if layer is self.prompt:
            return Rect(dock_left, prompt_top, self.dock_width, self._prompt_height)
        if layer is self.coach.layer:
            return Rect(dock_left, prompt_top - self.coach.height, self.dock_width, self.coach.height)
        top = self.height - self._panel_foot - self._panel_height
        return Rect(self._panel_left, top, self.dock_width, self._panel_height)

    @property
    def bar_rect(self) -> Rect:
        return self.window(self.head if self._board_top else self.keys)._replace(top=0, height=BAR)

    @property
    def dock_rect(self) -> Rect:
        top = 0 if self.beside else self.height - self._dock_height
        return self.window(self.keys)._replace(top=top, height=self.height - top)

    @property
    def opening_scroll(self) -> float:
        """How far the board is scrolled when its screen opens."""
        return self._scroll_for_focus(0)

    def follow_focus(self, duration: int = GLIDE_MS) -> None:
        """Scrolls the score board so that the player whose turn it is, or the row that was tapped, is in view."""
        board = self._board
        if board is None or board.focus == self._focus or not self.swipes.visible:
            return
        self._focus, scrolled = board.focus, self._scrolled[self.body]
        if (offset := self._scroll_for_focus(scrolled)) != scrolled:
            self._scroll_to(offset, duration=duration)

    def _scroll_for_focus(self, scrolled: float) -> float:
        focus, visible = self._board.focus if self._board else None, self.window(self.body).height
        if focus is None or not self._overflow or 20 < focus - scrolled < visible - 20:
            return scrolled
        return min(max(focus - visible / 2, 0), self._overflow)

    def scroll_to_top(self) -> None:
        self._scroll_to(0)

    def _scroll_to(self, offset: float, layer: Layer | None = None, duration: int = GLIDE_MS) -> None:
        self._scrolled[layer or self.body] = offset
        view = self._panel_view if layer is self.panel else self._body_view

        async def scroll() -> None:
            await best_effort(view.scroll_to(offset, duration=duration))

        self.ui.page.run_task(scroll)

    @property
    def panel_room(self) -> float:
        """The greatest height that the keypad's pop-up panel can have without scrolling."""
        above = self.gap if self.beside else BAR + (LEAST_BOARD if self.is_tall else 0)
        return self.height - self._panel_foot - above

    @property
    def _latest_room(self) -> float:
        panel = 0 if self._panel_is_beside_dock else self._panel_height
        return self.height - self._dock_height - panel - (BAR - self._board_top) - self.gap

    @property
    def _overflow(self) -> float:
        board = self._board
        return max(board.head_height + board.body_height - self._board_in_sight, 0) if board else 0

    def _show_lines(
        self, layer: Layer, lines: list[Line], above: float, below: float
    ) -> tuple[list[ft.Control], float]:
        tiles, height = lay_out(lines, self.margin, self.dock_room, self.gap, above)
        return layer.show(tiles, height + below), height + below

    def _scrolling(self, layer: Layer) -> ft.Column:
        def scrolled(event: ft.OnScrollEvent) -> None:
            self._scrolled[layer] = event.pixels

        return ft.Column([layer.stack], spacing=0, scroll=ft.ScrollMode.AUTO, on_scroll=scrolled, scroll_interval=100)
