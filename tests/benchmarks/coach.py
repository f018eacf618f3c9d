"""The coach's first advice in a new process, with its table still to be read."""

import subprocess
import sys
from statistics import median

from scorekeeper.paths import ASSETS
from tests.benchmarks.report import Figure

POSITIONS = {"pig": "5 4", "hog": "", "zonk": "115234", "poker": "22134", "yahtzee": "22134", "yatzy": "22134"}
_TIMED = """
import sys, time
from scorekeeper.family.coach import advise, coach_of
from scorekeeper.notation.reader import read_games
(record,) = read_games(sys.argv[1])
coach_of(record.game.rules)  # imports its modules, which is not timed
began = time.perf_counter()
advise(record.game)
print((time.perf_counter() - began) * 1000)
"""


def first_advice(name):
    text = f"game: {name}\nplayers: Anna, Boris\n" + (f"Anna: {POSITIONS[name]}" if POSITIONS[name] else "")
    return float(subprocess.run([sys.executable, "-c", _TIMED, text], check=True, capture_output=True).stdout)


def figures(folder, runs):
    size = sum(file.stat().st_size for file in (ASSETS / "tables").iterdir())
    return [
        *(
            Figure(f"First advice, {name}", "ms", median(first_advice(name) for _ in range(runs)), most=50)
            for name in POSITIONS
        ),
        Figure("All tables", "MB", size / 1e6, most=6),
    ]
