"""The interface of the solvers that value a player's choices, and the location of their precomputed tables."""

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
    """What a solver's values stand for."""

    WIN = "win"
    """The mover's chance to win."""
    POINTS = "points"
    """The mover's expected final total."""
    TURN = "turn"
    """The points that the mover can expect from this turn."""


class Aim(StrEnum):
    """What a solver plays for in this turn, where the chance to win the whole game is not solved."""

    WIN_NOW = "win-now"
    """Winning with this turn."""
    LEAD = "lead"
    """Taking the lead in the mover's last turn, with others still to play."""
    TARGET = "target"
    """Reaching the target, in a game played alone."""


@dataclass(frozen=True, slots=True)
class Choice:
    """A move that a player could make, and its value in the solver's measure."""

    move: str
    """The move's name: `roll`, `hold`, `dice 5`, a row's name, `stop`, or the dice to keep, ascending: `[2255]`."""
    value: float


class Solver(ABC, Generic[S]):
    """The base class of the solvers, which give each of a player's choices a value, assuming best play from then on.

    It is never asked about a finished game.
    """

    measure: Measure
    exact: bool
    """Whether the values are accurate for the game's own options, to within 0.0001 of a chance or 0.25 of a point."""
    tables: tuple[str, ...] = ()
    """The files of `assets/tables` that the solver reads, each at its first use."""
    aim: Aim | None = None
    hold_loses: bool = False
    """Whether the current player is allowed to stop and bank now, but could never win after doing so."""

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
