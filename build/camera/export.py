"""Writes trained nets as the weights that the app ships. Needs the `camera` extra.

weights.bin holds each convolution's kernel and bias in running order, as 16-bit floats. weights.json lists their
names and shapes as TensorFlow.js expects.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import torch
from torch import nn
from training import nets

SHIPPED = Path(__file__).parents[2] / "assets/web/camera/reader"


def convolutions(net: nn.Module) -> Iterator[nn.Conv2d]:
    """A net's convolutions in running order, each with its batch normalisation folded in."""
    for layer, following in pairwise([*net.modules(), None]):
        if isinstance(layer, nn.Conv2d):
            yield nn.utils.fuse_conv_bn_eval(layer, following) if isinstance(following, nn.BatchNorm2d) else layer


def named_weights(folder: Path) -> Iterator[tuple[str, torch.Tensor]]:
    for name in nets.NETS:
        for number, layer in enumerate(convolutions(nets.load(name, folder))):
            # TensorFlow.js orders a kernel by height, width, input and output.
            yield f"{name}/{number}/kernel", layer.weight.detach().permute(2, 3, 1, 0)
            yield f"{name}/{number}/bias", layer.bias.detach()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nets", type=Path, help="the folder with finder.pt and reader.pt")
    parser.add_argument("--to", type=Path, default=SHIPPED, help="the folder to write to, if not the app's")
    arguments = parser.parse_args()
    weights = dict(named_weights(arguments.nets))
    entries = [
        json.dumps({"name": name, "shape": values.shape, "dtype": "float32", "quantization": {"dtype": "float16"}})
        for name, values in weights.items()
    ]
    packed = b"".join(values.numpy().astype("<f2").tobytes() for values in weights.values())
    (arguments.to / "weights.json").write_text("[\n" + ",\n".join(entries) + "\n]\n", encoding="utf-8")
    (arguments.to / "weights.bin").write_bytes(packed)


if __name__ == "__main__":
    main()
