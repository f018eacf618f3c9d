"""The rules of dice poker: eighteen rows, of which the player announces one after each turn's first throw.

The upper section, Ones to Sixes, is called the School.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar

from scorekeeper.core.options import Option, Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import Poster
from scorekeeper.games.sheets.rules.definition import Bonus, Definition, Section
from scorekeeper.games.sheets.rules.house_rules import SHEET_OPTIONS
from scorekeeper.games.sheets.rules.needs import Anything, Either, Face, Only
from scorekeeper.games.sheets.rules.rows import (
    COUNTED_DICE,
    FACE_ROWS,
    FIVE_ALIKE,
    FOUR_ALIKE,
    FULL_HOUSE,
    ONE_TO_FIVE,
    PAIR,
    SUM,
    SUMS,
    THREE_ALIKE,
    TWO_PAIRS,
    TWO_TO_SIX,
    Pay,
    Pips,
    Raise,
    Row,
)
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetState
from scorekeeper.games.sheets.rules.sums import is_complete

SCHOOL_PAR = 3
BONUSES = range(1001)


class Poker(Sheet):
    name = "poker"
    emblem = (2, 2, 2, 5, 5)
    poster = Poster("#1B4D3C")
    known_options = (
        Option("school-bonus", 40, BONUSES, common=(0, 40, 50, 100)),
        Option("school-first", False),
        Option("announce", True),
        Option("school-penalty", 0, BONUSES, common=(0, 40, 50, 100)),
        Option("throw-on", "sum", ("sum", "none", "all")),
        Option("rethrow-kept", True),
        Option("four-as-two-pairs", False),
        Option("five-as-full-house", False),
        Option("poker-bonus", 0, BONUSES, common=(0, 25, 50, 100)),
        *SHEET_OPTIONS,
    )
    presets: ClassVar[Mapping[str, Options]] = {"school-first": {"school-first": True, "school-bonus": 50}}

    @property
    def announces(self) -> bool:
        return bool(self.options["announce"])

    @property
    def rethrows_kept(self) -> bool:
        return bool(self.options["rethrow-kept"])

    def define(self) -> Definition:
        return _sheet(
            Bonus(goal=0, reward=self.number("school-bonus"), penalty=self.number("school-penalty")),
            self.number("poker-bonus"),
            bool(self.options["four-as-two-pairs"]),
            bool(self.options["five-as-full-house"]),
        )

    def _closes_when_made(self, row: Row) -> bool:
        in_school = row.name in self.definition.upper_rows
        may_throw_on = self.options["throw-on"] in ("all", SUM if row.name in SUMS else row.name)
        return self.announces and not in_school and not may_throw_on

    def _why_closed(self, state: SheetState, seat: int, cell: str) -> Refusal | None:
        if self.options["school-first"]:
            school = self.definition.upper(self.definition.cells[cell].column)
            if cell not in school.cells and not is_complete(school, state.cells[seat]):
                return Refusal("school-first", name=state.names[seat])
        return super()._why_closed(state, seat, cell)


@lru_cache(maxsize=32)
def _sheet(school_bonus: Bonus, poker_bonus: int, four_as_two_pairs: bool, five_as_full_house: bool) -> Definition:
    # Three of a face score 0 in the School. Each die more or fewer adds or costs the face.
    school = tuple(
        Row(name, Face(face, SCHOOL_PAR), Pay(-SCHOOL_PAR * face, Pips.COUNTED)) for name, face in FACE_ROWS.items()
    )
    needs = (
        ("pair", PAIR),
        ("two-pairs", Either((TWO_PAIRS, FOUR_ALIKE)) if four_as_two_pairs else TWO_PAIRS),
        ("three-of-a-kind", THREE_ALIKE),
        ("small-straight", ONE_TO_FIVE),
        ("large-straight", TWO_TO_SIX),
        ("even", Only((2, 4, 6))),
        ("odd", Only((1, 3, 5))),
        ("full-house", Either((FULL_HOUSE, FIVE_ALIKE)) if five_as_full_house else FULL_HOUSE),
        ("four-of-a-kind", FOUR_ALIKE),
        ("sum", Anything()),
        ("sum", Anything()),
    )
    main = (
        *(Row(name, need, COUNTED_DICE, first=Raise(times=2)) for name, need in needs),
        Row("poker", FIVE_ALIKE, Pay(poker_bonus, Pips.ALL, times=2), first=Pay(poker_bonus, Pips.ALL, times=3)),
    )
    return Definition(dice=5, most_throws=3, sections=(Section(school, school_bonus), Section(main)))
