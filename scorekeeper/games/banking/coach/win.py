"""The chance to win a two-player race, from a stored table of chances at the start of a turn.

`table[need][other]` is the chance for the player about to begin a turn, who is `need` points short of the target while
the opponent is `other` short. Row and column 0 only pad the indexes.

A file is a run of tables, each as its length and then its deflated bytes. Hog has one for each `max-dice` from 1 until
more dice change nothing, all but the last stored as their difference from it. The other games have one.
"""

import struct
import zlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from operator import add, sub

from scorekeeper.family.solver import Measure, Solver, read_table
from scorekeeper.games.banking.rules import Race, RaceState

Chances = Sequence[Sequence[float]]

SIZE = 100
SCALE = 1 << 20
LENGTH = struct.Struct("<I")
CELLS = struct.Struct(f"<{SIZE * SIZE}I")
CELL_BYTES = 4
SHARE_A_FILE = ("target", "equal-turns", "max-dice")


def table_name(rules: Race) -> str:
    values = (value for option, value in rules.options.items() if option not in SHARE_A_FILE)
    words = (("yes" if value else "no") if isinstance(value, bool) else str(value) for value in values)
    return "-".join((rules.name, *words)) + ".bin"


def pack(tables: Iterable[Chances]) -> bytes:
    *others, last = map(_steps, tables)
    blocks = [_deflated(map(sub, steps, last)) for steps in others] + [_deflated(last)]
    return b"".join(LENGTH.pack(len(block)) + block for block in blocks)


def load(name: str, index: int = 0) -> Chances:
    """The table of chances at this index in a file. An index past the end gives the last table."""
    data, blocks = memoryview(read_table(name)), list[memoryview]()
    while data:
        end = LENGTH.size + LENGTH.unpack_from(data)[0]
        blocks.append(data[LENGTH.size : end])
        data = data[end:]
    steps = _inflated(blocks.pop())
    if index < len(blocks):
        steps = list(map(add, steps, _inflated(blocks[index])))
    table = [[0.0] * (SIZE + 1)]
    for start in range(0, len(steps), SIZE):
        rises = accumulate(steps[start : start + SIZE], initial=0)
        table.append([above + rise / SCALE for above, rise in zip(table[-1], rises, strict=True)])
    return table


def _steps(table: Chances) -> list[int]:
    """A table as its differences along both axes, which compress well because the chances are smooth."""
    rows = [[0] * (SIZE + 1)] + [[0] + [round(chance * SCALE) for chance in row[1:]] for row in table[1:]]
    rises = (map(sub, row, above) for above, row in pairwise(rows))
    return [rise - left for row in rises for left, rise in pairwise(row)]


def _deflated(steps: Iterable[int]) -> bytes:
    # With the sign in the lowest bit and each byte's plane kept together, the high bytes are long runs of zeros.
    cells = CELLS.pack(*(2 * step if step >= 0 else ~(2 * step) for step in steps))
    return zlib.compress(b"".join(cells[plane::CELL_BYTES] for plane in range(CELL_BYTES)), 9)


def _inflated(block: memoryview) -> list[int]:
    planes, cells, count = zlib.decompress(block), bytearray(CELLS.size), SIZE * SIZE
    for plane in range(CELL_BYTES):
        cells[plane::CELL_BYTES] = planes[plane * count : (plane + 1) * count]
    return [~(cell >> 1) if cell & 1 else cell >> 1 for cell in CELLS.unpack(cells)]


def has_table(rules: Race) -> bool:
    return not rules.options["equal-turns"] and rules.target <= SIZE


class WinSolver(Solver[RaceState]):
    measure = Measure.WIN
    exact = True

    def __init__(self, rules: Race, index: int = 0) -> None:
        self.rules = rules
        self.tables = (table_name(rules),)
        self._index = index

    def value(self, state: RaceState, seat: int) -> float:
        """Any seat's chance to win, in an unfinished game."""
        if seat in state.left:
            return 0.0
        chance = self.choices(state, state.mover)[0].value
        return chance if seat == state.mover else 1 - chance

    @cached_property
    def _table(self) -> Chances:
        return load(self.tables[0], self._index)

    def _needs(self, state: RaceState) -> tuple[int, int]:
        """How far the mover's banked score and the opponent's are from the target."""
        (opponent,) = (seat for seat in state.playing if seat != state.mover)
        return self.rules.target - state.totals[state.mover], self.rules.target - state.totals[opponent]

    def _after_turn(self, need: int, other: int) -> float:
        """The chance to win for a player who ends their turn `need` short of the target, the opponent `other` short."""
        return 1 - self._table[other][need] if need > 0 else 1.0
