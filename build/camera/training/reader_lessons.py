"""What the reader learns from: crops around dice, and around whatever the finder might take for one."""

import math
import random
from collections.abc import Iterator
from random import gauss, uniform

import numpy as np
import torch
from rendering.chance import Array, any_angle, chance, direction, log_uniform, uniform_pair
from rendering.scenes import EDGE, FACE, TILT
from torch import nn
from torch.nn import functional

from training.examples import Example, Library, cut_out, random_turn
from training.nets import CROP_EDGES, CROP_PIXELS, standardise

CHANCES, CORRECTION, VIEW_TILT = slice(0, 7), slice(7, 10), 10
"""The parts of the reader's output, and of a crop's target."""
NO_DIE: Array = np.eye(11)[0]
BATCH = 128
SHUFFLED_BATCHES = 24


def near_miss(dice: Array) -> Array:
    """A place beside a die or between two, or one that takes a pip or a whole heap for a die."""
    x, y, edge = random.choice(dice)[:3]
    centre = np.array([x, y])
    match random.choice(["beside", "between", "pip", "heap"]):
        case "between" if len(dice) > 1:
            neighbour = dice[np.linalg.norm(dice[:, :2] - centre, axis=1).argsort()[1]]
            return np.array([*(centre + neighbour[:2]) / 2, edge])
        case "pip":
            return np.array([*centre + edge * uniform_pair(-0.3, 0.3), edge * uniform(0.25, 0.45)])
        case "heap":
            return np.array([*centre + edge * uniform_pair(-0.7, 0.7), edge * uniform(2.2, 3.5)])
    return np.array([*centre + edge * uniform(0.5, 0.9) * direction(any_angle()), edge])


def candidates(example: Example, library: Library) -> list[Array]:
    """The x, y and edge of each place worth a crop."""
    anywhere = np.array([*uniform_pair(0, 1) * example.extent, example.usual_edge * log_uniform(0.5, 2)])
    dice = random.sample(list(example.dice[:, :3]), min(10, len(example.dice)))
    decoys = [decoy for decoy in example.decoys if chance(0.15)]
    places = [*dice, *random.sample(decoys, min(3, len(decoys))), *library.false_alarms.get(example.number, [])]
    if dice:
        places.append(near_miss(example.dice))
    return [*places, anywhere] if chance(0.5) else places


def crop_target(example: Example, centre: Array, edge: float, turn: Array) -> Array | None:
    """What the reader should say of a crop, or None where either answer would do."""
    if not len(example.dice):
        return NO_DIE
    distances = np.linalg.norm(example.dice[:, :2] - centre, axis=1) / example.dice[:, EDGE]
    nearest = distances.argmin()
    die, hidden = example.dice[nearest], example.hidden[nearest]
    size_error = math.log(die[EDGE] / edge)
    if distances[nearest] > 0.42 or abs(size_error) > 0.7:
        return NO_DIE
    if distances[nearest] > 0.3 or abs(size_error) > 0.45 or example.barely_seen[nearest]:
        return None
    faces = (np.arange(1, 7) == die[FACE]) * (1 - hidden) + hidden / 6
    return np.array([0, *faces, *turn @ (die[:2] - centre) / edge, size_error, die[TILT]])


def crops(example: Example, library: Library) -> Iterator[tuple[Array, Array]]:
    """An example's crops with their targets. Each is a little off, as the finder's places are."""
    for x, y, true_edge in candidates(example, library):
        centre = np.array([gauss(x, 0.07 * true_edge), gauss(y, 0.07 * true_edge)])
        edge, turn = true_edge * math.exp(gauss(0, 0.13)), random_turn()
        in_frame = (abs(centre - example.extent / 2) < example.extent / 2 + 0.15 * edge).all()
        if in_frame and (target := crop_target(example, centre, edge, turn)) is not None:
            yield cut_out(example.pyramid, centre, turn * CROP_PIXELS / CROP_EDGES / edge, CROP_PIXELS), target


def batches(library: Library) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
    while True:
        pool: list[tuple[Array, Array]] = []
        while len(pool) < BATCH * SHUFFLED_BATCHES:
            pool += crops(library.draw(), library)
        random.shuffle(pool)
        for start in range(0, BATCH * SHUFFLED_BATCHES, BATCH):
            pictures, targets = zip(*pool[start : start + BATCH], strict=True)
            yield standardise(np.stack(pictures)), torch.from_numpy(np.stack(targets)).float()


def losses(reader: nn.Module, library: Library) -> Iterator[dict[str, torch.Tensor]]:
    """The parts of the reader's loss on one batch after another."""
    for pictures, target in batches(library):
        output = reader(pictures)
        is_die = target[:, 0] == 0
        tilt_known = is_die & target[:, VIEW_TILT].isfinite()
        yield {
            "face": functional.cross_entropy(output[:, CHANCES], target[:, CHANCES], label_smoothing=0.005),
            "place": 0.7 * (output[is_die, CORRECTION] - target[is_die, CORRECTION]).abs().sum(1).mean(),
            "tilt": 0.5 * functional.l1_loss(output[tilt_known, VIEW_TILT], target[tilt_known, VIEW_TILT]),
        }
