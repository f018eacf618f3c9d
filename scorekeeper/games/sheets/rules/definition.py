"""The layout of a score sheet as data: its rows, sections and columns, and the cells that follow from them.

A cell is one box on a player's sheet. It has its row's name, numbered if the row is repeated (`sum-2`), and followed by
its column if there are several (`sum-2@3`). A target is how an entry says where a turn goes: a row alone (`sum`), or a
row with its column (`sum@3`). Columns count from 1.
"""

from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scorekeeper.games.sheets.rules.rows import Row


class Bonus(NamedTuple):
    """A section's bonus: a sum that reaches the goal earns the reward, and one that falls short loses the penalty."""

    goal: int
    reward: int
    penalty: int = 0


class Section(NamedTuple):
    rows: tuple[Row, ...]
    """The section's rows, from the top. A row that is listed twice has two cells."""
    bonus: Bonus | None = None


class Cell(NamedTuple):
    row: str
    column: int
    multiplier: int
    above: str | None


class Block(NamedTuple):
    """One section of a sheet in one column: the cells that are added up together for a bonus."""

    cells: Mapping[str, Row]
    bonus: Bonus | None
    multiplier: int
    is_signed: bool
    """Whether some of the block's scores can be negative, so that its sum can still fall."""


@dataclass(frozen=True, kw_only=True)
class Definition:
    """A score sheet as data: its dice, throws, sections and columns.

    Its lookup tables are built on first use, so rulesets should share one instance.
    """

    dice: int
    most_throws: int | None
    """The most throws in a turn, or None for no limit."""
    sections: tuple[Section, ...]
    """The sheet's sections from the top. The first is the upper section."""
    multipliers: tuple[int, ...] = (1,)
    """What each column's scores are multiplied by. Its length is the number of columns."""
    top_down: bool = False
    """Whether each column must be filled from the top."""

    def __post_init__(self) -> None:
        if any(self.row_at[row.name] != row for section in self.sections for row in section.rows):
            raise ValueError("two different rows have the same name")
        if len(self.cells) != len(self.rows) * len(self.columns):
            raise ValueError("two cells have the same name")

    def __hash__(self) -> int:
        """A hash of only the dice, row names and columns.

        It must be quick, since definitions are the keys of caches.
        """
        return hash((self.dice, self.rows, self.multipliers))

    @property
    def columns(self) -> range:
        return range(1, len(self.multipliers) + 1)

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """The rows' names from the top, repeats included."""
        return tuple(row.name for section in self.sections for row in section.rows)

    @cached_property
    def upper_rows(self) -> tuple[str, ...]:
        return tuple(row.name for row in self.sections[0].rows)

    @cached_property
    def signed_rows(self) -> frozenset[str]:
        return frozenset(row for row in self.rows if self.row_at[row].is_signed)

    @cached_property
    def free_rows(self) -> frozenset[str]:
        return frozenset(row for row in self.rows if self.row_at[row].is_free)

    @cached_property
    def row_at(self) -> Mapping[str, Row]:
        """Maps each row name, with or without a column (`chance` or `chance@2`), to its `Row`."""
        rows = {row.name: row for section in self.sections for row in section.rows}
        return {self.target(name, column): row for name, row in rows.items() for column in self.columns} | rows

    @cached_property
    def cells(self) -> Mapping[str, Cell]:
        """Every cell by name, column by column, each from the top."""
        cells = {}
        for column, multiplier in enumerate(self.multipliers, 1):
            seen: Counter[str] = Counter()
            above = None
            for row in self.rows:
                seen[row] += 1
                name = self.target(f"{row}-{seen[row]}" if self.rows.count(row) > 1 else row, column)
                cells[name] = Cell(row, column, multiplier, above)
                above = name
        return cells

    @cached_property
    def cell_rows(self) -> Mapping[str, str]:
        return {name: cell.row for name, cell in self.cells.items()}

    @cached_property
    def cells_at(self) -> Mapping[str, tuple[str, ...]]:
        """Maps each row name, with or without a column, to the cells that it can mean, in the order tried."""
        found: dict[str, tuple[str, ...]] = {}
        for name, cell in self.cells.items():
            for target in {cell.row, self.target(cell.row, cell.column)}:
                found[target] = (*found.get(target, ()), name)
        return found

    @cached_property
    def blocks(self) -> tuple[Block, ...]:
        """Every section of every column, column by column, each from the top."""
        names = iter(self.cells)
        return tuple(
            Block({next(names): row for row in rows}, bonus, multiplier, any(row.is_signed for row in rows))
            for multiplier in self.multipliers
            for rows, bonus in self.sections
        )

    def upper(self, column: int = 1) -> Block:
        return self.blocks[(column - 1) * len(self.sections)]

    def target(self, row: str, column: int) -> str:
        return f"{row}@{column}" if len(self.multipliers) > 1 else row

    def target_of(self, cell: str) -> str:
        return self.target(self.cells[cell].row, self.cells[cell].column)

    def is_open(self, filled: Container[str], cell: str) -> bool:
        """Whether the cell is empty, and the order of filling allows it."""
        if cell in filled:
            return False
        return not self.top_down or (above := self.cells[cell].above) is None or above in filled
