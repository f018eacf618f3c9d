"""What every game's solver answers, and where its solved tables are."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Generic

from scorekeeper.core.dice import Dice, digits
from scorekeeper.core.ruleset import S
from scorekeeper.paths import ASSETS


class Measure(StrEnum):
    WIN = "win"
    """The mover's chance to win."""
    POINTS = "points"
    """The mover's expected final total."""
    TURN = "turn"
    """The points that the mover can expect from this turn."""


class Aim(StrEnum):
    """The part of a chance to win that this turn decides, where the rest is not solved."""

    WIN_NOW = "win-now"
    LEAD = "lead"
    """In the mover's last turn, with others still to play."""
    TARGET = "target"
    """Playing alone."""


@dataclass(frozen=True, slots=True)
class Choice:
    move: str
    """`roll`, `hold`, `dice 5`, a row's name, `stop`, or dice in ascending order: `[2255]`."""
    value: float


class Solver(ABC, Generic[S]):
    """Values assume best play for the measure from then on. The game is never over in a state asked about."""

    measure: Measure
    exact: bool
    """Solved under the game's own options, to 0.0001 of a chance or 0.25 of a point."""
    tables: tuple[str, ...] = ()
    """The files of `assets/tables` that it reads, each at its first use."""
    aim: Aim | None = None
    hold_loses: bool = False
    """The mover may hold without another throw, but could never win after it."""

    @abstractmethod
    def choices(self, state: S, seat: int) -> list[Choice]:
        """Every choice open to a seat that may move, best first. Where only a throw can come, `roll` alone."""


def keep_move(dice: Dice) -> str:
    return f"[{digits(tuple(sorted(dice)))}]"


def kept_by(move: str) -> Dice | None:
    return tuple(map(int, move.strip("[]"))) if move.startswith("[") else None


FOLDER: Path = ASSETS / "tables"


@cache
def read_table(name: str) -> bytes:
    return (FOLDER / name).read_bytes()
