"""Adding up one player's sheet, and its columns' names and totals."""

from math import ceil

from scorekeeper.games.sheets.rules.definition import Block, Definition
from scorekeeper.games.sheets.rules.state import Cells
from scorekeeper.language.words import Words


def block_sum(block: Block, cells: Cells) -> int:
    return sum(cells[name].points for name in block.cells if name in cells)


def is_complete(block: Block, cells: Cells) -> bool:
    return block.cells.keys() <= cells.keys()


def reaches_goal(block: Block, cells: Cells) -> bool:
    return block.bonus is not None and block_sum(block, cells) >= block.bonus.goal


def block_bonus(block: Block, cells: Cells) -> int | None:
    """A section's bonus or penalty, before the column's multiplier. None while undecided, or if it has no bonus."""
    if block.bonus is None:
        return None
    complete = is_complete(block, cells)
    if (complete or not block.is_signed) and reaches_goal(block, cells):
        return block.bonus.reward
    return -block.bonus.penalty if complete else None


def all_bonuses(definition: Definition, cells: Cells) -> int | None:
    """The points that the decided bonuses add to the total. None until one is decided."""
    settled = [
        bonus * block.multiplier for block in definition.blocks if (bonus := block_bonus(block, cells)) is not None
    ]
    return sum(settled) if settled else None


def sheet_total(definition: Definition, cells: Cells) -> int:
    """The total of a player's cells, with their bonuses and the extra Yahtzees that their dice earned."""
    places = definition.cells
    written = sum(turn.points * places[name].multiplier + turn.extra for name, turn in cells.items())
    return written + (all_bonuses(definition, cells) or 0)


def to_go(block: Block, cells: Cells) -> int:
    return max(block.bonus.goal - block_sum(block, cells), 0) if block.bonus else 0


def pace(block: Block, cells: Cells) -> int:
    """How many points the section's filled rows are ahead of what they need for the bonus. Negative if they are behind.

    The bonus's goal is shared among the rows in proportion to their face, so Sixes need the most.
    """
    faces = {name: row.face for name, row in block.cells.items() if row.face}
    if block.bonus is None or not faces:
        return 0
    filled = sum(face for name, face in faces.items() if name in cells)
    return block_sum(block, cells) - ceil(block.bonus.goal * filled / sum(faces.values()))


def has_columns(definition: Definition) -> bool:
    return len(definition.multipliers) > 1


def column_of(definition: Definition, target: str) -> int:
    return definition.cells[definition.cells_at[target][0]].column


def cells_in(definition: Definition, column: int) -> list[str]:
    """The names of a column's cells, from the top."""
    return [name for name, cell in definition.cells.items() if cell.column == column]


def column_total(definition: Definition, cells: Cells, column: int) -> int:
    """The total of one column's cells and bonus, times its multiplier."""
    count = len(definition.sections)
    blocks = definition.blocks[(column - 1) * count : column * count]
    return sum((block_sum(block, cells) + (block_bonus(block, cells) or 0)) * block.multiplier for block in blocks)


def column_head(words: Words, definition: Definition, column: int) -> str:
    """A column's heading: its multiplier, such as ×2, or its number if no column is multiplied."""
    if max(definition.multipliers) == 1:
        return words.number(column)
    return words("sheet.times", times=definition.multipliers[column - 1])


def in_column(words: Words, definition: Definition, what: str, column: int) -> str:
    """The text `what`, followed by the column's heading if the sheet has several."""
    if not has_columns(definition):
        return what
    return words("sheet.in-column", what=what, column=column_head(words, definition, column))


def written(words: Words, definition: Definition, row: str, points: int) -> str:
    """A score as the text in its cell. 0 is a dash, which strikes the row out, unless the row can go below zero."""
    return words.signed(points) if row in definition.signed_rows else words.cell(points)
