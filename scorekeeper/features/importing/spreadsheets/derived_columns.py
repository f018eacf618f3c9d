"""Finding the columns of numbers that are derived from others, such as a sum, a best score or a margin."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations

from scorekeeper.core.refusal import Refusal
from scorekeeper.features.importing.spreadsheets.cells import Row
from scorekeeper.features.importing.spreadsheets.meanings import is_numeric, whole_number

_ROWS_COMPARED = 12
# Such columns stand at the ends of a table, so only those are tried in one as wide as a class.
_ENDS = 5
# In a single row, small numbers add up by chance.
_SURELY_NO_CHANCE = 20
Formula = Callable[[list[int]], Sequence[int]]
"""A way to derive a column: from a row's other numbers, sorted, it gives the values that the column may hold."""


def _sum(numbers: list[int]) -> list[int]:
    return [sum(numbers)]


_FORMULAS: tuple[Formula, ...] = (
    _sum,
    lambda numbers: numbers[-1:],
    lambda numbers: numbers[:1],
    lambda numbers: (sum(numbers) // len(numbers), -(-sum(numbers) // len(numbers))),
    lambda numbers: (numbers[-1] - numbers[0], numbers[0] - numbers[-1]),
    lambda numbers: (numbers[-1] - numbers[-2], numbers[1] - numbers[0]),
)


def number_in(cell: str) -> int | None:
    try:
        return whole_number(cell) if is_numeric(cell) else None
    except Refusal:
        return None


def worked_out(columns: list[int], rows: list[Row]) -> list[int]:
    """Those of the columns that can be derived from the others, in most of the first rows.

    Sums are sought first and from the right, since each part of a sum also follows from it and the other parts.
    """
    lines = [{index: number_in(row.at(index)) for index in columns} for row in rows[:_ROWS_COMPARED]]
    tried = list(dict.fromkeys([*columns[::-1][:_ENDS], *columns[:_ENDS][::-1]]))
    left = list(columns)
    for formula in _FORMULAS:
        for index in [index for index in tried if index in left]:
            others = [other for other in left if other != index]
            if any(_follows(formula, index, sources, lines) for sources in _sources(others)):
                left.remove(index)
    for index in [index for index in tried if index in left]:
        if any(accumulates(*([line[at] for line in lines] for at in (index, one))) for one in left if one != index):
            left.remove(index)
    return [index for index in columns if index not in left]


def accumulates(totals: Sequence[int | None], points: Sequence[int | None]) -> bool:
    """Whether the totals are the running sum of the points, and differ from them."""
    pairs = [(total, one) for total, one in zip(totals, points, strict=True) if total is not None and one is not None]
    sums = accumulate(one for _, one in pairs)
    return any(total != one for total, one in pairs) and [total for total, _ in pairs] == list(sums)


def _sources(others: list[int]) -> Iterator[Sequence[int]]:
    """Yields the sets of columns that a derived one may be computed from: all, all but a few at one end, or any two."""
    for spare in range(min(_ENDS, len(others) - 1)):
        yield others[: len(others) - spare]
        if spare:
            yield others[spare:]
    if len(others) <= _ENDS:
        yield from combinations(others, 2)


def _follows(formula: Formula, index: int, sources: Sequence[int], lines: list[dict[int, int | None]]) -> bool:
    """Whether the column at `index` can be computed by the formula from the columns `sources`.

    One row in three may disagree, and zeros don't count as evidence.
    """
    fitting, count = [], 0
    for line in lines:
        if (value := line[index]) and (numbers := sorted(one for at in sources if (one := line[at]) is not None))[1:]:
            count += 1
            if value in formula(numbers):
                fitting.append(value)
            elif 3 * (count - len(fitting)) > len(lines):
                return False
    if count == 1:
        return formula is _sum and any(value > _SURELY_NO_CHANCE for value in fitting)
    return bool(fitting) and 3 * len(fitting) >= 2 * count
