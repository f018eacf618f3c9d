"""The rows, needs and pays that several games share."""

from scorekeeper.games.sheets.needs import Face, Groups, Has
from scorekeeper.games.sheets.rows import Pay, Pips, Row

FACE_ROWS = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
SUM, SUMS = "sum", ("sum-1", "sum-2")
"""Dice poker's repeated row, and its two cells."""

PAIR, THREE_ALIKE, FOUR_ALIKE, FIVE_ALIKE = (Groups((size,)) for size in (2, 3, 4, 5))
TWO_PAIRS, FULL_HOUSE = Groups((2, 2)), Groups((3, 2))
ONE_TO_FIVE, TWO_TO_SIX = Has((1, 2, 3, 4, 5)), Has((2, 3, 4, 5, 6))

COUNTED_DICE, ALL_DICE = Pay(pips=Pips.COUNTED), Pay(pips=Pips.ALL)


def upper_rows(par: int) -> tuple[Row, ...]:
    """Ones to Sixes, each adding up the dice of its face."""
    return tuple(Row(name, Face(face, par), COUNTED_DICE) for name, face in FACE_ROWS.items())
