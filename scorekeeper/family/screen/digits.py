"""The ten keys for typing a number, on any pad that has a `digit` tap."""

from typing import Any

from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import Tile


def digit_keys(scene: Scene[Any]) -> list[Tile]:
    return [scene.digit_key(digit) for digit in (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)]
