"""Draws and lights dice on a painted table, by calling tracer.cpp, which it compiles with g++ on first use."""

import ctypes
import random
import subprocess
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from rendering.chance import Array, direction
from rendering.staging import Camera, Die, Lighting


@cache
def library() -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        source, compiled = Path(__file__).with_suffix(".cpp"), f"{folder}/tracer.so"
        options = ["-O3", "-march=native", "-ffast-math", "-shared", "-fPIC"]
        subprocess.run(["g++", *options, str(source), "-o", compiled], check=True)
        return ctypes.CDLL(compiled)


def packed_die(die: Die, camera: Camera) -> Array:
    """A die as the floats of `Die` in tracer.cpp."""
    make = replace(die.make, body=die.make.body**2, vein=die.make.vein**2, pips=die.make.pips.ravel() ** 2)
    if die.face:
        # Opposite faces add up to seven.
        first = random.choice([face for face in range(1, 7) if face not in (die.face, 7 - die.face)])
        second = random.choice([face for face in range(1, 7) if face not in (die.face, 7 - die.face, first, 7 - first)])
        faces = [die.face, first, 7 - first, second, 7 - second]
    else:
        faces, make.ball = [0] * 5, random.uniform(0.8, 1.1)
    turned = [random.randrange(2) for _ in faces]
    corners = camera.project(np.array([die.point(*corner) for corner in product((-1, 1), repeat=3)]))[:, :2]
    bounds = corners.min(0) - 1, corners.max(0) + 1
    return np.hstack([die.place, die.half_edge, direction(die.angle), *vars(make).values(), faces, turned, *bounds])


def trace(table: Array, dice: list[Die], camera: Camera, lighting: Lighting) -> Array:
    """The lit scene, from the table's colours. Both are in linear light."""
    lamps = [np.hstack([lamp.towards, lamp.colour, lamp.softness]) for lamp in lighting.lamps]
    stage = np.hstack([camera.eye, *camera.axes, camera.focal_length, lighting.ambient, *lamps]).astype(np.float32)
    packed = np.array([packed_die(die, camera) for die in dice], np.float32)
    picture = np.array(table, np.float32, order="C")
    library().trace(stage.ctypes, packed.ctypes, len(dice), picture.ctypes, camera.size)
    return picture
