"""The chart of how a game went: a line of running totals for each player, which ends at their animal."""

from collections.abc import Mapping, Sequence
from typing import Any

from scorekeeper.core.game import AnyGame
from scorekeeper.core.ruleset import TurnOrder
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import Rect, Run, Stroke, Tile

ANIMAL = 20
MOST_POINTS = 40


def running_totals(game: AnyGame) -> list[list[float]]:
    """Returns each player's total at the start of the game and after each of their turns."""
    state = game.rules.start(game.starters)
    lines: list[list[float]] = [[state.totals[seat] if seat in state.seats else 0] for seat in game.state.seats]
    for entry in game.entries:
        known, state = len(state.turns), game.rules.apply(state, entry)
        for turn in state.turns[known:]:
            for seat in game.state.seats if game.rules.turn_order is TurnOrder.NONE else [turn.seat]:
                lines[seat].append(state.totals[seat] if seat in state.seats else 0)
    for line, total in zip(lines, state.totals, strict=True):
        if line[-1] != total:  # points can come outside a finished turn
            line.append(total)
    return lines


def score_chart(scene: Scene[Any], lines: Mapping[int, Sequence[float]], rect: Rect) -> list[Tile]:
    """Draws a line chart of the players' running totals within `rect`, with the first player's line on top.

    Time runs to the right in every language.
    """
    low, high = min(map(min, lines.values())), max(map(max, lines.values()))
    width, steps = rect.width - ANIMAL - 6, max(map(len, lines.values())) - 1
    size = min(ANIMAL, rect.height / len(lines))

    def down(total: float) -> float:
        return round(size / 2 + (rect.height - size) * (high - total) / (high - low or 1), 1)

    strokes = [Stroke(((0, down(end)), (width, down(end))), scene.palette.edge, dashed=True) for end in (low, high)]
    shown = [*range(0, steps, steps // MOST_POINTS + 1), steps]
    for seat, totals in reversed(list(lines.items())):
        points = ((round(width * step / steps, 1), down(totals[min(step, len(totals) - 1)])) for step in shown)
        strokes.append(Stroke(tuple(points), scene.colour_of(seat), 3))
    tiles = [Tile("chart", rect, name=" ", strokes=tuple(strokes))]
    order = sorted(lines, key=lambda seat: -lines[seat][-1])
    tops = _kept_apart([down(lines[seat][-1]) - size / 2 for seat in order], size, rect.height)
    left = rect.left if scene.words.rtl else rect.right - ANIMAL  # the screen mirrors tiles, but not strokes
    for seat, top in zip(order, tops, strict=True):
        animal = Run(scene.animal_of(seat), size * 0.78 / scene.room.text_scale, scene.colour_of(seat), bold=True)
        tiles.append(Tile(f"chart-{seat}", Rect(left, rect.top + top, ANIMAL, size), (animal,), name=" ", padding=0))
    return tiles


def _kept_apart(tops: list[float], size: float, height: float) -> list[float]:
    """Returns the labels' vertical positions, adjusted so that none overlap and all fit the chart's height.

    `tops` must be in their order down the chart.
    """
    moved: list[float] = []
    for index, top in enumerate(tops):
        below_last = max(top, moved[-1] + size) if moved else top
        moved.append(min(below_last, height - size * (len(tops) - index)))
    return moved
