"""Flat shapes and patterns on a square picture. Colours run from 0 to 1, and painted pictures hold bytes."""

import math
import random

import cv2
import numpy as np

from rendering.chance import Array, normal_noise, uniform_pair

SIZE = 320
"""A scene's width and height, in pixels."""
BLACK, WHITE = np.zeros(3), np.ones(3)
FILLED = -1
"""The width of outline that fills a shape."""
DOWN, ACROSS = np.mgrid[:SIZE, :SIZE].astype(np.float32) / SIZE - 0.5
"""Each pixel's place, from -0.5 to 0.5."""
FRACTION_BITS = 3
"""OpenCV takes points as whole numbers, whose lowest bits can be parts of a pixel."""


def ink(colour: Array) -> list[float]:
    return [255 * float(part) for part in colour]


def fine(points: Array) -> Array:
    return np.asarray(points * 2**FRACTION_BITS, np.int32)


def plain(colour: Array, size: int = SIZE) -> Array:
    return np.full((size, size, 3), ink(colour), np.uint8)


def circle(picture: Array, centre: Array, radius: float, colour: Array, width: int = FILLED) -> None:
    fine_radius = int(radius * 2**FRACTION_BITS)
    cv2.circle(picture, fine(centre).tolist(), fine_radius, ink(colour), width, cv2.LINE_AA, FRACTION_BITS)


def line(picture: Array, points: list[Array], colour: Array, width: float = 1, closed: bool = False) -> None:
    path = fine(np.array(points))
    cv2.polylines(picture, [path], closed, ink(colour), max(1, int(width)), cv2.LINE_AA, FRACTION_BITS)


def polygon(picture: Array, corners: Array, colour: Array) -> None:
    cv2.fillPoly(picture, [fine(corners)], ink(colour), cv2.LINE_AA, FRACTION_BITS)


def rectangle(centre: Array, sides: Array, angle: float = 0) -> Array:
    """The corners of a turned rectangle."""
    return np.asarray(cv2.boxPoints((centre.tolist(), sides.tolist(), math.degrees(angle))))


def write(picture: Array, text: str, start: Array, height: float, colour: Array, width: int = 1) -> None:
    typeface = random.randrange(8)
    cv2.putText(picture, text, start.astype(int).tolist(), typeface, height / 22, ink(colour), width, cv2.LINE_AA)


def cloud(across: float, down: float | None = None) -> Array:
    """Smooth noise around zero, with about so many bumps across the picture and down it."""
    bumps = normal_noise(int(down or across), int(across))
    return np.asarray(cv2.resize(bumps, (SIZE, SIZE), interpolation=cv2.INTER_CUBIC))


def tint(field: Array, colour: Array) -> Array:
    """A field of brightness, in one colour."""
    return np.asarray(cv2.merge([field * float(part) for part in colour]))


def blur(picture: Array, radius: float) -> Array:
    return np.asarray(cv2.GaussianBlur(picture, (0, 0), radius))


def tile(pattern: Array, zoom: float, mirrored: bool = True) -> Array:
    """A pattern repeated over the whole picture, at a random angle."""
    turn = cv2.getRotationMatrix2D(uniform_pair(0, SIZE).tolist(), random.uniform(0, 360), zoom)
    border = cv2.BORDER_REFLECT if mirrored else cv2.BORDER_WRAP
    return np.asarray(cv2.warpAffine(pattern, turn, (SIZE, SIZE), borderMode=border))
