"""Yahtzee: thirteen rows, and five alike as a joker once their own row is filled."""

from scorekeeper.core.dice import Dice
from scorekeeper.core.options import Option
from scorekeeper.rules.combinations import ALIKE, alike, full_house, longest_run
from scorekeeper.rules.sheet import DICE, UPPER_ROWS, Cells, Joker
from scorekeeper.rules.upper_bonus import UpperBonusSheet

FIXED = {"full-house": 25, "small-straight": 30, "large-straight": 40}
RUNS = {"small-straight": 4, "large-straight": 5}
YAHTZEE = 50


class Yahtzee(UpperBonusSheet):
    name = "yahtzee"
    emblem = (6, 6, 6, 6, 6)
    rows = (*UPPER_ROWS, "three-of-a-kind", "four-of-a-kind", *FIXED, "yahtzee", "chance")
    known_options = (
        Option("joker", "forced", ("forced", "free", "none")),
        Option("extra-yahtzee", 100, range(1001), common=(0, 50, 100)),
    )
    upper_bonus = 35
    has_extras = True

    def lower_score(self, row: str, dice: Dice) -> int:
        if row == "yahtzee":
            return YAHTZEE if alike(dice, DICE) else 0
        if row in FIXED:
            made = longest_run(dice) >= RUNS[row] if row in RUNS else full_house(dice)
            return FIXED[row] if made else 0
        return sum(dice) if row == "chance" or alike(dice, ALIKE[row]) else 0

    def joker(self, cells: Cells, dice: Dice) -> Joker | None:
        if "yahtzee" not in cells or not alike(dice, DICE):
            return None
        own, kind = UPPER_ROWS[dice[0] - 1], self.options["joker"]
        extra = self.number("extra-yahtzee") if cells["yahtzee"].points else 0
        rows = tuple(row for row in self.rows if row not in cells)
        if kind == "forced":
            if own in rows:
                return Joker("own-row", own, (own,), {}, extra)
            lower = tuple(row for row in rows if row not in UPPER_ROWS)
            return Joker("lower-row" if lower else "upper-row", own, lower or rows, FIXED, extra)
        if kind == "free" and own not in rows:
            return Joker("any-row", own, rows, FIXED, extra)
        return Joker("plain", own, rows, {}, extra)
