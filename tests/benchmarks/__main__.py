"""Prints every figure beside its baseline and its target. Run: python -m tests.benchmarks"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from tests.benchmarks import camera, coach, crowd, exchange, offline, players, served, statistics_speed
from tests.benchmarks.report import table

PARTS = {
    "served": served,
    "offline": offline,
    "camera": camera,
    "crowd": crowd,
    "coach": coach,
    "statistics": statistics_speed,
    "players": players,
    "exchange": exchange,
}


@click.command()
@click.option("--runs", default=15, show_default=True, help="Crowd plays once, and exchange at most three times.")
@click.option(
    "--beside",
    type=click.Path(exists=True, file_okay=False, resolve_path=True),
    help="Another checkout, whose own benchmark runs each part straight after ours.",
)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(runs, beside, parts):
    missed = False
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            figures = PARTS[part].figures(Path(folder), runs)
        print(f"\n{part}\n\n{table(figures)}", flush=True)
        missed |= any(figure.missed for figure in figures)
        if beside:
            print(f"\nIn {beside}:", flush=True)
            command = [sys.executable, "-m", "tests.benchmarks", "--runs", str(runs), part]
            subprocess.run(command, cwd=beside, env=os.environ | {"PYTHONPATH": beside})
    sys.exit(missed)


main()
