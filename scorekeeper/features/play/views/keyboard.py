"""Playing by a physical keyboard. Every key stands for a tap on the screen, so it can do nothing a finger couldn't."""

import unicodedata
from collections.abc import Sequence
from typing import Protocol

from scorekeeper.family.screen.tile import ENTER, Rect, Role, Tile
from scorekeeper.features.play.views.layer import Layer

ARROWS = {"Arrow Left": (-1, 0), "Arrow Right": (1, 0), "Arrow Up": (0, -1), "Arrow Down": (0, 1)}
SIDEWAYS_COST = 3
Target = tuple[Layer, Tile]


class Keyed(Protocol):
    """What a screen must have for keyboard play: its layers of tappable elements, their places, and the cursor."""

    @property
    def dock(self) -> Sequence[Layer]:
        """The layers that make up the screen's input area, from its upper panel down to its buttons."""

    @property
    def layers(self) -> Sequence[Layer]: ...
    @property
    def cursor_target(self) -> Target | None: ...
    def origin(self, layer: Layer) -> tuple[float, float]: ...


def under_cursor(layers: Sequence[Layer]) -> Target | None:
    cursors = ((layer, layer.cursor and layer.tile(layer.cursor[0])) for layer in layers)
    return next(((layer, tile) for layer, tile in cursors if tile), None)


def target_of(layout: Keyed, key: str, *above: Layer) -> Target | None:
    """Returns the on-screen button or cell that this keyboard key stands for, with its layer, or None.

    The shortcuts of any layers `above` the dock come before the dock's own.
    """
    if key in ENTER and (chosen := layout.cursor_target):
        return chosen
    digit = unicodedata.decimal(key[-1], None) if len(key) == 1 or key.startswith("Numpad ") else None
    shortcut = key if digit is None else str(digit)
    layers = (*above, *layout.dock)
    return next(((layer, tile) for layer in layers for tile in layer.tiles if shortcut in tile.shortcuts), None)


def next_stop(layout: Keyed, key: str) -> Target | None:
    """Returns the button or cell to which an arrow key moves the cursor: the nearest in that direction.

    The first press goes to the choices in the input area, or else to the score board.
    """
    stops = [(layer, tile) for layer in layout.layers for tile in layer.tiles if tile.tap and tile.enabled]
    here = layout.cursor_target
    if here is None:
        panel, keys = layout.dock[0], layout.dock[-1]
        choosing = (panel,) if keys.with_role(Role.FACE, Role.DIGIT) else (panel, keys)
        choices = (stop for stop in stops if stop[0] in choosing and stop[1].role is not Role.UNDO)
        return next(choices, next(iter(stops), None))
    across, down = ARROWS[key]
    start = _place(layout, here)

    def distance(stop: Target) -> tuple[bool, float] | None:
        place = _place(layout, stop)
        right, below = (place.centre[axis] - start.centre[axis] for axis in (0, 1))
        gap = max(place.left - start.right, start.left - place.right, 0) if down else abs(below)
        ahead = right * across + below * down
        if ahead < 8 or (across and gap > start.height and stop[0] is here[0]):
            return None
        # A layer that scrolls is walked to its end first.
        return stop[0] is not here[0], ahead + SIDEWAYS_COST * gap + abs(right) / 100

    reachable = [(far, index) for index, stop in enumerate(stops) if (far := distance(stop))]
    return stops[min(reachable)[1]] if reachable else here


def _place(layout: Keyed, target: Target) -> Rect:
    return target[1].rect.moved(*layout.origin(target[0]))
