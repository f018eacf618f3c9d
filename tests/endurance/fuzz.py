"""Fuzzes the reader. Needs the `fuzz` extra. Run: python -m tests.endurance.fuzz FOLDER -max_total_time=600

The folder gets the corpus, and any input that fails.
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["scorekeeper"]):
    from tests.endurance.reading import check, seeds


def try_one(data):
    check(data)


def main(folder, *options):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds()):
        Path(folder, f"seed-{number}").write_bytes(seed)
    limits = ["-max_len=2000", "-timeout=60", "-rss_limit_mb=1000", f"-artifact_prefix={folder}/"]
    atheris.Setup([sys.argv[0], folder, *limits, *options], try_one)
    atheris.Fuzz()


main(*sys.argv[1:])
