"""Yatzy: fifteen rows, in which only the dice of a combination count."""

from scorekeeper.core.dice import Dice
from scorekeeper.games.sheets.combinations import ALIKE, STRAIGHTS, alike, exactly, full_house, two_pairs
from scorekeeper.games.sheets.rules import DICE, UPPER_ROWS
from scorekeeper.games.sheets.upper_bonus import UpperBonusSheet

YATZY = 50


class Yatzy(UpperBonusSheet):
    name = "yatzy"
    emblem = (2, 3, 4, 5, 6)
    rows = (
        *UPPER_ROWS,
        *("pair", "two-pairs", "three-of-a-kind", "four-of-a-kind", *STRAIGHTS, "full-house", "chance", "yatzy"),
    )
    known_options = ()
    upper_bonus = 50

    def lower_score(self, row: str, dice: Dice) -> int:
        if row == "yatzy":
            return YATZY if alike(dice, DICE) else 0
        if row in ALIKE:
            return sum(alike(dice, ALIKE[row]))
        if row in STRAIGHTS:
            return sum(exactly(dice, STRAIGHTS[row]))
        return sum({"two-pairs": two_pairs(dice), "full-house": full_house(dice), "chance": dice}[row])
