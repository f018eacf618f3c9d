"""A sheet's columns as the screen and the printout show them: their names and their totals."""

from scorekeeper.games.sheets.definition import Definition
from scorekeeper.games.sheets.state import Cells
from scorekeeper.games.sheets.sums import block_bonus, block_sum
from scorekeeper.language.words import Words


def has_columns(definition: Definition) -> bool:
    return len(definition.multipliers) > 1


def column_of(definition: Definition, target: str) -> int:
    return definition.cells[definition.cells_at[target][0]].column


def cells_in(definition: Definition, column: int) -> list[str]:
    """From the top."""
    return [name for name, cell in definition.cells.items() if cell.column == column]


def column_total(definition: Definition, cells: Cells, column: int) -> int:
    """Its cells and its bonus, multiplied."""
    count = len(definition.sections)
    blocks = definition.blocks[(column - 1) * count : column * count]
    return sum((block_sum(block, cells) + (block_bonus(block, cells) or 0)) * block.multiplier for block in blocks)


def column_head(words: Words, definition: Definition, column: int) -> str:
    """Its multiplier, such as ×2, or its number if no column is multiplied."""
    if max(definition.multipliers) == 1:
        return words.number(column)
    return words("sheet.times", times=definition.multipliers[column - 1])


def in_column(words: Words, definition: Definition, what: str, column: int) -> str:
    """Adds the column, if the sheet has several."""
    if not has_columns(definition):
        return what
    return words("sheet.in-column", what=what, column=column_head(words, definition, column))


def written(words: Words, definition: Definition, row: str, points: int) -> str:
    """A score as its cell holds it. A dash strikes a row out, but in a row that can go below zero, 0 is a score."""
    return words.signed(points) if row in definition.signed_rows else words.cell(points)
