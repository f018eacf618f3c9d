"""The finder, which spots dice in a frame, and the reader, which names the face in a crop around each.

Batch normalisation folds into the convolutions, so a browser needs only convolution, ReLU, add and resize.
"""

from pathlib import Path
from typing import Any

import numpy.typing as npt
import torch
from torch import nn

CELL = 8
"""Pixels of the frame to one cell of the finder's output."""
USUAL_EDGE = 24
"""The die's edge, in pixels, against which the finder gives sizes."""
CROP_PIXELS = 48
CROP_EDGES = 2.1
"""The width of the reader's crop, in die edges."""


def convolution(inputs: int, outputs: int, stride: int = 1, size: int = 3, padding: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, padding, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )


class Residual(nn.Module):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__()
        self.inner = nn.Sequential(convolution(width, width), convolution(width, width)[:2])

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return torch.relu(features + self.inner(features))


class Finder(nn.Module):  # type: ignore[misc]
    """Gives ten numbers for each cell of a frame whose sides are multiples of 16.

    0: the log odds that a top face is centred here. 1, 2: that centre's offset, in cells. 3: log(edge / USUAL_EDGE).
    4 to 9: scores of the six faces, which only help it to learn.
    """

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(convolution(3, 16, 2), convolution(16, 32, 2), convolution(32, 48, 2), Residual(48))
        self.coarse = nn.Sequential(
            convolution(48, 64, 2), Residual(64), convolution(64, 48, size=1, padding=0), nn.Upsample(scale_factor=2)
        )
        self.head = nn.Sequential(convolution(48, 48), nn.Conv2d(48, 10, 1))
        # Few cells hold a die.
        self.head[1].bias.data[0] = -3

    def forward(self, frames: torch.Tensor) -> torch.Tensor:
        fine = self.fine(frames)
        return self.head(fine + self.coarse(fine))


class Reader(nn.Module):  # type: ignore[misc]
    """Gives eleven numbers for a crop.

    0 to 6: scores of no die and of the six faces, which are all alike for a die whose pips are partly hidden.
    7, 8: the centre's offset, in edges. 9: log(true edge / assumed edge). 10: the view's tilt, in radians.
    """

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            convolution(3, 32, 2, size=4),
            convolution(32, 48, 2),
            Residual(48),
            convolution(48, 64, 2),
            Residual(64),
            convolution(64, 64, 2),
            convolution(64, 96, padding=0),
            nn.Conv2d(96, 11, 1),
        )

    def forward(self, crops: torch.Tensor) -> torch.Tensor:
        return self.layers(crops).flatten(1)


NETS: dict[str, type[nn.Module]] = {"finder": Finder, "reader": Reader}


def load(name: str, folder: Path) -> nn.Module:
    """The finder or the reader as saved in a folder, ready to run."""
    net = NETS[name]()
    net.load_state_dict(torch.load(folder / f"{name}.pt"))
    return net.to(memory_format=torch.channels_last).eval()


def standardise(pictures: npt.NDArray[Any]) -> torch.Tensor:
    """A stack of RGB pictures as the nets take them, each scaled by its own mean and spread."""
    values = torch.tensor(pictures).float().flatten(1)
    values -= values.mean(1, keepdim=True)
    # The 8 keeps the noise of a blank picture small.
    values /= values.norm(dim=1, keepdim=True) / values.shape[1] ** 0.5 + 8
    return values.view(pictures.shape).permute(0, 3, 1, 2)
