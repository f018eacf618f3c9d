"""Solves a sheet game in full, from the last turn back to the first."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from scorekeeper.core.dice import FACES
from scorekeeper.games.sheets.coach.keeps import chance_of, keeps_for
from scorekeeper.games.sheets.coach.layout import Layout, Spot
from scorekeeper.games.sheets.rules.rows import score
from scorekeeper.games.sheets.rules.sheet import Sheet

Values = NDArray[np.float32]
Places = NDArray[np.intp]

BARRED = -1e6
BATCH = 512
"""How many score sheets are solved together: few enough to stay in the processor's cache."""


class _Throws:
    """Every throw, and every choice of dice to keep, as arrays, so that many score sheets are solved at once."""

    def __init__(self, count: int, most_throws: int) -> None:
        keeps = keeps_for(count)
        self.hands, self.jokers = keeps.hands, keeps.all_alike
        self.chances = np.array([chance_of(dice) for dice in keeps.hands])
        self._rethrows = most_throws - 1
        self._more = np.array(keeps.one_more)
        self._fewer = np.array([(fewer * count)[:count] if fewer else [0] * count for fewer in keeps.one_fewer])
        self._sizes = [slice(keeps.starts[size], keeps.starts[size + 1]) for size in range(count + 1)]

    def throwing_on(self, ends: Values) -> Values:
        """Returns the expected points of each first throw, if the player uses the remaining throws as well as possible.

        `ends` has a row for each final throw and a column for each case to solve.
        """
        *partial, whole = self._sizes
        keeps = np.empty((whole.stop, ends.shape[1]), np.float32)
        keeps[whole] = ends
        for _ in range(self._rethrows):
            for size in reversed(partial):
                keeps[size] = keeps[self._more[size].T].sum(axis=0) / len(FACES)
            for count, size in enumerate(self._sizes):
                for fewer in self._fewer[size].T[:count]:
                    np.maximum(keeps[size], keeps[fewer], out=keeps[size])
        return keeps[whole]


@cache
def _throws_of(rules: Sheet) -> _Throws:
    if rules.definition.most_throws is None:
        raise ValueError("unlimited throws are not solved")
    return _Throws(rules.definition.dice, rules.definition.most_throws)


def solve(rules: Sheet) -> Values:
    """Returns the points still to come with best play, for every way in which the sheet can be partly filled."""
    if not rules.rethrows_kept:
        raise ValueError("locked dice are not solved")
    layout, chances = Layout(rules), _throws_of(rules).chances
    rows = [_Row(layout, row) for row in dict.fromkeys(rules.rows)]
    jokers = _joker_terms(layout) if rules.has_extras else None
    upper_bits = np.array([bits for bits, _ in layout.uppers])
    filled = np.add.outer(sum(row.upper_filled for row in rows), sum(row.lower_filled for row in rows))
    values = np.zeros(filled.shape, np.float32)
    for upper, lower in np.argwhere(filled == len(rules.rows)):
        values[upper, lower] = rules.bonus(layout.cells(Spot(upper, lower))) or 0
    school_first = bool(rules.options.get("school-first"))
    in_school = upper_bits != layout.all_upper
    if school_first:
        filled[in_school, 1:] = -1
    for count in reversed(range(len(rules.rows))):
        lowers, uppers = np.nonzero(np.equal(filled.T, count))
        for start in range(0, len(uppers), BATCH):
            upper, lower = uppers[start : start + BATCH], lowers[start : start + BATCH]
            terms = None if jokers is None else jokers[upper_bits[upper], lower]
            held_back = in_school[upper] & school_first
            values[upper, lower] = chances @ _first_throws(rules, rows, values, upper, lower, held_back, terms)
    if school_first:
        # No game reaches these sheets, so give them the values that pack best: upper half plus lower half.
        values[in_school] = values[in_school, :1] + values[-1] - values[-1, 0]
    return values


