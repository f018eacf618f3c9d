"""Makes of dice: their shape, material and pips. Lengths are in half edges."""

import math
import random
from dataclasses import dataclass, field
from random import uniform

import numpy as np

from rendering.chance import Array, any_colour, chance, colour_within, log_uniform

MATERIALS = {"white": 38, "wooden": 10, "black": 7, "coloured": 25, "translucent": 14, "smoky": 6}
"""How often each is drawn, in hundredths."""


@dataclass
class Make:
    """One make of die, by default a common white one. The fields are those of `Make` in tracer.cpp, in order."""

    bevel: float = 0.15
    ball: float = 1.5
    """The radius of the sphere that cuts off the corners."""
    pip_radius: float = 0.19
    one_radius: float = 0.19
    spread: float = 0.48
    """How far a corner pip lies from the middle, along each side."""
    six_across: float = 0.46
    six_along: float = 0.52
    two_across: float = 0.48
    """Zero where the two's pips lie side by side."""
    two_along: float = 0.48
    dent: float = 0.5
    gloss: float = 0.4
    shine: float = 200
    pip_gloss: float = 0.2
    clearness: float = 0
    veining: float = 0
    wear: float = 0
    pip_hole: float = -1
    """Where pips are rings, the share of their radius that is unpainted."""
    waviness: float = 0
    body: Array = field(default_factory=lambda: np.array([0.95, 0.94, 0.9]))
    vein: Array = field(default_factory=lambda: np.zeros(3))
    vein_scale: Array = field(default_factory=lambda: np.ones(3))
    pips: Array = field(default_factory=lambda: np.full((6, 3), 0.1))
    """A colour for each face."""


def random_make() -> Make:
    make, material = Make(), random.choices(list(MATERIALS), list(MATERIALS.values()))[0]
    choose_shape(make)
    choose_body(make, material)
    choose_pip_colours(make, material)
    return make


def choose_shape(make: Make) -> None:
    make.ball, make.bevel = (uniform(1.3, 1.55), uniform(0.04, 0.2)) if chance(0.6) else (2, uniform(0.04, 0.4))
    make.pip_radius = radius = uniform(0.13, 0.25)
    make.one_radius = min(0.5, radius * uniform(1.1, 2.1)) if chance(0.3) else radius
    room = math.sqrt((min(make.ball, 1.6) ** 2 - 1) / 2) - radius * 0.6
    make.spread = spread = uniform(max(0.34, radius * 1.7), max(0.44, min(0.6, room)))
    make.six_along = max(spread * uniform(1, 1.15), radius * 2.1)
    make.six_across = uniform(radius * 1.15, spread * 0.8) if chance(0.25) else spread * uniform(0.8, 1.03)
    make.two_across = make.two_along = spread * (uniform(0.7, 1) if chance(0.2) else 1)
    if chance(0.2):
        make.two_across, make.two_along = 0, uniform(max(0.28, radius * 1.3), 0.52)
    make.dent, make.waviness = uniform(0, 1.1) * chance(0.85), uniform(0.1, 0.6) * chance(0.5)
    make.wear = uniform(0.2, 0.75) * chance(0.15)
    if chance(0.02):
        make.pip_hole = uniform(0.3, 0.6)


def choose_body(make: Make, material: str) -> None:
    # Red is the commonest colour by far.
    hues = (0, 1) if chance(0.8) else (-0.02, 0.02)
    make.gloss, make.shine, make.vein_scale = log_uniform(0.1, 3), log_uniform(25, 1500), np.full(3, log_uniform(1, 8))
    match material:
        case "white":
            make.body = colour_within((0.08, 0.17), (0, 0.35 * chance(0.6)), (0.8, 1))
        case "wooden":
            make.body, make.gloss = colour_within((0.06, 0.12), (0.25, 0.65), (0.5, 0.95)), log_uniform(0.03, 0.6)
            make.veining, make.vein = uniform(0.2, 1), make.body * uniform(0.55, 0.85)
            make.vein_scale = np.array(random.sample([uniform(4, 12), uniform(0.3, 1), uniform(0.3, 2)], 3))
        case "black":
            make.body = colour_within(hues, (0, 0.4), (0.05, 0.25))
        case "coloured":
            make.body = colour_within(hues, (0.3, 1), (0.35, 1))
        case "translucent":
            make.body, make.clearness = colour_within(hues, (0.4, 1), (0.5, 1)), uniform(0.4, 0.95)
        case "smoky":
            make.body, make.clearness = colour_within(hues, (0, 0.35), (0.3, 0.9)), uniform(0.3, 0.9)
    if material != "wooden" and chance(0.1 if material == "white" else 0.28):
        make.veining, make.vein = uniform(0.2, 0.9), make.body + (any_colour() - make.body) * uniform(0.2, 0.7)
    make.pip_gloss = make.gloss * uniform(0.1, 1.3)


def choose_pip_colours(make: Make, material: str) -> None:
    brightness, pale = make.body @ [0.3, 0.55, 0.15], material in ("white", "wooden")
    if not pale and (brightness < 0.3 or (brightness < 0.7 and chance(0.75)) or (make.clearness and chance(0.7))):
        make.pips[:] = colour_within((0.13, 0.13), (0, 0.15) if chance(0.85) else (0.4, 0.7), (0.8, 1))
    else:
        make.pips[:] = colour_within(saturation=(0, 0.5), value=(0.03, 0.25))
    if not pale:
        # Red on black, gold on blue and the like.
        vivid = colour_within(random.choice([(0, 0), (0.14, 0.14), (0, 1)]), (0.6, 0.95), (0.55, 0.95))
        if brightness < 0.4 and chance(0.25) and abs(vivid - make.body).max() > 0.45:
            make.pips[:] = vivid
    elif chance(0.25):
        # Asian dice have a large red one, and often a red four among blue faces.
        if chance(0.5):
            make.pips[:] = colour_within((0.63, 0.63), (0.6, 1), (0.25, 0.6))
        make.pips[[0, 3] if chance(0.6) else [0]] = colour_within((-0.02, 0.02), (0.75, 1), (0.55, 0.9))
        make.one_radius = min(0.5, make.pip_radius * uniform(1.1, 2.1))
    elif chance(0.2):
        make.pips[:] = [colour_within(saturation=(0.5, 1), value=(0.2, 0.65)) for _ in range(random.choice([1, 6]))]
