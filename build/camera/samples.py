"""Renders the pictures of dice that the tests show to the camera. Needs the `camera` extra and g++.

They are easy on purpose: white dice on plain felt, from above, in good light. Each is named by its faces.
"""

import random
from pathlib import Path

import numpy as np
from rendering import exposure, hands, painting, tracer
from rendering.chance import Array, any_angle, uniform_pair
from rendering.makes import Make
from rendering.staging import Camera, Die, Lamp, Lighting

FOLDER = Path(__file__).parents[2] / "tests/samples/camera"
THROWS = ("66554", "12345", "33322", "44416", "444162")
SIZE, EDGE = 480, 52
PLACES = ((130, 120), (330, 105), (245, 240), (110, 335), (370, 290), (270, 395))
FELT = np.array([0.03, 0.16, 0.09])
CAMERA = Camera(EDGE, distance=40, tilt=0.15, roll=0, size=SIZE)
WINDOW = Lamp(np.array([-0.36, 0.48, 0.8]), np.full(3, 0.6), softness=0.25)
LIGHTING = Lighting(np.full(3, 0.45), (WINDOW, Lamp(WINDOW.towards, np.zeros(3), softness=1)))


def lit_throw(faces: str) -> Array:
    """The scene of a throw. A sixth face adds a die, and leaves the other five where they were."""
    random.seed(faces[:5])
    dice = [
        Die(CAMERA.place_under(place + uniform_pair(-20, 20)), 1, any_angle(), Make(), int(face))
        for face, place in zip(faces, PLACES, strict=False)
    ]
    return tracer.trace(np.tile(FELT, (SIZE, SIZE, 1)), dice, CAMERA, LIGHTING)


def save(name: str, scene: Array) -> None:
    picture = 255 * np.sqrt(painting.blur(scene, 0.6).clip(0, 1))
    (FOLDER / f"{name}.jpg").write_bytes(exposure.jpeg(picture.astype(np.uint8), quality=85))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for throw in THROWS:
        save(throw, lit_throw(throw))
    covered = lit_throw("12345")
    hands.reach_in(covered, tip=np.array([235, 215]), angle=-2.1, edge=EDGE)
    save("12345-hand", covered)
