"""The dock's panel for a past turn that was tapped."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from scorekeeper.core.entries import TABLE
from scorekeeper.core.family import load
from scorekeeper.core.state import Turn
from scorekeeper.text.narration import turn_result, turn_title
from scorekeeper.tiles.scene import Looking, Scene
from scorekeeper.tiles.tile import TARGET, Line, Tile, grid


def looking_panel(scene: Scene[Any], looking: Looking, more_keys: Sequence[Tile] = ()) -> list[Line]:
    """Its title and its dice, and for the owner a key that enters it again."""
    turn = looking.turn
    dice, height = load(scene.game.rules.family.display).turn_dice(scene, turn, 28, scene.width)
    again = scene.key("reenter", scene.words("fix.redo"), partial(scene.actions.reenter, turn), strong=True)
    keys = [close_key(scene)] if scene.is_guest else [again, *more_keys, close_key(scene)]
    return [
        looking_title(scene, turn),
        Line(height, [(dice._replace(id="its-dice"), 1)]),
        *grid(keys, len(keys), TARGET),
    ]


def removing_panel(scene: Scene[Any], looking: Looking) -> list[Line]:
    """Where the game can do without a turn, such as one that was entered twice."""
    edits = dict.fromkeys(looking.turn.indexes, ())

    def remove() -> None:
        scene.actions.propose(lambda game: edits)

    return looking_panel(scene, looking, [scene.key("remove", scene.words("fix.remove"), remove)])


def no_dice(scene: Scene[Any], turn: Turn, size: float, width: float) -> tuple[Tile, float]:
    """In place of a turn's dice, in a game that records none. Its height keeps a turn's card large enough to tap."""
    return Tile(""), 8


def looking_title(scene: Scene[Any], turn: Turn) -> Line:
    game, words = scene.game, scene.words
    title = words.dotted([turn_title(words, game, turn), "" if turn.seat == TABLE else turn_result(words, game, turn)])
    return scene.paragraph("looking", title, scene.palette.ink, scene.palette.gold_tint, bold=True)


def close_key(scene: Scene[Any]) -> Tile:
    return scene.key("close", scene.words("app.close"), partial(scene.actions.look, mode=None))
