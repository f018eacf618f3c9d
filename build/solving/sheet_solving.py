"""Solves a sheet game in full, from the last turn back to the first."""

import numpy as np
from numpy.typing import NDArray

from scorekeeper.core.dice import FACES
from scorekeeper.games.sheets.coach.keeps import HANDS, KEEPS, ONE_FEWER, ONE_MORE, STARTS, chance_of
from scorekeeper.games.sheets.coach.layout import ALL_UPPER, Layout, Spot
from scorekeeper.games.sheets.rules import DICE, UPPER_ROWS, Sheet

Values = NDArray[np.float32]
Places = NDArray[np.intp]

BARRED = -1e6
BATCH = 512
"""Sheets solved together: few enough to stay in the processor's cache."""
CHANCES = np.array([chance_of(dice) for dice in HANDS])
JOKERS = [HANDS.index((face,) * DICE) for face in FACES]

_MORE = np.array(ONE_MORE)
_FEWER = np.array([(fewer * DICE)[:DICE] if fewer else [0] * DICE for fewer in ONE_FEWER])
_SIZES = [slice(STARTS[count], STARTS[count + 1]) for count in range(DICE + 1)]


def solve(rules: Sheet) -> Values:
    """What `Outlook.at` should say for every spot."""
    if not rules.rethrows_kept:
        raise ValueError("locked dice are not solved")
    layout = Layout(rules)
    rows = [_Row(layout, row) for row in dict.fromkeys(rules.rows)]
    jokers = _joker_terms(layout) if rules.has_extras else None
    upper_bits = np.array([bits for bits, _ in layout.uppers])
    filled = np.add.outer(sum(row.upper_filled for row in rows), sum(row.lower_filled for row in rows))
    values = np.zeros(filled.shape, np.float32)
    for upper, lower in np.argwhere(filled == len(rules.rows)):
        values[upper, lower] = rules.bonus(layout.cells(Spot(upper, lower))) or 0
    school_first = bool(rules.options.get("school-first"))
    in_school = upper_bits != ALL_UPPER
    if school_first:
        filled[in_school, 1:] = -1
    for count in reversed(range(len(rules.rows))):
        lowers, uppers = np.nonzero(np.equal(filled.T, count))
        for start in range(0, len(uppers), BATCH):
            upper, lower = uppers[start : start + BATCH], lowers[start : start + BATCH]
            terms = None if jokers is None else jokers[upper_bits[upper], lower]
            held_back = in_school[upper] & school_first
            values[upper, lower] = CHANCES @ _first_throws(rules, rows, values, upper, lower, held_back, terms)
    if school_first:
        # No game reaches these sheets. As the sum of their halves, they leave a matrix of two terms.
        values[in_school] = values[in_school, :1] + values[-1] - values[-1, 0]
    return values


class _Row:
    """A row's outcomes are its scores, where they lead to different spots."""

    def __init__(self, layout: Layout, row: str) -> None:
        rules = layout.rules
        self.is_upper = row in UPPER_ROWS
        uppers = [Spot(upper, 0) for upper in range(len(layout.uppers))]
        lowers = [Spot(0, lower) for lower in range(layout.lowers)]
        self.upper_filled = np.array([layout.times_filled(spot, row) for spot in uppers])
        self.lower_filled = np.array([layout.times_filled(spot, row) for spot in lowers])
        self._open = (self.upper_filled if self.is_upper else self.lower_filled) < rules.rows.count(row)

        later, first = (np.array([rules.score(row, dice, at_once) for dice in HANDS]) for at_once in (False, True))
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
            at_least = np.maximum(at_least, _throwing_on(at_least, 2))
            played = np.maximum(first, _throwing_on(later[:, None].astype(np.float32), 2)[:, 0])
            first = np.where([rules.ends_at_once(row, dice) for dice in HANDS], first, played)
        chances = -np.diff(at_least, append=0)
        self.first: Values = np.column_stack([chances, first]).astype(np.float32)
        """Times `futures`, the worth of choosing the row after each first throw."""
        self.later: Values = np.column_stack([chances, later]).astype(np.float32)

    def futures(self, values: Values, upper: Places, lower: Places, held_back: NDArray[np.bool_]) -> Values | None:
        """The value after each outcome on each sheet, and a line of ones. None if no sheet has the row open."""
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
    """The worth of each first throw on each of these sheets."""
    first = np.full((len(HANDS), len(upper)), BARRED, np.float32)
    later = first.copy()
    for number, row in enumerate(rows):
        futures = row.futures(values, upper, lower, held_back)
        if futures is None:
            continue
        for best, terms in ((first, row.first),) if rules.announces else ((first, row.first), (later, row.later)):
            worth = terms @ futures
            if joker_terms is not None:
                worth[JOKERS] += joker_terms[:, number].T
            np.maximum(best, worth, out=best)
    return first if rules.announces else np.maximum(first, _throwing_on(later, 2))


def _throwing_on(ends: Values, throws: int) -> Values:
    """The worth of each hand with so many throws left, for each column of `ends`."""
    keeps = np.empty((len(KEEPS), ends.shape[1]), np.float32)
    keeps[_SIZES[DICE]] = ends
    for _ in range(throws):
        for size in reversed(_SIZES[:DICE]):
            keeps[size] = keeps[_MORE[size].T].sum(axis=0) / len(FACES)
        for count, size in enumerate(_SIZES):
            for fewer in _FEWER[size].T[:count]:
                np.maximum(keeps[size], keeps[fewer], out=keeps[size])
    return keeps[_SIZES[DICE]]


def _joker_terms(layout: Layout) -> Values:
    """What a joker adds to the ordinary score, by filled upper rows, lower half, row and face."""
    rules = layout.rules
    rows = list(dict.fromkeys(rules.rows))
    alike = [HANDS[place] for place in JOKERS]
    ordinary = {(row, dice): rules.score(row, dice, False) for row in rows for dice in alike}
    terms = np.zeros((ALL_UPPER + 1, layout.lowers, len(rows), len(FACES)), np.float32)
    for bits, upper in {bits: upper for upper, (bits, _) in enumerate(layout.uppers)}.items():
        for lower in range(layout.lowers):
            cells = layout.cells(Spot(upper, lower))
            for face, dice in enumerate(alike):
                if joker := rules.joker(cells, dice):
                    terms[bits, lower, :, face] = [
                        joker.extra + joker.made.get(row, ordinary[row, dice]) - ordinary[row, dice]
                        if row in joker.rows
                        else BARRED
                        for row in rows
                    ]
    return terms
