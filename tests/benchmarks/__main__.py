"""Prints every figure beside its baseline and its target. Run: python -m tests.benchmarks"""

import sys
import tempfile
from pathlib import Path

import click

from tests.benchmarks import coach, crowd, exchange, offline, players, served, statistics_speed
from tests.benchmarks.report import table

PARTS = {
    "served": served,
    "offline": offline,
    "crowd": crowd,
    "coach": coach,
    "statistics": statistics_speed,
    "players": players,
    "exchange": exchange,
}


@click.command()
@click.option("--runs", default=15, show_default=True, help="Crowd plays once, and exchange at most three times.")
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(runs, parts):
    missed = False
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            figures = PARTS[part].figures(Path(folder), runs)
        print(f"\n{part}\n\n{table(figures)}", flush=True)
        missed |= any(figure.missed for figure in figures)
    sys.exit(missed)


main()
