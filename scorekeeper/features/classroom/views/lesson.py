"""The screen for the classroom lesson that follows a finished game: whole on a large screen, scrolling on a phone."""

import flet as ft

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.tile import Rect
from scorekeeper.features.classroom.views.magnifying import magnified, narrowest_within, unsized_scene
from scorekeeper.features.play.ending import lesson_after
from scorekeeper.features.play.views.actions import GameActions
from scorekeeper.features.play.views.layer import Layer
from scorekeeper.live.news import News
from scorekeeper.live.table import Table
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.frame import BAR, title_bar

EDGE = 10
LEAST_WHOLE = (900, 600)
NARROWEST, WIDEST_UPRIGHT = 300, 480


class LessonScreen(Screen):
    keeps_awake = True

    def __init__(self, ui: Ui, table: Table) -> None:
        self.ui, self.table, self.game, self._size = ui, table, table.position.game, ui.size
        if (draw := lesson_after(self.game)) is None:
            raise Refusal("no-lesson")
        (width, height), scene = ui.size, unsized_scene(ui, table, GameActions(ui, table))
        box = Rect(EDGE, 0, width - 2 * EDGE, height - BAR - EDGE)
        if width > height >= LEAST_WHOLE[1] and width >= LEAST_WHOLE[0]:
            tiles, height = narrowest_within(draw, scene, box), box.height
        else:
            zoom = min(max(ui.text_scale, box.width / WIDEST_UPRIGHT if width < height else 1), box.width / NARROWEST)
            board = draw(scene.resized(box.width / zoom))
            tiles, height = magnified(board.body, zoom, box), board.body_height * zoom + EDGE
        self.layer = Layer(width, ui.text_scale, None, ui.words.rtl)
        self.layer.show(tiles, height)
        title = ui.words.dotted([ui.words("lesson.title"), ui.words.game(self.game.rules)])
        body = ft.Column([self.layer.stack], scroll=ft.ScrollMode.AUTO, expand=True)
        self.root = ft.Column([title_bar(ui, title, f"/game/{table.id}"), body], spacing=0)
        table.listeners.append(self._table_changed)

    def resized(self) -> bool:
        return self.ui.size != self._size

    def close(self) -> None:
        if self._table_changed in self.table.listeners:
            self.table.listeners.remove(self._table_changed)

    def _table_changed(self, _: News) -> None:
        if self.table.position.game != self.game:
            self.ui.navigation.redraw()
