"""What the finder learns from: tiles of scenes, with the nearest top face for each cell."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from rendering.chance import Array, chance, log_uniform, uniform_pair
from rendering.scenes import EDGE, FACE
from torch import nn
from torch.nn import functional

from training.examples import Example, Library, cut_out, random_turn
from training.nets import CELL, USUAL_EDGE, standardise

CENTRED, OFFSET, SIZE, VALUE, DISTANCE, COUNTS = 0, slice(1, 3), 3, 4, 5, 6
"""A cell's target. The first four match the finder's output. Then come the nearest die's face, counted from 0, its
distance in edges, and whether enough of it shows to count."""
BESIDE = 0.42
"""From this many edges off a die's centre, a cell should see no die."""


@dataclass(frozen=True)
class Tile:
    pixels: Array
    target: Array
    scene: int
    centre: Array
    transform: Array


def cell_targets(example: Example, centre: Array, transform: Array, size: int) -> Array:
    cells = size // CELL
    target = np.zeros((cells, cells, 7), np.float32)
    target[..., DISTANCE] = np.inf
    if len(example.dice):
        middles = (np.stack(np.meshgrid(range(cells), range(cells)), -1) + 0.5) * CELL
        places = (example.dice[:, :2] - centre) @ transform.T + size / 2
        nearest = np.linalg.norm(places - middles[:, :, None], axis=-1).argmin(-1)
        offsets, edges = places[nearest] - middles, example.dice[nearest, EDGE] * zoom_of(transform)
        distances = np.linalg.norm(offsets, axis=-1)
        target[..., COUNTS] = counts = ~example.barely_seen[nearest]
        # However small the die, the cell that holds its centre is near enough.
        target[..., CENTRED] = counts & (distances < np.maximum(0.71 * CELL, 0.27 * edges))
        target[..., OFFSET] = offsets / CELL
        target[..., SIZE] = np.log(edges / USUAL_EDGE)
        target[..., VALUE] = example.dice[nearest, FACE] - 1
        target[..., DISTANCE] = distances / edges
    return target


def zoom_of(transform: Array) -> float:
    return float(np.sqrt(abs(np.linalg.det(transform))))


def random_tile(example: Example, size: int) -> Tile:
    zoom = min(1.4, log_uniform(10.5, 44) / example.usual_edge)
    if len(example.dice) and chance(0.6):
        centre = random.choice(example.dice)[:2] + uniform_pair(-0.35, 0.35) * size / zoom
    else:
        centre = example.extent / 2 + uniform_pair(-1, 1) * np.maximum(example.extent / 2 - 0.45 * size / zoom, 8)
    transform = random_turn() * zoom
    pixels = cut_out(example.pyramid, centre, transform, size)
    return Tile(pixels, cell_targets(example, centre, transform, size), example.number, centre, transform)


def batches(library: Library) -> Iterator[list[Tile]]:
    while True:
        # The app also looks at a very small copy of the frame, for dice that fill it.
        size, scenes = (64, 24) if chance(0.15) else (128, 12)
        examples = [library.draw() for _ in range(scenes)]
        yield [random_tile(example, size) for example in examples * 2]


def note_false_alarms(library: Library, tiles: list[Tile], outputs: Array) -> None:
    """Notes each tile's worst false alarm, for the reader to learn to refuse."""
    for tile, output in zip(tiles, outputs, strict=True):
        odds = np.where(tile.target[..., DISTANCE] > 0.55, output[..., CENTRED], -np.inf)
        row, column = np.unravel_index(odds.argmax(), odds.shape)
        if odds[row, column] > -1.4:
            cell = output[row, column]
            from_middle = (cell[OFFSET] + (column, row) + 0.5) * CELL - len(tile.pixels) / 2
            place = tile.centre + np.linalg.solve(tile.transform, from_middle)
            edge = USUAL_EDGE * np.exp(cell[SIZE]) / zoom_of(tile.transform)
            library.false_alarms[tile.scene].append(np.array([*place, edge]))


def losses(finder: nn.Module, library: Library) -> Iterator[dict[str, torch.Tensor]]:
    """The parts of the finder's loss on one batch after another."""
    for tiles in batches(library):
        output = finder(standardise(np.stack([tile.pixels for tile in tiles]))).permute(0, 2, 3, 1)
        target = torch.from_numpy(np.stack([tile.target for tile in tiles]))
        note_false_alarms(library, tiles, output.detach().numpy())
        odds, wanted = output[..., CENTRED], target[..., CENTRED]
        centred, beside = wanted > 0, target[..., DISTANCE] > BESIDE
        # Most cells are plainly empty, so each counts by how wrong it is.
        weight = (centred | beside) * ((wanted - odds.sigmoid()).abs() + 0.05)
        presence = functional.binary_cross_entropy_with_logits(odds, wanted, reduction="none") * weight
        near = (centred | ~beside) & (target[..., COUNTS] > 0)
        got, true = output[near], target[near]
        misplacement = (got[:, OFFSET] - true[:, OFFSET]).abs().sum(1) * CELL / USUAL_EDGE / true[:, SIZE].exp()
        yield {
            "presence": 2 * presence.sum() / centred.sum().clamp(min=1),
            "place": 1.5 * (misplacement + (got[:, SIZE] - true[:, SIZE]).abs()).mean(),
            "face": 0.2 * functional.cross_entropy(got[:, VALUE:], true[:, VALUE].long()),
        }