class _Row:
    """What filling one row of the sheet scores, and which sheet it leads to, as arrays for the solver."""

    def __init__(self, layout: Layout, row: str) -> None:
        rules, throws = layout.rules, _throws_of(layout.rules)
        self.is_upper = row in layout.upper_rows
        uppers = [Spot(upper, 0) for upper in range(len(layout.uppers))]
        lowers = [Spot(0, lower) for lower in range(layout.lowers)]
        self.upper_filled = np.array([layout.times_filled(spot, row) for spot in uppers])
        self.lower_filled = np.array([layout.times_filled(spot, row) for spot in lowers])
        self._open = (self.upper_filled if self.is_upper else self.lower_filled) < rules.rows.count(row)

        later, first = (
            np.array([rules.score(row, dice, at_once) for dice in throws.hands]) for at_once in (False, True)
        )
        outcomes = np.unique(later) if self.is_upper or row == layout.extra_row else later.min(keepdims=True)
        half = 0 if self.is_upper else 1
        self._next = np.array(
            [
                [layout.after(spot, row, int(points))[half] if is_open else 0 for points in outcomes]
                for spot, is_open in zip(uppers if self.is_upper else lowers, self._open, strict=True)
            ]
        ).T

        at_least = (later[:, None] >= outcomes).astype(np.float32)
        if rules.announces:
            # More of a face is never worse, so one way of playing is best for every outcome and on every sheet.
            at_least = np.maximum(at_least, throws.throwing_on(at_least))
            played = np.maximum(first, throws.throwing_on(later[:, None].astype(np.float32))[:, 0])
            first = np.where([rules.ends_at_once(row, dice) for dice in throws.hands], first, played)
        chances = -np.diff(at_least, append=0)
        self.first: Values = np.column_stack([chances, first]).astype(np.float32)
        """The row's chances and points for each first throw.

        Times `futures`, it gives the worth of choosing the row.
        """
        self.later: Values = np.column_stack([chances, later]).astype(np.float32)

    def futures(self, values: Values, upper: Places, lower: Places, held_back: NDArray[np.bool_]) -> Values | None:
        """Returns the points still to come on each sheet after each way of filling this row, then a line of ones.

        None if no sheet has the row open.
        """
        is_open = self._open[upper] if self.is_upper else self._open[lower] & ~held_back
        if not is_open.any():
            return None
        after = values[self._next[:, upper], lower] if self.is_upper else values[upper, self._next[:, lower]]
        futures = np.ones((len(after) + 1, len(upper)), np.float32)
        futures[:-1] = np.where(is_open, after, BARRED)
        return futures


def _first_throws(
    rules: Sheet,
    rows: list[_Row],
    values: Values,
    upper: Places,
    lower: Places,
    held_back: NDArray[np.bool_],
    joker_terms: Values | None,
) -> Values:
    """Returns the points still to come after each first throw, with best play, on each of these sheets."""
    throws = _throws_of(rules)
    first = np.full((len(throws.hands), len(upper)), BARRED, np.float32)
    later = first.copy()
    for number, row in enumerate(rows):
        futures = row.futures(values, upper, lower, held_back)
        if futures is None:
            continue
        for best, terms in ((first, row.first),) if rules.announces else ((first, row.first), (later, row.later)):
            worth = terms @ futures
            if joker_terms is not None:
                worth[throws.jokers] += joker_terms[:, number].T
            np.maximum(best, worth, out=best)
    return first if rules.announces else np.maximum(first, throws.throwing_on(later))


def _joker_terms(layout: Layout) -> Values:
    """Returns what a joker adds to the ordinary score.

    It is indexed by filled upper rows, filled lower rows, row and face.
    """
    rules, throws = layout.rules, _throws_of(layout.rules)
    rows = list(dict.fromkeys(rules.rows))
    alike = [throws.hands[place] for place in throws.jokers]
    gain_if_made = {
        (row, dice): score(rules.definition.row_at[row], dice, False, as_made=True) - rules.score(row, dice, False)
        for row in rows
        for dice in alike
    }
    terms = np.zeros((layout.all_upper + 1, layout.lowers, len(rows), len(FACES)), np.float32)
    for bits, upper in {bits: upper for upper, (bits, _) in enumerate(layout.uppers)}.items():
        for lower in range(layout.lowers):
            cells = layout.cells(Spot(upper, lower))
            for face, dice in enumerate(alike):
                if joker := rules.joker(cells, dice):
                    terms[bits, lower, :, face] = [
                        joker.extra + (gain_if_made[row, dice] if row in joker.made else 0)
                        if row in joker.rows
                        else BARRED
                        for row in rows
                    ]
    return terms
