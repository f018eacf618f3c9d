"""Where the camera, the lamps and the dice are. The table is the plane z = 0, and a usual die's edge is 2."""

import math
import random
from dataclasses import dataclass
from random import uniform

import numpy as np

from rendering.chance import Array, any_angle, chance, colour_cast, direction, log_uniform, uniform_pair
from rendering.makes import Make, random_make
from rendering.painting import SIZE

STEEPEST = math.radians(62)
"""No die is seen from further off the vertical than this."""


class Camera:
    """A camera aimed at the middle of the table, where it shows a usual die with about this edge in pixels."""

    def __init__(self, edge: float, distance: float, tilt: float, roll: float, size: int = SIZE) -> None:
        forward, level = np.array([0, math.sin(tilt), -math.cos(tilt)]), np.array([1.0, 0, 0])
        down = np.cross(forward, level)
        cos, sin = direction(roll)
        self.axes = np.array([level * cos + down * sin, down * cos - level * sin, forward])
        self.eye = -forward * distance
        self.focal_length = edge / 2 * (distance - 2)
        self.size = size

    def project(self, points: Array) -> Array:
        """For each point: its x and y in the picture, and the pixels that one unit takes there."""
        seen = (points - self.eye) @ self.axes.T
        scale = self.focal_length / seen[..., 2:]
        return np.concatenate([seen[..., :2] * scale + self.size / 2, scale], -1)

    def place_under(self, pixel: Array) -> Array:
        """Where a usual die stands whose top face shows at a pixel."""
        ray = self.axes.T @ [*(pixel - self.size / 2), self.focal_length]
        return np.asarray(self.eye + ray * (2 - self.eye[2]) / ray[2])[:2]

    def direction_from(self, point: Array) -> Array:
        way = self.eye - point
        return np.asarray(way / np.linalg.norm(way))

    def tilt_at(self, point: Array) -> float:
        return math.acos(self.direction_from(point)[2])


@dataclass(frozen=True)
class Lamp:
    towards: Array
    colour: Array
    softness: float


@dataclass(frozen=True)
class Lighting:
    ambient: Array
    lamps: tuple[Lamp, Lamp]


@dataclass(frozen=True)
class Die:
    place: Array
    half_edge: float
    angle: float
    make: Make
    face: int
    """The top face, or 0 for a marble, which has none."""

    def point(self, across: float, along: float, up: float) -> Array:
        """A point given in half edges from the die's centre, along its own axes."""
        offset = across * direction(self.angle) + along * direction(self.angle + math.pi / 2)
        return np.array([*(self.place + offset * self.half_edge), (1 + up) * self.half_edge])

    def overlaps(self, other: "Die") -> bool:
        gap = other.place - self.place
        if gap @ gap > 2 * (self.half_edge + other.half_edge) ** 2:
            return False
        # Two squares are apart if a line along a side of either passes between them.
        widening = abs(direction(self.angle - other.angle)).sum()
        return all(
            abs(gap @ direction(one.angle + turn)) < 0.99 * (one.half_edge + two.half_edge * widening)
            for one, two in ((self, other), (other, self))
            for turn in (0, math.pi / 2)
        )


def random_camera(edge: float) -> Camera:
    tilt = math.radians(uniform(36, 58) if chance(0.13) else uniform(0, 36))
    # At most about 45 degrees of view, from side to side.
    distance = max(log_uniform(12, 70), 2.5 * SIZE / edge + 2)
    return Camera(edge, distance, tilt, any_angle())


def random_lamp(camera: Camera, strength: float) -> Lamp:
    height = math.radians(uniform(18, 88) if chance(0.75) else uniform(65, 90))
    towards = np.array([*direction(any_angle()) * math.cos(height), math.sin(height)])
    if chance(0.08):
        # The phone's own flash.
        towards = -camera.axes[2]
    return Lamp(towards, strength / max(towards[2], 0.5) * colour_cast(0.9, 1.2), log_uniform(0.04, 0.6))


def random_lighting(camera: Camera) -> Lighting:
    direct = uniform(0.1, 0.93)
    second = direct * uniform(0.2, 0.8) * chance(0.4)
    return Lighting((1 - direct) * colour_cast(0.85, 1.1), (random_lamp(camera, direct), random_lamp(camera, second)))


def against(other: Die, half_edge: float, make: Make, face: int, squarely: bool) -> Die:
    """A die that touches another."""
    angle, way = any_angle(), any_angle()
    if squarely:
        angle = other.angle + random.gauss(0, 0.06)
        way = other.angle + random.randrange(4) * math.pi / 2 + random.gauss(0, 0.15)
    for gap in np.arange(1, 1.5, 0.04) * (half_edge + other.half_edge):
        die = Die(other.place + gap * direction(way), half_edge, angle, make, face)
        if not die.overlaps(other):
            break
    return die


def throw(camera: Camera, count: int, reach: float) -> list[Die]:
    """Up to `count` dice, scattered or huddled. They land within `reach` of the picture's middle, in its widths."""
    makes = [random_make() for _ in range(random.choice([1, 2, 4, 8]))]
    huddling, squarely = random.choice([0, 0.2, 0.5, 0.9]), chance(0.4)
    dice: list[Die] = []
    for _ in range(count * 5):
        half_edge = uniform(0.97, 1.03) if chance(0.85) else log_uniform(0.62, 1.45)
        make, face = random.choice(makes), 0 if chance(0.03) else random.randint(1, 6)
        if dice and chance(huddling):
            die = against(random.choice(dice), half_edge, make, face, squarely)
        else:
            place = camera.place_under((0.5 + uniform_pair(-reach, reach)) * camera.size)
            die = Die(place, half_edge, any_angle(), make, face)
        top = die.point(0, 0, 1)
        in_reach = abs(camera.project(top)[:2] / camera.size - 0.5).max() < reach
        if in_reach and camera.tilt_at(top) < STEEPEST and not any(map(die.overlaps, dice)):
            dice.append(die)
        if len(dice) == count:
            break
    return dice
