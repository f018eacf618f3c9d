"""Numbers the sheets of a game by all that matters to their future: one number for each half."""

from typing import NamedTuple

from scorekeeper.core.dice import FACES
from scorekeeper.games.sheets.rules import DICE, UPPER_ROWS, Cells, Sheet, SheetTurn
from scorekeeper.games.sheets.upper_bonus import GOAL, UpperBonusSheet

ALL_UPPER = 2 ** len(UPPER_ROWS) - 1


class Spot(NamedTuple):
    """A row and a column of the game's table. The empty sheet is (0, 0)."""

    upper: int
    lower: int


class Layout:
    def __init__(self, rules: Sheet) -> None:
        self.rules = rules
        self.extra_row = "yahtzee" if rules.has_extras else None
        """Later jokers pay by whether this row was made, so it has two ways to be filled."""
        self._clamps: list[tuple[int, int]] = []
        self.uppers: list[tuple[int, int]] = []
        """The filled upper rows as bits, and their sum."""
        self._list_uppers()
        self._upper_places = {upper: place for place, upper in enumerate(self.uppers)}
        self.lowers = 1
        self._digits: dict[str, tuple[int, int]] = {}
        for row in dict.fromkeys(rules.rows):
            if row not in UPPER_ROWS:
                base = 1 + rules.rows.count(row) + (row == self.extra_row)
                self._digits[row] = self.lowers, base
                self.lowers *= base

    def _list_uppers(self) -> None:
        goal = GOAL if isinstance(self.rules, UpperBonusSheet) else 0
        scores = [
            [self.rules.score(row, (face,) * count + (7 - face,) * (DICE - count), False) for count in range(DICE + 1)]
            for face, row in zip(FACES, UPPER_ROWS, strict=True)
        ]
        sums = [{0}]
        for row_scores in scores:
            sums += [{total + points for total in totals for points in row_scores} for totals in sums]
        for filled, totals in enumerate(sums):
            # All sums that are sure of the bonus play alike, and so do all that can't reach it.
            to_come = sums[ALL_UPPER - filled]
            hopeless, safe = goal - max(to_come) - 1, goal - min(to_come)
            self._clamps.append((hopeless, safe))
            clamped = {hopeless if total < hopeless else safe if total > safe else total for total in totals}
            self.uppers += [(filled, total) for total in sorted(clamped)]

    def spot(self, cells: Cells) -> Spot:
        spot = Spot(0, 0)
        for cell, turn in cells.items():
            spot = self.after(spot, self.rules.cell_rows[cell], turn.points)
        return spot

    def after(self, spot: Spot, row: str, points: int) -> Spot:
        """Where filling an open row leads."""
        if row in self._digits:
            steps = 2 if row == self.extra_row and points else 1
            return Spot(spot.upper, spot.lower + steps * self._digits[row][0])
        filled, total = self.uppers[spot.upper]
        filled |= 1 << UPPER_ROWS.index(row)
        hopeless, safe = self._clamps[filled]
        # A hopeless sum stays hopeless and a safe one safe, whichever sum stood for it.
        return Spot(self._upper_places[filled, min(max(total + points, hopeless), safe)], spot.lower)

    def times_filled(self, spot: Spot, row: str) -> int:
        if row in self._digits:
            unit, base = self._digits[row]
            return min(spot.lower // unit % base, self.rules.rows.count(row))
        return self.uppers[spot.upper][0] >> UPPER_ROWS.index(row) & 1

    def is_full(self, spot: Spot) -> bool:
        return self.uppers[spot.upper][0] == ALL_UPPER and all(
            self.times_filled(spot, row) == self.rules.rows.count(row) for row in self._digits
        )

    def cells(self, spot: Spot) -> Cells:
        """A stand-in for the spot's sheets, to ask the rules about the bonus and jokers."""
        total, cells = self.uppers[spot.upper][1], {}
        left = {row: self.times_filled(spot, row) for row in self.rules.rows}
        for cell, row in self.rules.cell_rows.items():
            if not left[row]:
                continue
            left[row] -= 1
            points = 0
            if row in UPPER_ROWS:
                points, total = total, 0
            elif row == self.extra_row:
                unit, base = self._digits[row]
                points = self.rules.score(row, FACES[:1] * DICE, False) if spot.lower // unit % base == 2 else 0
            cells[cell] = SheetTurn(seat=0, points=points)
        return cells
