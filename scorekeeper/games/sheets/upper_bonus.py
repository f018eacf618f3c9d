"""What Yahtzee and Yatzy share: upper rows that count one face, with a bonus for 63."""

from abc import abstractmethod
from typing import ClassVar

from scorekeeper.core.dice import Dice
from scorekeeper.games.sheets.rules import UPPER_ROWS, Cells, Sheet

GOAL = 63
PAR = 3
"""This many of each face make the goal exactly."""


class UpperBonusSheet(Sheet):
    upper_bonus: ClassVar[int]

    @abstractmethod
    def lower_score(self, row: str, dice: Dice) -> int: ...

    def score(self, row: str, dice: Dice, first_throw: bool = False) -> int:
        if row not in UPPER_ROWS:
            return self.lower_score(row, dice)
        face = UPPER_ROWS.index(row) + 1
        return dice.count(face) * face

    def bonus(self, cells: Cells) -> int | None:
        if self.upper_sum(cells) >= GOAL:
            return self.upper_bonus
        return 0 if all(row in cells for row in UPPER_ROWS) else None

    def to_go(self, cells: Cells) -> int:
        return max(GOAL - self.upper_sum(cells), 0)

    def pace(self, cells: Cells) -> int:
        """How far the filled upper rows are ahead of par."""
        return self.upper_sum(cells) - sum(PAR * face for face, row in enumerate(UPPER_ROWS, 1) if row in cells)
