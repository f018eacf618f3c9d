"""The solved tables, which `python build/tables.py` makes."""

from functools import cache
from pathlib import Path

from scorekeeper.paths import ASSETS

FOLDER: Path = ASSETS / "tables"


@cache
def read_table(name: str) -> bytes:
    return (FOLDER / name).read_bytes()
