"""Lets the owner play on the big screen by keyboard and mouse. Each key acts as a tap on one of the game's buttons."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import flet as ft

from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.display import display_of
from scorekeeper.family.screen.scene import Dock, Room, Scene
from scorekeeper.family.screen.tile import Rect, Role, Tile, lay_out
from scorekeeper.features.classroom.views.magnifying import magnified
from scorekeeper.features.classroom.views.panels import picks_names
from scorekeeper.features.play.views.actions import GameActions, spoken_name
from scorekeeper.features.play.views.docks import dock_for, unsaved_lines
from scorekeeper.features.play.views.keyboard import ARROWS, Target, next_stop, target_of, under_cursor
from scorekeeper.features.play.views.layer import Layer
from scorekeeper.ui.context import Ui
from scorekeeper.ui.guard import Touch

DOCK_WIDTH, DOCK_GAP = 340, 5
TYPED = (Role.FACE, Role.DIGIT)
"""The kinds of on-screen button that the keyboard's number keys replace, and that the big screen needn't draw."""


class Console:
    def __init__(self, ui: Ui, actions: GameActions, redraw: Callable[[], None]) -> None:
        self.ui, self.actions, self._redraw = ui, actions, redraw
        on_tap = None if ui.ticket else self._clicked
        self.board, self.keys = (Layer(ui.size[0], ui.text_scale, on_tap, ui.words.rtl) for _ in range(2))
        self._unseen = Layer(DOCK_WIDTH, 1, None, False)
        self.dock, self.layers = (self._unseen,), (self.keys, self.board)

    @property
    def in_use(self) -> bool:
        """Whether the game's input buttons are shown on the big screen.

        They stay hidden on a screen that is only watched, until a key is pressed or there is a message.
        """
        return "console" in self.ui.memory or bool(self.ui.unsaved or self.actions.view.mode)

    @property
    def cursor_target(self) -> Target | None:
        return under_cursor(self.layers)

    def origin(self, layer: Layer) -> tuple[float, float]:
        return 0, 0

    def dock_tiles(self, scene: Scene[Any], room: Rect) -> list[Tile]:
        """Draws the game's input buttons, scaled to fit the rectangle `room` and placed at its bottom."""
        display = display_of(scene.game.rules)
        scene = replace(scene, room=Room(DOCK_WIDTH, is_tall=False, gap=DOCK_GAP))
        if scene.game.state.finished and scene.view.mode is None:
            # The usual ending has Rematch on Enter, and one press too many would take the result away.
            notice = widgets.notice(scene, scene.view.refusal) if scene.view.refusal else []
            dock = Dock([*unsaved_lines(scene, self.ui), *notice], [widgets.last_line(scene)])
        else:
            dock = dock_for(scene, self.actions, display)
        lines = [*dock.panel, *dock.keys]
        self._unseen.show(lay_out(lines, 0, DOCK_WIDTH, DOCK_GAP)[0], 0)
        shown = [line for line in lines if not all(tile.role in TYPED for tile, _ in line.tiles if tile)]
        tiles, height = lay_out(shown if self.in_use else [], 0, DOCK_WIDTH, DOCK_GAP)
        zoom = min(room.width / DOCK_WIDTH, room.height / max(height, 1))
        return magnified(tiles, zoom, room.moved(0, room.height - height * zoom))

    def legend(self, scene: Scene[Any]) -> list[str]:
        """A short hint for each key of the keyboard that does something now."""
        words = scene.words
        names = ["confirm"] if target_of(self, "Y") else []
        names += [
            name
            for name, role in (("dice", Role.FACE), ("digits", Role.DIGIT))
            if (key := self._unseen.with_role(role)) and key.enabled
        ]
        if not scene.game.state.finished:
            names.append("sit" if picks_names(scene) else "choose")
        keys = [words(f"big.keys-{name}") for name in (*names, "undo")]
        for letter in "TLP":
            if (found := target_of(self, letter)) and found[1].enabled:
                keys.insert(-1, words("big.keys-letter", letter=letter, label=spoken_name(found[1])))
        if (main := target_of(self, "Enter")) and main[1].enabled:
            keys.insert(1, words("big.keys-main", label=spoken_name(main[1])))
        return keys

    async def press(self, key: str) -> bool:
        """Acts on a key of the keyboard, and returns whether it meant anything here."""
        touch = self.ui.guard.touch()
        async with self.ui.taps:
            if self.actions.answer_unsaved(key, touch):
                return True
            if key in ARROWS:
                self._arrow(key)
            elif target := target_of(self, key):
                await self._take(target[1], touch)
            elif key == "Escape" and self.cursor_target:
                self._point_at(None)
                self._redraw()
            else:
                return False
        return True

    def _arrow(self, key: str) -> None:
        self.ui.memory["console"] = True
        self._redraw()
        first = next((tile for tile in self.board.tiles if tile.role in (Role.PLAYER, Role.SCORE) and tile.tap), None)
        self._point_at((self.board, first) if first and not self.cursor_target else next_stop(self, key))
        self._redraw()

    def _point_at(self, target: Target | None) -> None:
        for layer in self.layers:
            here = target[1].id if target and layer is target[0] else None
            layer.cursor = (here, self.ui.palette.ink) if here else None
            layer.advised = {here: self.ui.palette} if here else {}  # a ring alone is lost on a projector

    async def _clicked(self, layer: Layer, tile_id: str, event: ft.Event[ft.Container]) -> None:
        touch = self.ui.guard.touch(event.data)
        if tile := layer.tile_at(tile_id, touch.made_at):
            async with self.ui.taps:
                await self._take(tile, touch)

    async def _take(self, tile: Tile, touch: Touch) -> None:
        actions, is_face, stage = self.actions, tile.role is Role.FACE, self.actions.pad.stage
        touch.key = tile.rect
        if not tile.tap or touch.is_double() or actions.drops(tile, touch):
            return
        self.ui.memory["console"] = True
        # On a name the cursor stays, since the next to sit is often near.
        if not (tile.repeats or ((here := self.cursor_target) and here[1].role is Role.PLAYER)):
            self._point_at(None)
        await actions.take(tile, touch)
        if actions.view.refusal and actions.view is not self.ui.memory.get("view"):  # the screen was left meanwhile
            self.ui.report(actions.view.refusal)
        touch.changed_screen = actions.pad.stage != stage if is_face else not tile.repeats
        self._redraw()
