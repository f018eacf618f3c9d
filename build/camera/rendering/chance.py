"""Random choices and colours. All come from Python's own generator, so `random.seed` repeats a scene."""

import colorsys
import math
import random
from typing import Any

import numpy as np
import numpy.typing as npt

Array = npt.NDArray[Any]


def chance(probability: float) -> bool:
    return random.random() < probability


def log_uniform(low: float, high: float) -> float:
    """A number between two others, as likely to be in one doubling as in the next."""
    return math.exp(random.uniform(math.log(low), math.log(high)))


def uniform_pair(low: float, high: float) -> Array:
    return np.array([random.uniform(low, high), random.uniform(low, high)])


def any_angle() -> float:
    return random.uniform(0, math.tau)


def direction(angle: float) -> Array:
    return np.array([math.cos(angle), math.sin(angle)])


def normal_noise(*shape: int) -> Array:
    return np.random.default_rng(random.getrandbits(32)).standard_normal(shape, np.float32)


def colour_within(
    hue: tuple[float, float] = (0, 1), saturation: tuple[float, float] = (0, 1), value: tuple[float, float] = (0, 1)
) -> Array:
    """Red, green and blue, from 0 to 1, of a random colour within these ranges."""
    chosen = colorsys.hsv_to_rgb(random.uniform(*hue) % 1, random.uniform(*saturation), random.uniform(*value))
    return np.array(chosen, np.float32)


def any_colour() -> Array:
    """A random colour, more often dull than vivid."""
    saturation = random.random() ** 1.5
    return colour_within(saturation=(saturation, saturation), value=(0.05, 1))


def colour_cast(coolest: float, warmest: float) -> Array:
    """Factors for red, green and blue that make light warmer or cooler."""
    warmth = log_uniform(coolest, warmest)
    return np.array([warmth, 1, 1 / warmth], np.float32)
