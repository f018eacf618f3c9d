"""Adds labelled photographs to the scenes for training. Needs the `camera` extra.

Each folder has a labels.json, which gives every picture's dice: {"a.jpg": {"centres": [[x, y, face]]}}. Such centres
are rough and have no size, so nets that were trained already supply the edges and exact centres. Every fifth picture,
by name, is left out for tuning.
"""

import argparse
import json
import pickle
from pathlib import Path

import cv2
import numpy as np
import torch
from rendering import exposure
from rendering.chance import Array
from rendering.scenes import Scene
from torch import nn
from training import examples, nets

LONG_SIDES = 512, 288
KEPT_EDGE = 36
"""Pictures are shrunk until a die's edge is at most this many pixels."""


def find(finder: nn.Module, picture: Array) -> Array:
    """The x, y and edge of every likely die, the likeliest first."""
    found = []
    for side in LONG_SIDES:
        scale = side / max(picture.shape)
        small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        small = cv2.copyMakeBorder(small, 0, -small.shape[0] % 16, 0, -small.shape[1] % 16, cv2.BORDER_REPLICATE)
        odds, right, down, size = finder(nets.standardise(small[None]))[0, :4].numpy()
        rows, columns = np.indices(odds.shape) + 0.5
        places = [(columns + right) * nets.CELL, (rows + down) * nets.CELL, nets.USUAL_EDGE * np.exp(size)]
        found.append(np.dstack([*np.array(places) / scale, odds])[odds > -2.4])
    likely = np.concatenate(found)
    return likely[np.argsort(-likely[:, 3]), :3]


def corrected(reader: nn.Module, picture: Array, places: Array) -> Array:
    """The x, y and edge of dice, as the reader improves them."""
    levels, zoom = examples.pyramid(picture), np.eye(2) * nets.CROP_PIXELS / nets.CROP_EDGES
    crops = [examples.cut_out(levels, place[:2], zoom / place[2], nets.CROP_PIXELS) for place in places]
    correction = reader(nets.standardise(np.stack(crops)))[:, 7:10].numpy().clip(-0.3, 0.3)
    edges = places[:, 2:]
    return np.hstack([places[:, :2] + correction[:, :2] * edges, edges * np.exp(correction[:, 2:])])


def locate(finder: nn.Module, reader: nn.Module, picture: Array, centres: Array) -> Array | None:
    """The x, y and edge of the dice at rough centres, or None if the nets see none of them."""
    found = find(finder, picture)
    close = np.linalg.norm(centres[:, None] - found[:, :2], axis=2) < 0.4 * found[:, 2]
    seen = close.any(1)
    if not seen.any():
        return None
    matches = corrected(reader, picture, found[close[seen].argmax(1)])
    places = np.column_stack([centres, np.full(len(centres), np.median(matches[:, 2]))])
    places[seen] = matches
    return places


def scene_around(picture: Array, places: Array, faces: Array) -> Scene:
    edge = np.median(places[:, 2])
    left, top = (places[:, :2].min(0) - 5 * edge).clip(0).astype(int)
    right, bottom = (places[:, :2].max(0) + 5 * edge).astype(int)
    scale = min(1, KEPT_EDGE / edge)
    part = cv2.resize(picture[top:bottom, left:right], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    tilts, covered = np.full(len(faces), np.nan), np.zeros(len(faces))
    dice = np.column_stack([(places - (left, top, 0)) * scale, faces, tilts, covered])
    return Scene(exposure.jpeg(part, quality=95), dice.astype(np.float32), np.zeros((0, 3), np.float32))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nets", type=Path, help="the folder with finder.pt and reader.pt")
    parser.add_argument("scenes", type=Path, help="the folder of scenes to add to")
    parser.add_argument("photographs", type=Path, nargs="+", help="folders of photographs")
    arguments = parser.parse_args()
    torch.set_grad_enabled(False)
    finder, reader = nets.load("finder", arguments.nets), nets.load("reader", arguments.nets)
    scenes = []
    for folder in arguments.photographs:
        labels = json.loads((folder / "labels.json").read_bytes())
        for name in (name for number, name in enumerate(sorted(labels)) if number % 5):
            picture = cv2.imread(str(folder / name), cv2.IMREAD_COLOR_RGB)
            dice = np.reshape(labels[name]["centres"], (-1, 3))
            if (places := locate(finder, reader, picture, dice[:, :2])) is None:
                print(f"Left out {folder / name}: the nets see none of its dice.")
            else:
                scenes.append(scene_around(picture, places, dice[:, 2]))
    (arguments.scenes / examples.PHOTOGRAPHS).write_bytes(pickle.dumps(scenes))
    print(f"Added {len(scenes)} photographs with {sum(len(scene.dice) for scene in scenes)} dice.")


if __name__ == "__main__":
    main()
