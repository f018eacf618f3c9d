"""Yahtzee: thirteen rows, and five alike as a joker once their own row is filled."""

from dataclasses import replace

from scorekeeper.core.dice import FACES, Dice, all_throws
from scorekeeper.core.entries import Amendment, Extras
from scorekeeper.core.options import Option
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.sheets.combinations import ALIKE, alike, full_house, longest_run
from scorekeeper.games.sheets.rules import DICE, UPPER_ROWS, Cells, Joker, Sheet, SheetState
from scorekeeper.games.sheets.upper_bonus import UpperBonusSheet

FIXED = {"full-house": 25, "small-straight": 30, "large-straight": 40}
RUNS = {"small-straight": 4, "large-straight": 5}
YAHTZEE = 50
FIVE_ALIKE = tuple((face,) * DICE for face in FACES)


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
    takes = (*Sheet.takes, Extras)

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

    def dice_behind(self, row: str, points: int) -> Dice:
        for dice in FIVE_ALIKE:
            if self.score(row, dice) == points:
                return (
                    ()
                    if any(other != dice and self.score(row, other) == points for other in all_throws(DICE))
                    else dice
                )
        return ()

    def _amend(self, state: SheetState, amendment: Amendment) -> SheetState:
        if amendment.points:
            self._check_extras(state, amendment.seat, amendment.points)
        return self._added_up(replace(state, ticks=(*state.ticks, amendment)), amendment.seat)

    def _check_extras(self, state: SheetState, seat: int, points: int) -> None:
        each, first = self.number("extra-yahtzee"), state.cells[seat].get("yahtzee")
        if not each:
            raise Refusal("extras-off")
        if points < 0 or points % each:
            raise Refusal("extras-step", each=each, points=points)
        if not (first and first.points):
            raise Refusal("extras-need-yahtzee", name=state.names[seat])
        other_rows = len(self.rows) - 1
        if self.extras(state, seat) + points > each * other_rows:
            raise Refusal("too-many-extras", most=each * other_rows)
