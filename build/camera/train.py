"""Trains the finder and then the reader, on one core, for so many minutes each. Needs the `camera` extra."""

import argparse
import time
from collections import Counter
from pathlib import Path

import cv2
import torch
from torch import nn
from training import finder_lessons, nets, reader_lessons
from training.examples import Library

LOSSES = {"finder": finder_lessons.losses, "reader": reader_lessons.losses}
WARMING_STEPS = 60


def optimiser_for(net: nn.Module) -> torch.optim.AdamW:
    kernels = [weights for weights in net.parameters() if weights.ndim > 1]
    others = [weights for weights in net.parameters() if weights.ndim == 1]
    groups = [{"params": kernels, "weight_decay": 0.04}, {"params": others, "weight_decay": 0}]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)


def train(name: str, net: nn.Module, library: Library, minutes: float, rate: float, folder: Path) -> None:
    """Trains a net until its time is up. Every minute, it prints the loss and saves an average of recent weights."""
    optimiser = optimiser_for(net.train())
    recent = torch.optim.swa_utils.get_ema_multi_avg_fn(0.99)
    average = torch.optim.swa_utils.AveragedModel(net, multi_avg_fn=recent, use_buffers=True)
    began = reported = time.monotonic()
    totals: Counter[str] = Counter()
    for step, losses in enumerate(LOSSES[name](net, library), 1):
        time_left = 1 - (time.monotonic() - began) / (60 * minutes)
        for group in optimiser.param_groups:
            group["lr"] = rate * min(step / WARMING_STEPS, 1, max(0.005, time_left / 0.7))
        optimiser.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        nn.utils.clip_grad_norm_(net.parameters(), 3, foreach=True)
        optimiser.step()
        average.update_parameters(net)
        totals.update({part: loss.item() for part, loss in losses.items()}, steps=1)
        if time.monotonic() - reported > 60 or time_left <= 0:
            torch.save(average.module.state_dict(), folder / f"{name}.pt")
            means = ", ".join(f"{part} {totals[part] / totals['steps']:.4f}" for part in losses)
            print(f"{name}, step {step}, {time.process_time() / 60:.1f} processor minutes: {means}", flush=True)
            reported, totals = time.monotonic(), Counter()
        if time_left <= 0:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", type=Path, help="the folder of scenes")
    parser.add_argument("nets", type=Path, help="the folder to write finder.pt and reader.pt to")
    parser.add_argument("--minutes", type=float, nargs=2, default=(20, 30), metavar=("FINDER", "READER"))
    parser.add_argument("--start", type=Path, help="a folder of nets to go on from, instead of starting afresh")
    parser.add_argument("--rate", type=float, default=4e-3, help="the highest learning rate")
    arguments = parser.parse_args()
    library = Library(arguments.scenes)
    if len(library.scenes) == library.photographs:
        parser.error(f"{arguments.scenes} has no rendered scenes. Run render.py first.")
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    arguments.nets.mkdir(parents=True, exist_ok=True)
    # The finder comes first, since the reader learns from its false alarms.
    for name, minutes in zip(nets.NETS, arguments.minutes, strict=True):
        net = nets.load(name, arguments.start) if arguments.start else nets.NETS[name]()
        train(name, net.to(memory_format=torch.channels_last), library, minutes, arguments.rate, arguments.nets)


if __name__ == "__main__":
    main()
