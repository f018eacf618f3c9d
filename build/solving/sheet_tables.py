"""Writes the coach's tables for dice poker, Yahtzee and Yatzy."""

from pathlib import Path

import numpy as np

from scorekeeper.games.sheets.coach.catalogue import SOLVED, Solved
from solving.low_rank_packing import Matrix, pack, unpack
from solving.sheet_solving import solve

PROMISED_ERROR = 0.25
# Two choices can err in opposite ways, and their difference should keep the promise too.
ERROR = 0.1
# What only feeds an estimate gets little room.
ESTIMATE_TERMS = 32
CHANGE_TERMS = 10


def write(folder: Path) -> None:
    """Solves each sheet game and writes its table into the folder.

    Fails if a table that should be exact is off by more than `PROMISED_ERROR` anywhere.
    """
    folder.mkdir(parents=True, exist_ok=True)
    for solved in SOLVED:
        values = solve(solved.rules).astype(np.float64)
        data = pack(values, ERROR, None if solved.exact else ESTIMATE_TERMS, true_edges=True)
        error = _checked(solved.name, data, values)
        if solved.exact and not error <= PROMISED_ERROR:
            raise ArithmeticError(f"{solved.table} is off by more than {PROMISED_ERROR}")
        (folder / solved.table).write_bytes(data)
        if solved.changes:
            (folder / solved.changes_table).write_bytes(_changes(solved, values))


def _changes(solved: Solved, values: Matrix) -> bytes:
    parts = []
    for option, value in solved.changes:
        difference = solve(type(solved.rules)({**solved.rules.options, option: value})) - values
        parts.append(pack(difference, ERROR, CHANGE_TERMS))
        _checked(f"  {option} = {value}", parts[-1], difference)
    return b"".join(parts)


def _checked(title: str, data: bytes, values: Matrix) -> float:
    """Prints how far the packed table is from the true values, and returns the largest error."""
    errors = np.abs(unpack(data) - values)
    print(
        f"{title}: {values[0, 0]:.4f} from an empty sheet, {len(data):,} bytes,"
        f" error {errors.mean():.3f} on average and {errors.max():.3f} at most"
    )
    return float(errors.max())
