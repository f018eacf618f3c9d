"""Everyone's scores, as dots above a number line."""

from typing import Any

from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import Rect, Run, Skin, Tile

DOT_SIZES = (24, 20, 16, 12, 9)
STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
LABEL_WIDTH, LABEL_HEIGHT = 44, 26


def dot_plot(scene: Scene[Any], scores: list[int], width: float, height: float) -> tuple[list[Tile], float]:
    """Each dot is at its exact score, and goes up if that place is taken. A tall pile makes the plot taller."""
    palette, length = scene.palette, width - LABEL_WIDTH
    low, high = min(0, *scores), max(10, *scores)
    step = next((step for step in STEPS if (high - low) / step <= length / LABEL_WIDTH - 1), high - low)
    low, high = low // step * step, -(-high // step) * step

    def across(score: float) -> float:
        share = (score - low) / (high - low)
        # The screen is mirrored for Persian, but its number lines rise to the right too.
        return LABEL_WIDTH / 2 + length * (1 - share if scene.words.rtl else share)

    places = sorted(map(across, scores))
    size = next((size for size in DOT_SIZES if (max(_levels(places, size)) + 1) * size <= height - LABEL_HEIGHT), 9)
    levels = _levels(places, size)
    line = max(height - LABEL_HEIGHT, (max(levels) + 1) * size)
    tiles = [Tile("axis", Rect(LABEL_WIDTH / 2, line, length, 2), skin=Skin(palette.ink))]
    for score in range(low, high + 1, step):
        label = Rect(across(score) - LABEL_WIDTH / 2, line + 6, LABEL_WIDTH, LABEL_HEIGHT - 6)
        tiles += [
            Tile(f"tick-{score}", Rect(across(score) - 1, line, 2, 6), skin=Skin(palette.ink)),
            Tile(f"label-{score}", label, (Run(scene.words.number(score), 15, palette.ink),), name=" ", padding=0),
        ]
    for index, (place, level) in enumerate(zip(places, levels, strict=True)):
        dot = Rect(place - size / 2, line - (level + 1) * size, size, size).inset(0.5, 0.5)
        tiles.append(Tile(f"dot-{index}", dot, skin=Skin(palette.accent, None, size)))
    return tiles, line + LABEL_HEIGHT


def _levels(places: list[float], size: float) -> list[int]:
    last: dict[int, float] = {}
    levels = []
    for place in places:
        level = next(level for level in range(len(places)) if level not in last or place - last[level] >= size - 1)
        last[level] = place
        levels.append(level)
    return levels
