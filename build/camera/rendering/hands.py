"""A hand that reaches in over the dice."""

import math
from random import uniform

import cv2
import numpy as np

from rendering import painting as paint
from rendering.chance import Array, chance, colour_within, direction, log_uniform, uniform_pair
from rendering.painting import BLACK, WHITE

FINGERS = ((0, 4.4), (1, 4.8), (2, 4.4), (3, 3.5))
"""Each finger's place along the knuckles, and its length, in finger widths."""


def draw_hand(outline: Array, skin: Array, tip: Array, angle: float, width: float, colour: Array) -> None:
    """Draws a hand's white outline on one picture, and its nails and creases on another."""
    along, across = direction(angle), direction(angle + math.pi / 2) * (1 if chance(0.5) else -1)
    first_knuckle, fanning = tip - along * width * FINGERS[0][1], uniform(0.03, 0.2)
    nail, nails_show = colour_within(value=(0.3, 1)) if chance(0.2) else (colour + 0.15).clip(0, 1), chance(0.7)
    for place, length in FINGERS:
        knuckle, way = first_knuckle + across * width * 1.1 * place, along + across * fanning * place
        end = knuckle + way * width * length * (uniform(0.4, 1) if place else 1)
        paint.line(outline, [knuckle, end], WHITE, width)
        for share in 0.4, 0.45, 0.72:
            joint = knuckle + (end - knuckle) * share
            paint.line(skin, [joint - across * width * 0.3, joint + across * width * 0.3], colour * uniform(0.75, 0.95))
        if nails_show:
            paint.line(skin, [end, end - way * width * 0.2], nail, width * 0.58)
    palm = first_knuckle + (across * 1.65 - along * 1.6) * width
    paint.line(outline, [palm, palm - along * width], WHITE, width * 4.6)
    paint.line(outline, [palm, palm - along * width * 20], WHITE, width * 3.4)
    thumb = [palm - along * width * 2, first_knuckle - across * width * uniform(1.3, 3)]
    paint.line(outline, thumb, WHITE, width * 1.2)


def reach_in(scene: Array, tip: Array, angle: float, edge: float) -> Array:
    """Lays a hand over a lit scene, its forefinger ending at `tip`, and returns how far it covers each pixel."""
    size, width, colour = len(scene), edge * uniform(0.85, 1.4), colour_within((0.02, 0.08), (0.25, 0.55), (0.35, 0.95))
    outline, skin = paint.plain(BLACK, size), paint.plain(colour, size)
    draw_hand(outline, skin, tip, angle, width, colour)
    inside = outline[..., 0].astype(np.float32) / 255
    # Fingers are round, so they darken towards their outline.
    depth = cv2.distanceTransform((inside > 0.5).astype(np.uint8), cv2.DIST_L2, 3) / (width / 2)
    shading = paint.blur(0.4 + 0.6 * np.sqrt(1 - (1 - depth.clip(0, 1)) ** 2), 1)
    shift = np.column_stack([np.eye(2), uniform_pair(-0.8, 0.8) * edge])
    shadow = cv2.blur(cv2.warpAffine(inside, shift, (size, size)), (int(width * uniform(0.3, 1)),) * 2)
    cover = paint.blur(inside, max(0.5, edge * log_uniform(0.01, 0.08)))
    scene *= paint.tint((1 - uniform(0.2, 0.6) * shadow) * (1 - cover), WHITE)
    scene += (paint.blur(skin, 0.8).astype(np.float32) / 255) ** 2 * paint.tint(shading * cover, WHITE)
    return cover
