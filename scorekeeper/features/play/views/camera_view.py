"""The camera's view on the play screen: its picture in place of the scores, with a hint and keys below it."""

import time
from collections.abc import Callable, Hashable
from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import Any

import flet as ft

from scorekeeper.core.dice import Dice
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import Pad
from scorekeeper.family.input.position import Position
from scorekeeper.family.narration import last_event, totals_of, whose_move
from scorekeeper.family.screen import widgets
from scorekeeper.family.screen.scene import ReadKey, Scene
from scorekeeper.family.screen.tile import (
    ENTER,
    ESCAPE,
    START,
    TARGET,
    Icon,
    Line,
    Pixels,
    Rect,
    Run,
    Share,
    Tap,
    Tile,
    Width,
    lay_out,
)
from scorekeeper.features.play.reading import DiceReading, Stage, ends_turn
from scorekeeper.features.play.views.actions import GameActions
from scorekeeper.features.play.views.layout import PlayLayout
from scorekeeper.ui.camera import Sight, camera_window
from scorekeeper.ui.guard import Touch

ANSWER_KEY = Pixels(88)
MOST_TOTALS = 4
STANDING = 42
"""The height of the lines that say how the game stands, above the picture, where the scores have no head to do so."""


class CameraView:
    """Runs the camera for one play screen, and enters the dice that it reads as if they were tapped."""

    def __init__(
        self,
        actions: GameActions,
        layout: PlayLayout,
        in_order: Callable[[], AbstractAsyncContextManager[None]],
        refresh: Callable[[], None],
    ) -> None:
        """`in_order` waits for the taps that came earlier, and `refresh` redraws the screen."""
        self._actions, self._layout, self._in_order, self._refresh = actions, layout, in_order, refresh
        self._ui = ui = actions.ui
        self._reading: DiceReading = ui.memory.setdefault("reading", DiceReading(actions.table.position))
        self._game_name = actions.table.position.game.rules.name
        self.window = camera_window(Rect(), ui.words("camera.view"))
        self.window.visible = False
        self.may_run = False
        """Whether the screen is on the page. One that is built only for the start-up picture never is."""
        self._is_entering = False
        self._sights: dict[Hashable, Sight] = ui.memory.setdefault("sights", {})
        """What the camera last told, by the `_throw` for which it did. It tells nothing twice, even to a new screen."""

    @property
    def stage(self) -> Stage:
        actions, pad = self._actions, self._actions.pad
        if not (self.may_run and self._can_read and pad.may_move) or actions.watching or pad.state.finished:
            return Stage.CLOSED
        return self._reading.stage(pad, self._game_name in self._ui.preferences.read_games)

    @property
    def read_key(self) -> ReadKey | None:
        if not self._can_read:
            return None
        stage = self.stage
        if stage is Stage.LOOKING:
            return ReadKey(self._turn_off, True)
        is_on = stage is not Stage.CLOSED
        return ReadKey(self._close_view if is_on and self._actions.pad.throw_due is None else self._look, is_on)

    def show(self, scene: Scene[Any], is_covered: bool) -> list[ft.Control]:
        """Shows or hides the view, turns the camera on or off with it, and returns the controls to update.

        The view gives way while the scores' place `is_covered` by a list or a message.
        """
        stage = Stage.CLOSED if is_covered else self.stage
        if self.may_run and self._can_read and not self._is_entering:
            self._reading.follow(scene.pad, stage is not Stage.CLOSED)
        if stage is Stage.CLOSED:
            return self._hide()
        layout = self._layout
        scene, height = scene.resized(layout.board_width - 2 * layout.margin), layout.window(layout.body).height
        top = 0 if layout.head.tiles else STANDING
        lines = self._lines(scene, stage)
        foot = height - sum(line.height + layout.gap for line in lines) - layout.gap
        tiles, _ = lay_out(lines, layout.margin, scene.room.width, layout.gap, foot)
        if top:
            tiles.append(_standing(scene, Rect(layout.margin, 0, scene.room.width, top)))
        picture = Rect(layout.margin, top + 2, scene.room.width, max(foot - top - 2, 1))
        if stage is Stage.TO_CONFIRM:  # the picture keeps its shape above the further line, or dice would be cut off
            picture = picture.inset(picture.width * (1 - picture.height / (picture.height + TARGET + layout.gap)) / 2)
        rect = layout.on_screen(picture.moved(*layout.origin(layout.camera)))
        due, is_held = scene.pad.throw_due, stage is not Stage.LOOKING
        counts = due.counts if due and not is_held else (len(self._reading.dice),)
        # Where only a turn's final dice are entered, any of those in the tray may stay for another throw.
        last, kept = self._reading.last_dice(scene.pad), (due and due.kept) or scene.pad.draft.faces
        self._ui.camera.read_dice(rect, counts, self._saw, self._failed, last, () if is_held else kept, is_held)
        return layout.show_camera(tiles) + self._place_window(rect)

    def close(self) -> None:
        if self.window.visible:
            self._ui.camera.stop()
        self.may_run = False

    @property
    def _can_read(self) -> bool:
        return self._ui.preferences.has_camera and self._actions.moment is None and self._actions.view.mode is None

    @property
    def _throw(self) -> Hashable:
        """A value that stays the same for as long as the same throw is due, with the same dice tapped for it."""
        pad = self._actions.pad
        return len(pad.state.turns), pad.seat, pad.throw_due, pad.draft.faces

    def _hide(self) -> list[ft.Control]:
        if not self.window.visible:
            return []
        self._ui.camera.stop()
        self._sights.clear()
        self.window.visible = False
        return [*self._layout.show_camera([]), self.window]

    def _place_window(self, rect: Rect) -> list[ft.Control]:
        window = self.window
        if window.visible and (window.left, window.top, window.width, window.height) == rect:
            return []
        window.visible, (window.left, window.top, window.width, window.height) = True, rect
        return [window]

    def _lines(self, scene: Scene[Any], stage: Stage) -> list[Line]:
        """The lines below the picture: what the camera has to say, a key that answers it, and one for the scores."""
        words, pad, dice = scene.words, scene.pad, self._reading.dice

        def answer(name: str, tap: Tap) -> list[tuple[Tile, Width]]:
            key = widgets.key(scene, f"camera-{name}", words(f"camera.{name}"), tap, shortcuts=("Y",))
            return [(key._replace(runs=(key.runs[0]._replace(size=14),), padding=2), ANSWER_KEY)]

        keys, above, spoken = [], [], words("play.dice", dice=dice)
        if stage is Stage.TO_CONFIRM:
            after, above = pad.throw(dice), [self._dice_to_confirm(scene)]
            result = last_event(words, after.game) if ends_turn(pad, after) else ""
            text = words.dotted([scene.briefly(result), words("camera.check")])
        elif stage is Stage.HELD:
            text = words("camera.read", count=len(dice))
            # A tap on a die of a recorded throw keeps or frees it, so changing one needs a key.
            if any(step.logged for step in pad.position.trail.back) and pad.game.rules.open_turn(pad.state, pad.seat):
                keys = answer("change", partial(self._enter_at, stage, self._reading.reopen))
        else:
            sight, spoken = self._sights.get(self._throw, Sight()), ""
            asks = sight.hint == "moved" or (sight.may_be_old and self._reading.doubted(pad))
            text = words("camera.new-throw") if asks else _hint(scene, sight)
            keys = answer("use", self._ui.camera.look_again) if sight.may_be_old else []
        runs, name = (Run(text, 15, scene.palette.ink, bold=True),), words.dotted([text, spoken])
        said = Tile("camera-says", runs=runs, name=name, align=START, lines=2, announces=True)
        said = said._replace(lines=3) if keys and scene.room.width < widgets.NARROW else said
        scores = widgets.key(
            scene, "scores", words("camera.scores"), self._close_view, shortcuts=ESCAPE, above=Icon.CROSS
        )
        return [
            *above,
            Line(widgets.prompt_height(scene), [(said, Share(1)), *keys, (scores._replace(padding=1), Pixels(54))]),
        ]

    def _dice_to_confirm(self, scene: Scene[Any]) -> Line:
        """The waiting dice, each of which a tap takes out, and the key that enters them."""
        dice, room = self._reading.dice, scene.room
        size = min((room.width - ANSWER_KEY) / len(dice) - room.gap, TARGET)
        slots = []
        for index, face in enumerate(dice):
            tap = partial(self._enter_at, Stage.TO_CONFIRM, partial(self._reading.leave_out, index=index))
            slot = widgets.slot(scene, index, face, size - 4)
            slots.append(slot._replace(id=f"read-{index}", tap=tap, rect=Rect(width=size, height=size)))
        enter = partial(self._enter_at, Stage.TO_CONFIRM, partial(self._reading.confirm, dice=dice))
        key = widgets.key(
            scene, "camera-right", scene.words("camera.right"), enter, green=True, shortcuts=(*ENTER, "Y")
        )
        return Line(TARGET, [*((slot, Share(1)) for slot in slots), (key, ANSWER_KEY)])

    def _look(self) -> None:
        pad = self._actions.pad
        if not pad.may_move:
            raise Refusal("not-your-move")
        if pad.throw_due is None:
            raise Refusal("no-throw-due")
        self._actions.set_dock_state(None)
        self._reading.set(Stage.LOOKING, pad)
        self._reading.settle(pad)
        self._offer(True)

    def _turn_off(self) -> None:
        self._close_view()
        self._offer(False)

    def _close_view(self) -> None:
        self._reading.set(Stage.CLOSED, self._actions.pad)

    def _offer(self, is_offered: bool) -> None:
        """Stores whether this game's turns begin with the camera on this phone."""
        preferences, own = self._ui.preferences, {self._game_name}
        games = preferences.read_games | own if is_offered else preferences.read_games - own
        if games != preferences.read_games:
            preferences.read_games = games
            self._ui.page.run_task(preferences.save)

    def _failed(self, refusal: Refusal) -> None:
        self._turn_off()
        self._actions.view.refusal = refusal
        self._refresh()

    async def _saw(self, sight: Sight) -> None:
        throw = self._throw
        async with self._in_order():
            pad, reading = self._actions.pad, self._reading
            if not (self.may_run and self.window.visible and self.stage is Stage.LOOKING and throw == self._throw):
                return
            if reading.is_unsure(pad) and (sight.faces or sight.may_be_old):
                reading.settle(pad, doubted=sight.faces)
                sight = Sight(hint=sight.hint or "old")
            self._sights[throw] = sight
            if dice := pad.throw_due and pad.throw_due.among(sight.faces):
                await self._take(dice)
            self._refresh()

    async def _take(self, dice: Dice) -> None:
        """Enters a throw that the camera saw, by the same way as a tap."""
        ui, now = self._ui, time.monotonic()
        self._sights.clear()
        tap = partial(self._enter_at, Stage.LOOKING, partial(self._reading.take, dice=dice))
        await self._actions.take(Tile("reading", name=ui.words("key.read"), tap=tap), Touch(now, now))
        if ui.preferences.haptics:
            ui.page.run_task(ui.shell.tick, refused=bool(self._actions.view.refusal))

    async def _enter_at(self, stage: Stage, tap: Callable[[Pad[Any]], Position]) -> None:
        """Applies a tap to the game, unless the reading has left this stage, or another phone gets in first."""
        seen = self._actions.pad.position

        def checked(pad: Pad[Any]) -> Position:
            if pad.position != seen or self.stage is not stage:
                raise Refusal("outdated")
            return tap(pad)

        self._is_entering = True
        try:
            await self._actions.enter(checked)
        finally:
            self._is_entering = False


