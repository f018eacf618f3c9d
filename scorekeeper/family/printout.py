"""The content of a printed sheet, independent of how it is drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Any

from scorekeeper.core.dice import Dice
from scorekeeper.core.family import load
from scorekeeper.core.ruleset import AnyRules
from scorekeeper.core.state import State
from scorekeeper.language.words import Words

Isolate = Callable[[str], str]
"""The type of a function that wraps a name so that right-to-left letters don't reorder the text around it.

Each medium has its own.
"""


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    LOSS = auto()
    WINNER = auto()


class Weight(Enum):
    PLAIN = auto()
    SUBTOTAL = auto()
    TOTAL = auto()


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    tone: Tone = Tone.PLAIN
    mark: str = ""
    """A sign after the text, which a footnote explains."""
    throws: tuple[Dice, ...] = ()
    """The dice to draw in the cell. If it also has text, they may be left out."""
    bad_face: int | None = None
    """The face to draw in red in the last throw, because it lost the turn."""


@dataclass(frozen=True, slots=True)
class PrintedRow:
    cells: tuple[Cell, ...]
    weight: Weight = Weight.PLAIN
    opens_section: bool = False
    continues: bool = False
    """Whether the row belongs with the one above, and must never be parted from it."""


@dataclass(frozen=True, slots=True)
class PrintedTable:
    head: tuple[Cell, ...]
    rows: tuple[PrintedRow, ...]
    aligns: str
    """The alignment of each column: `<` for words or `>` for numbers."""
    is_list: bool = False
    """Whether the rows are independent, so that a long table may be split into columns."""
    has_marks: bool = False
    """Whether the numbers leave room for a footnote's mark, so that their digits line up."""


@dataclass(frozen=True, slots=True)
class Body:
    """The part of the sheet that each family of games supplies. It includes the totals and places."""

    tables: tuple[PrintedTable, ...]
    footnotes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Description:
    """Everything on one game's printed sheet."""

    title: str
    emblem: Dice
    date: datetime | None
    house_rules: tuple[str, ...]
    note: str
    body: Body
    events: tuple[str, ...]
    """Lines that say who left, and whether the game was ended early."""
    verdict: str
    """A line that says who won, or else whose move it is."""
    finished: bool


def standing_tone(seat: int, winners: tuple[int, ...]) -> Tone:
    return Tone.WINNER if seat in winners else Tone.PLAIN


Printout = Callable[[Words, Any, Any, Isolate], Body]
"""The type of a function that builds the scores part of a printed sheet from a game's rules and state."""


def places_table(words: Words, state: State, isolate: Isolate) -> PrintedTable:
    winners, rows, width = state.counted_winners, [], 2 if state.scoreless else 3
    for seat, place in sorted(enumerate(state.places), key=lambda pair: pair[1]):
        texts = (words.number(place), isolate(state.names[seat]), words.number(state.totals[seat]))
        rows.append(PrintedRow(tuple(Cell(text, standing_tone(seat, winners)) for text in texts[:width])))
    head = (words("cli.place"), words("cli.player"), words("cli.total"))
    return PrintedTable(tuple(map(Cell, head[:width])), tuple(rows), "><>"[:width], is_list=True)


def points_cell(words: Words, points: int, signed: bool = False) -> Cell:
    return Cell(words.cell(points, signed), Tone.LOSS if points < 0 else Tone.PLAIN if points else Tone.QUIET)


def printout_of(rules: AnyRules) -> Printout:
    """The function that builds the scores part of the printed sheet for games with these rules."""
    printout: Printout = load(rules.family.printout)
    return printout
