"""Scenes as the nets learn from them: drawn at random, cut by the frame, recoloured and turned."""

import math
import pickle
import random
from collections import defaultdict, deque
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from rendering.chance import Array, any_angle, chance, direction, log_uniform
from rendering.scenes import COVERED, EDGE, Scene

PHOTOGRAPHS = "photographs.pickle"
PHOTOGRAPHS_SHARE = 0.15


class Library:
    """The scenes in a folder, and the places in them where the finder has seen a die that isn't there."""

    def __init__(self, folder: Path) -> None:
        batches = {path.name: pickle.loads(path.read_bytes()) for path in sorted(folder.glob("*.pickle"))}
        photographs = batches.pop(PHOTOGRAPHS, [])
        self.scenes: list[Scene] = photographs + [scene for batch in batches.values() for scene in batch]
        self.photographs = len(photographs)
        self.false_alarms: defaultdict[int, deque[Array]] = defaultdict(lambda: deque(maxlen=4))

    def draw(self) -> "Example":
        if self.photographs and chance(PHOTOGRAPHS_SHARE):
            number = random.randrange(self.photographs)
        else:
            number = random.randrange(self.photographs, len(self.scenes))
        return example_of(self.scenes[number], number)


@dataclass(frozen=True)
class Example:
    number: int
    """The scene's place in the library."""
    pyramid: list[Array]
    dice: Array
    decoys: Array
    hidden: Array
    """For each die, from 0 where its pips all show to 1 where its face can only be guessed."""
    barely_seen: Array
    """For each die, whether so little shows that the nets may take it or leave it."""

    @property
    def extent(self) -> Array:
        return np.array(self.pyramid[0].shape[1::-1])

    @property
    def usual_edge(self) -> float:
        return float(np.median(self.dice[:, EDGE])) if len(self.dice) else 30


def example_of(scene: Scene, number: int) -> Example:
    picture = cv2.imdecode(np.frombuffer(scene.jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)
    height, width = picture.shape[:2]
    if len(scene.dice) and chance(0.15):
        # End the frame at a die. The app fills the space beyond a frame with its last pixels.
        x, _, edge = random.choice(scene.dice)[:3]
        width = int(np.clip(x + edge * random.uniform(-0.1, 0.7), width / 2, width))
        picture[:, width:] = picture[:, width - 1 : width]
    centres, covered = scene.dice[:, :2], scene.dice[:, COVERED]
    margin = np.minimum(centres, (width, height) - centres).min(1) / scene.dice[:, EDGE]
    hidden = np.maximum((0.3 - margin) / 0.15, (covered - 0.05) / 0.15).clip(0, 1)
    barely_seen, seen = (margin < 0) | (covered > 0.6), (margin > -0.3) & (covered < 0.95)
    levels = pyramid(recoloured(picture))
    return Example(number, levels, scene.dice[seen], scene.decoys, hidden[seen], barely_seen[seen])


def recoloured(picture: Array) -> Array:
    channels = np.eye(3)[random.sample(range(3), 3)] if chance(0.25) else np.eye(3)
    saturation = 0 if chance(0.06) else random.uniform(0.55, 1.25)
    gains = np.array([[random.uniform(0.92, 1.08)] for _ in range(3)]) * log_uniform(0.67, 1.28)
    curve = 255 * np.linspace(0, 1, 256) ** log_uniform(0.7, 1.42)
    mixed = cv2.transform(picture, (channels * saturation + (1 - saturation) / 3) * gains)
    return np.asarray(cv2.LUT(mixed, curve.astype(np.uint8)))


def pyramid(picture: Array) -> list[Array]:
    """A picture, and copies of a half, a quarter and an eighth of its size."""
    levels = [picture]
    for _ in range(3):
        levels.append(cv2.resize(levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return levels


def random_turn() -> Array:
    """A matrix that turns, slightly squeezes and perhaps mirrors."""
    (cos, sin), squeeze = direction(any_angle()), math.exp(random.gauss(0, 0.04))
    return np.array([np.array([cos, -sin]) * squeeze * random.choice([-1, 1]), np.array([sin, cos]) / squeeze])


def cut_out(levels: list[Array], centre: Array, transform: Array, size: int) -> Array:
    """A square of pixels around a point of a pyramid's picture, scaled and turned by a matrix."""
    shrinking = 1 / math.hypot(*transform[0])
    level = min(max(0, int(math.log2(shrinking * 1.2))), len(levels) - 1)
    matrix = transform * 2**level
    # OpenCV counts from the middle of a pixel.
    shift = size / 2 - transform @ centre + matrix.sum(1) / 2 - 0.5
    affine = np.column_stack([matrix, shift])
    return np.asarray(cv2.warpAffine(levels[level], affine, (size, size), borderMode=cv2.BORDER_REPLICATE))