def _hint(scene: Scene[Any], sight: Sight) -> str:
    """The words for what would help the camera. Faces that were not taken lack the kept dice."""
    words = scene.words
    match sight:
        case Sight(hint=None) | Sight(hint="few", seen=0):
            return words("camera.not-kept" if sight.faces else "camera.aim")
        case Sight(hint="old") if scene.pad.draft.faces:
            return words("camera.in-tray")
        case Sight(hint="spare", seen=6, wanted=5):
            return words("camera.sixth")
        case Sight(hint="few" | "spare"):
            return words(f"camera.{sight.hint}", seen=sight.seen, wanted=sight.wanted)
    return words(f"camera.{sight.hint}")


def _standing(scene: Scene[Any], rect: Rect) -> Tile:
    """Two lines that say whose turn it is, what happened last, and the totals."""
    words, game = scene.words, scene.game
    turn = Run(scene.briefly(whose_move(words, game)), 16, scene.colour_of(scene.pad.seat), bold=True)
    last = "" if game.rules.open_turn(game.state, scene.pad.seat) else last_event(words, game)
    totals = words.dotted(totals_of(words, game)[:MOST_TOTALS])
    rest = Run(scene.briefly(f"  {last}\n{totals}"), 14, scene.palette.muted)
    return Tile("standing", rect, (turn, rest), align=START, lines=2)
