"""What a phone makes of a scene's light: uneven, wrongly exposed, blurred, sharpened, noisy and compressed."""

import random
from functools import cache
from random import uniform

import cv2
import numpy as np

from rendering import painting as paint
from rendering.chance import Array, chance, colour_cast, log_uniform, uniform_pair
from rendering.painting import ACROSS, DOWN, SIZE, WHITE


@cache
def grain_sheet() -> Array:
    """Noise to cut pieces from, which is quicker than making it anew."""
    return np.random.default_rng(0).standard_normal((SIZE * 3, SIZE * 3, 3), np.float32)


def uneven_light() -> Array:
    slope = uniform(-0.7, 0.7) * ACROSS + uniform(-0.7, 0.7) * DOWN
    field = 1 + uniform(0, 0.15) * paint.cloud(3) + slope - uniform(0, 0.8) * (ACROSS**2 + DOWN**2)
    light = paint.tint(field.clip(0.1), WHITE)
    if chance(0.3):
        # The shadow of a hand, a phone or a window frame.
        shadow = (paint.cloud(uniform(2, 6)) * log_uniform(2, 40) + uniform(-1, 1)).clip(0, 1) * uniform(0.3, 0.88)
        light *= 1 - paint.tint(shadow, np.array([1, uniform(0.95, 1), uniform(0.85, 1)]))
    return light


def shaken(scene: Array, edge: float) -> Array:
    path, step = np.zeros((15, 15), np.float32), uniform_pair(-1, 1) * min(7, edge * 0.07)
    cv2.line(path, (7.5 - step).astype(int).tolist(), (7.5 + step).astype(int).tolist(), 1)
    return np.asarray(cv2.filter2D(scene, -1, path / path.sum()))


def jpeg(picture: Array, quality: int) -> bytes:
    """The file of an RGB picture."""
    return bytes(cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])[1])


def photograph(scene: Array, edge: float) -> bytes:
    """A JPEG of a scene in linear light, never so blurred that dice of this edge can't be read."""
    scene = scene * uneven_light()
    brightest = max(float(np.percentile(scene[::4, ::4], 98.5)), 0.25)
    exposure = log_uniform(0.45, 1.5) if chance(0.75) else log_uniform(0.1, 2.4)
    scene *= exposure / brightest * colour_cast(0.8, 1.35)
    scene = paint.blur(scene, max(0.4, edge * log_uniform(0.008, 0.055)))
    if chance(0.12):
        scene = shaken(scene, edge)
    picture = cv2.pow(scene.clip(1e-5, 1), uniform(0.4, 0.65))
    if chance(0.4):
        sharpening = uniform(0.2, 1.2)
        picture = cv2.addWeighted(picture, 1 + sharpening, paint.blur(picture, uniform(0.8, 2)), -sharpening, 0)
    top, left = random.randrange(SIZE * 2), random.randrange(SIZE * 2)
    picture += grain_sheet()[top : top + SIZE, left : left + SIZE] * log_uniform(0.002, 0.03) + uniform(-0.04, 0.07)
    return jpeg((picture.clip(0, 1) * 255).astype(np.uint8), random.randint(50, 95))
