"""The ten keys for typing a number, on any pad that has a `digit` tap."""

from typing import Any

from scorekeeper.tiles.scene import Scene
from scorekeeper.tiles.tile import Tile


def digit_keys(scene: Scene[Any]) -> list[Tile]:
    return [_digit_key(scene, digit) for digit in (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)]


def _digit_key(scene: Scene[Any], digit: int) -> Tile:
    def tap(pad: Any) -> Any:
        return pad.digit(digit)

    key = scene.key(f"digit-{digit}", scene.words.number(digit), scene.entering(tap), enabled=not scene.refusal(tap))
    name = scene.words("key.digit", digit=digit)
    return key._replace(runs=(key.runs[0]._replace(size=26),), name=name, repeats=True, lines=1)
