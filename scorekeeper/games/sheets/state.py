"""Where a sheet game stands."""

from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.core.dice import Dice
from scorekeeper.core.entries import Extras
from scorekeeper.core.state import State, Turn


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetTurn(Turn):
    """Its `points` are what the cell holds, before the column's multiplier."""

    row: str | None = None
    column: int = 1
    cell: str | None = None
    """Set when the turn ends."""
    kept: tuple[Dice | None, ...] = ()
    """The dice kept after each throw, None where they were not recorded."""
    extra: int = 0
    """Points earned on top of the cell, such as for a second Yahtzee. Already multiplied by the column."""
    late: bool = False
    """Earlier throws went unrecorded."""
    first_throw: bool = False
    """The score was raised because the first throw made the row."""

    @property
    def throws_made(self) -> int:
        return len(self.throws) + self.late


Cells = Mapping[str, SheetTurn]
"""One player's filled cells."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetState(State):
    turns: tuple[SheetTurn, ...] = ()
    cells: tuple[Cells, ...]
    open: SheetTurn | None = None
    ticks: tuple[Extras, ...] = ()
    """The extras that were entered without their dice."""
