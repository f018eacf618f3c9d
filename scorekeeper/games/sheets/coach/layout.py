"""Maps each partly filled score sheet to its row and column in the precomputed table of expected points.

The sheet's upper section picks the row, and its lower section the column.
"""

from typing import NamedTuple

from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import Cells, SheetTurn


class Spot(NamedTuple):
    """The row and column of a partly filled sheet in the precomputed table of expected points.

    An empty sheet is (0, 0).
    """

    upper: int
    lower: int


class Layout:
    """The mapping between a game's partly filled sheets and their places in its solved table."""

    def __init__(self, rules: Sheet) -> None:
        self.rules = rules
        self.upper_rows = rules.definition.upper_rows
        self.all_upper: int = 2 ** len(self.upper_rows) - 1
        """The bit mask of a full upper section, with one bit for each row."""
        self.extra_row = "yahtzee" if rules.has_extras else None
        """The name of the Yahtzee row if the game has extra Yahtzees, or else None.

        The table tells a score in it from a zero, since a joker earns extra points only after a score.
        """
        self._clamps: list[tuple[int, int]] = []
        self.uppers: list[tuple[int, int]] = []
        """The upper section for each row of the table: its filled rows as bits, and their sum."""
        self._list_uppers()
        self._upper_places = {upper: place for place, upper in enumerate(self.uppers)}
        self.lowers = 1
        self._digits: dict[str, tuple[int, int]] = {}
        for row in dict.fromkeys(rules.rows):
            if row not in self.upper_rows:
                base = 1 + rules.rows.count(row) + (row == self.extra_row)
                self._digits[row] = self.lowers, base
                self.lowers *= base

    def _list_uppers(self) -> None:
        bonus = self.rules.definition.upper().bonus
        assert bonus is not None
        goal, scores = bonus.goal, map(self.rules.possible_points, self.upper_rows)
        sums = [{0}]
        for row_scores in scores:
            sums += [{total + points for total in totals for points in row_scores} for totals in sums]
        for filled, totals in enumerate(sums):
            # All sums that are sure of the bonus play alike, and so do all that can't reach it.
            to_come = sums[self.all_upper - filled]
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
        """The sheet's place in the table after an open row is filled with these points."""
        if row in self._digits:
            steps = 2 if row == self.extra_row and points else 1
            return Spot(spot.upper, spot.lower + steps * self._digits[row][0])
        filled, total = self.uppers[spot.upper]
        filled |= 1 << self.upper_rows.index(row)
        hopeless, safe = self._clamps[filled]
        # `total` may have been clamped, which is harmless: a hopeless sum stays hopeless, and a safe one safe.
        return Spot(self._upper_places[filled, min(max(total + points, hopeless), safe)], spot.lower)

    def times_filled(self, spot: Spot, row: str) -> int:
        if row in self._digits:
            unit, base = self._digits[row]
            return min(spot.lower // unit % base, self.rules.rows.count(row))
        return self.uppers[spot.upper][0] >> self.upper_rows.index(row) & 1

    def is_full(self, spot: Spot) -> bool:
        return self.uppers[spot.upper][0] == self.all_upper and all(
            self.times_filled(spot, row) == self.rules.rows.count(row) for row in self._digits
        )

    def cells(self, spot: Spot) -> Cells:
        """Made-up filled cells that match this place in the table, good enough to ask the rules about the bonus and
        jokers.
        """
        total, cells = self.uppers[spot.upper][1], {}
        left = {row: self.times_filled(spot, row) for row in self.rules.rows}
        for cell, row in self.rules.cell_rows.items():
            if not left[row]:
                continue
            left[row] -= 1
            points = 0
            if row in self.upper_rows:
                points, total = total, 0
            elif row == self.extra_row:
                unit, base = self._digits[row]
                points = max(self.rules.possible_points(row)) if spot.lower // unit % base == 2 else 0
            cells[cell] = SheetTurn(seat=0, points=points)
        return cells
