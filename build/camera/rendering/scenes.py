"""A labelled picture of dice, and the making of a random one."""

import random
from dataclasses import dataclass
from itertools import product

import numpy as np

from rendering import exposure, hands, staging, tabletop, tracer
from rendering.chance import Array, any_angle, chance, log_uniform, uniform_pair
from rendering.painting import SIZE
from rendering.staging import Camera, Die

X, Y, EDGE, FACE, TILT, COVERED = range(6)
"""The columns of a scene's dice: the top face's centre and edge in pixels, its value, the tilt of the view in radians
(not a number where unknown), and the share of the top face that a hand covers."""


@dataclass(frozen=True)
class Scene:
    jpeg: bytes
    dice: Array
    decoys: Array
    """The x, y and edge of what might be taken for a top face, such as a side face or a printed die."""


def as_seen(die: Die, point: Array, camera: Camera) -> tuple[float, float, float]:
    """The x and y in the picture of a point on a die, and the die's edge there."""
    x, y, scale = camera.project(point)
    return x, y, 2 * die.half_edge * scale


def visible_sides(die: Die, camera: Camera) -> list[tuple[float, float, float]]:
    centre = die.point(0, 0, 0)
    sides = [die.point(across, along, 0) for across, along in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    view = camera.direction_from(centre)
    return [as_seen(die, side, camera) for side in sides if (side - centre) @ view > 0.25 * die.half_edge]


def covered_share(die: Die, camera: Camera, cover: Array) -> float:
    """The share of the nine places for a pip on a die's top face that are under a hand."""
    places = np.array([die.point(across, along, 1) for across, along in product((-0.5, 0, 0.5), repeat=2)])
    x, y = camera.project(places)[:, :2].astype(int).clip(0, SIZE - 1).T
    return float(cover[y, x].mean())


def random_scene(swatches: tabletop.Swatches) -> Scene:
    """A crowded scene for training, with dice from tiny to close, some cut by the frame or under a hand."""
    edge = log_uniform(*random.choices([(12, 19), (19, 52), (52, 130)], [8, 85, 7])[0])
    camera = staging.random_camera(edge)
    count = max(1, int(random.uniform(0.35, 1) * min(20, 0.28 * (SIZE / edge) ** 2))) if chance(0.96) else 0
    thrown = staging.throw(camera, count, reach=0.52 if edge < 52 else 0.4)
    table, decoys = tabletop.random_table(edge, swatches)
    lit = tracer.trace(table, thrown, camera, staging.random_lighting(camera))
    cover = np.zeros((SIZE, SIZE))
    if chance(0.14):
        tip = uniform_pair(0.15, 0.85) * SIZE
        cover = hands.reach_in(lit, tip, any_angle(), edge)
        decoys.append((tip[0], tip[1], edge))
    dice = []
    for die in thrown:
        if die.face:
            top = die.point(0, 0, 1)
            dice.append([*as_seen(die, top, camera), die.face, camera.tilt_at(top), covered_share(die, camera, cover)])
            decoys += visible_sides(die, camera)
        else:
            decoys.append(as_seen(die, die.point(0, 0, 0), camera))
    return Scene(
        exposure.photograph(lit, edge),
        np.array(dice, np.float32).reshape(-1, 6),
        np.array(decoys, np.float32).reshape(-1, 3),
    )
