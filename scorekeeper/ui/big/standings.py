"""The big screen's card for each player."""

import math
from functools import partial
from typing import Any

from scorekeeper.family.input.pad import Pad
from scorekeeper.family.input.position import Position
from scorekeeper.family.narration import standing
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import END, START, Rect, Run, Skin, Tile

EDGE = 10
ROW_SHAPE = 5.5
"""A card's width to its height."""


def picks_names(scene: Scene[Any]) -> bool:
    return scene.game.rules.all_at_once and not scene.game.state.finished


def standing_tiles(scene: Scene[Any], box: Rect, cursor: str | None) -> list[Tile]:
    """Best first; but while names are being picked, each keeps its place."""
    words, palette, game, state = scene.words, scene.palette, scene.game, scene.game.state
    count, places = len(state.names), state.places
    columns = max(range(1, 7), key=lambda n: min(box.height / math.ceil(count / n), box.width / n / ROW_SHAPE))
    rows = math.ceil(count / columns)
    width, height = box.width / columns, min(box.height / rows, box.height / 4)
    size, tiles, picks = min(height * 0.5, width / 9), [], picks_names(scene)
    for index, seat in enumerate(state.seats if picks else sorted(state.seats, key=places.__getitem__)):
        rect = Rect(box.left + index // rows * width, box.top + index % rows * height, width - 4, height - 4)
        up = seat in game.to_move
        skin = Skin(palette.amber, palette.ink, 12, 2) if up else Skin(palette.card, palette.line, 12)
        ink = palette.on_amber if up else palette.muted if seat in state.left else palette.ink
        if picks and cursor == f"pick-{seat}":  # a ring alone is lost on a projector
            skin, ink = Skin(palette.felt, None, 12), palette.on_felt
        runs: tuple[Run, ...] = (
            Run(words("ending.place", place=places[seat]) + " ", size * 0.7, ink),
            Run(scene.short_name(seat, size * 0.7, width * 0.58), size, ink, up),
        )
        spoken = words("ending.place-name", place=places[seat], name=state.names[seat], total=state.totals[seat])
        if state.scoreless:
            spoken = words("ending.place-only", place=places[seat], name=state.names[seat])
        if stands := standing(words, game, seat):
            runs, spoken = (*runs, Run(f"\n{stands}", size * 0.5, ink)), words.dotted([spoken, stands])
        total = () if state.scoreless else (Run(words.number(state.totals[seat]), size * 1.15, ink, bold=True),)
        who = rect._replace(width=width * 0.72)
        tiles += [
            Tile(f"card-{index}", rect, skin=skin),
            Tile(f"who-{index}", who, runs, name=spoken, align=START, padding=EDGE, lines=2 if stands else 1),
            Tile(f"total-{index}", rect, total, name=" ", align=END, padding=EDGE),
        ]
        if picks and not scene.is_guest:
            tap = scene.entering(partial(_pick, seat=seat))
            tiles.append(Tile(f"pick-{seat}", rect, skin=Skin(radius=12), name=scene.name(seat), tap=tap))
    return tiles


def _pick(pad: Pad[Any], seat: int) -> Position:
    return pad.name(seat)
