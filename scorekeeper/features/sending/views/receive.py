"""The Receive screen, which takes games from another phone's QR code, from a pasted link or from a file."""

from functools import partial

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.tile import Rect
from scorekeeper.features.backup.views import show_preview
from scorekeeper.features.sending.pages import Collector
from scorekeeper.features.sending.views.linked_game import open_link
from scorekeeper.ui.camera import camera_window
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import button, card, column, file_button, text, text_field
from scorekeeper.ui.widgets.dialogs import ask
from scorekeeper.ui.widgets.frame import BAR, MARGIN, WIDEST, framed, title_bar

ROUTE = "/receive"


class ReceiveScreen(Screen):
    def __init__(self, ui: Ui) -> None:
        self.ui, words, (width, height) = ui, ui.words, ui.size
        self._has_camera = self.keeps_awake = ui.preferences.has_camera
        self._width, across = width, min(width, WIDEST) - 2 * MARGIN
        self._rect = Rect((width - across) / 2, BAR, across, min(across, (height - BAR) / 2))
        self._window = camera_window(self._rect, words("receive.camera"))
        self._room_for_window = ft.Container(height=self._rect.height + 8)
        self._bar = ft.ProgressBar(0, bar_height=6, border_radius=3, bgcolor=ui.palette.line)
        self._message, self._remedy = text(""), ft.Container()
        self._spoken = ft.Semantics(content=self._message, container=True)
        self._status = column([ft.Semantics(content=self._bar, exclude_semantics=True), self._spoken, self._remedy], 8)
        pick = file_button(ui, words("receive.file"), self._picked)
        top = column([title_bar(ui, words("receive.title"), "/history"), self._room_for_window], 0)
        frame = framed(ui, top, [self._status, button(ui, words("receive.paste"), self._ask_for_link), pick])
        self.root = ft.Stack([frame, self._window], fit=ft.StackFit.EXPAND)
        if self._has_camera:
            self._show_progress()
        else:
            self._do_without_camera(words("receive.has-no-camera"))

    def shown(self) -> None:
        if self._has_camera:
            self.ui.camera.read_codes(self._rect, self._heard, self._failed)

    def resized(self) -> bool:
        return self.ui.size[0] != self._width or not self.ui.in_dialog  # the phone's keyboard changes the height

    def close(self) -> None:
        self.ui.camera.stop()

    @property
    def _collector(self) -> Collector:
        collector: Collector = self.ui.memory.setdefault("collector", Collector())
        return collector

    async def _heard(self, page: str) -> None:
        ui = self.ui
        try:
            games = self._collector.take(page)
        except Refusal as refusal:
            self._message.value, self._message.color = ui.words.refusal(refusal), ui.palette.red
            self._spoken.live_region, self._remedy.visible = True, self._collector.share > 0
            self._remedy.content = self._remedy.content or button(ui, ui.words("receive.again"), self._start_again)
            ui.memory["refused"] = page
        else:
            if games is not None:
                ui.camera.stop()
                await show_preview(ui, games, replacing=True)  # or Back would read the same code again
                return
            self._show_progress()
        self._status.update()

    async def _start_again(self) -> None:
        self.ui.memory["collector"] = Collector()
        await self._heard(self.ui.memory["refused"])  # the camera doesn't repeat a code that stands still

    def _show_progress(self) -> None:
        words, share = self.ui.words, self._collector.share
        self._message.value = words("receive.progress", percent=int(share * 100)) if share else words("receive.how")
        self._bar.value, self._message.color = share, None
        self._spoken.live_region = self._remedy.visible = False

    def _failed(self, refusal: Refusal) -> None:
        ui = self.ui
        self._do_without_camera(ui.words.refusal(refusal))
        self._status.controls.append(button(ui, ui.words("offline.try-again"), ui.navigation.redraw))
        self.root.update()

    def _do_without_camera(self, why: str) -> None:
        self._window.visible = self._room_for_window.visible = False
        lines = column([text(why), text(self.ui.words("receive.no-camera"), 15, self.ui.palette.muted)], 6)
        self._status.controls = [card(self.ui, ft.Semantics(content=lines, live_region=True, container=True))]

    def _ask_for_link(self) -> None:
        ui, words = self.ui, self.ui.words
        field = text_field(ui, words("receive.link"))
        field.autofocus, field.autocorrect, field.rtl = True, False, False
        ask(ui, words("receive.paste"), field, words("receive.open-link"), partial(open_link, ui))

    async def _picked(self, event: ft.FilePickerResultEvent) -> None:
        if event.files and self.ui.navigation.route == ROUTE:
            await show_preview(self.ui, event.files[0].bytes or b"", event.files[0].name)
