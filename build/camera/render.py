"""Renders scenes of dice for training, in numbered batches. Needs the `camera` extra and g++."""

import argparse
import pickle
import random
from pathlib import Path

import cv2
from rendering import scenes, tabletop

BATCH = 500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("swatches", type=Path, help="the folder of ambientCG's contact sheets")
    parser.add_argument("scenes", type=Path, help="the folder to write to")
    parser.add_argument("batches", type=int, help=f"how many batches of {BATCH} scenes to render")
    parser.add_argument("--first", type=int, default=0, help="the first batch's number, which is also its seed")
    arguments = parser.parse_args()
    swatches = tabletop.cut_swatches(arguments.swatches)
    if not swatches.of_tables:
        parser.error(f"{arguments.swatches} has no contact sheet such as Wood.webp. See docs/camera.md.")
    cv2.setNumThreads(1)
    arguments.scenes.mkdir(parents=True, exist_ok=True)
    for number in range(arguments.first, arguments.first + arguments.batches):
        random.seed(number)
        batch = [scenes.random_scene(swatches) for _ in range(BATCH)]
        (arguments.scenes / f"{number}.pickle").write_bytes(pickle.dumps(batch))


if __name__ == "__main__":
    main()
