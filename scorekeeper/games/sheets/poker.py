"""Dice poker with a School: eighteen rows, each announced after the first throw."""

from collections.abc import Mapping
from typing import ClassVar

from scorekeeper.core.dice import Dice
from scorekeeper.core.options import Option, Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.sheets.combinations import (
    ALIKE,
    STRAIGHTS,
    alike,
    all_among,
    commonest,
    exactly,
    full_house,
    two_pairs,
)
from scorekeeper.games.sheets.rules import UPPER_ROWS, Cells, Sheet, SheetState

SCHOOL_PAR = 3
PARITIES = {"even": (2, 4, 6), "odd": (1, 3, 5)}
HIGH_FACES = (5, 6)
BONUSES = range(1001)


class Poker(Sheet):
    name = "poker"
    emblem = (2, 2, 2, 5, 5)
    rows = (
        *UPPER_ROWS,
        "pair",
        "two-pairs",
        "three-of-a-kind",
        *STRAIGHTS,
        *PARITIES,
        "full-house",
        "four-of-a-kind",
        "sum",
        "sum",
        "poker",
    )
    signed_rows = UPPER_ROWS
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
    )
    presets: ClassVar[Mapping[str, Options]] = {"school-first": {"school-first": True, "school-bonus": 50}}

    @property
    def announces(self) -> bool:
        return bool(self.options["announce"])

    @property
    def rethrows_kept(self) -> bool:
        return bool(self.options["rethrow-kept"])

    def score(self, row: str, dice: Dice, first_throw: bool) -> int:
        if row in UPPER_ROWS:
            face = UPPER_ROWS.index(row) + 1
            return (dice.count(face) - SCHOOL_PAR) * face
        points = sum(self._combination(row, dice))
        if row == "poker" and points:
            return points * (3 if first_throw else 2) + self.number("poker-bonus")
        return points * (2 if first_throw else 1)

    def bonus(self, cells: Cells) -> int | None:
        if not _school_done(cells):
            return None
        return self.number("school-bonus") if self.upper_sum(cells) >= 0 else -self.number("school-penalty")

    def ends_at_once(self, row: str, dice: Dice) -> bool:
        may_throw_on = not self.announces or row in UPPER_ROWS or self.options["throw-on"] in ("all", row)
        return not may_throw_on and bool(self._combination(row, dice))

    def cell_for(self, state: SheetState, seat: int, row: str) -> str:
        cell = super().cell_for(state, seat, row)
        if self.options["school-first"] and row not in UPPER_ROWS and not _school_done(state.cells[seat]):
            raise Refusal("school-first", name=state.names[seat])
        return cell

    def keep_for(self, row: str, dice: Dice) -> Dice:
        if row in UPPER_ROWS:
            return _showing(dice, (UPPER_ROWS.index(row) + 1,))
        if row in STRAIGHTS:
            return tuple(face for face in STRAIGHTS[row] if face in dice)
        if row in PARITIES or row == "sum":
            return _showing(dice, PARITIES.get(row, HIGH_FACES))
        first, *others = commonest(dice)
        if row in ALIKE:
            return _showing(dice, (first,))[: ALIKE[row]]
        most = 3 if row == "full-house" else 2
        second = _showing(dice, tuple(others[:1]))[:2] if dice.count(first) > 1 else ()
        if row == "full-house" and len(second) < 2:
            second = ()  # a lone die helps two pairs, but not this
        return self._combination(row, dice) or _showing(dice, (first,))[:most] + second

    def _combination(self, row: str, dice: Dice) -> Dice:
        """The dice that count in a main row; none if it is not made."""
        if row in ALIKE:
            return alike(dice, ALIKE[row])
        if row in STRAIGHTS:
            return exactly(dice, STRAIGHTS[row])
        if row in PARITIES:
            return all_among(dice, PARITIES[row])
        if row == "two-pairs":
            return two_pairs(dice) or (alike(dice, 4) if self.options["four-as-two-pairs"] else ())
        if row == "full-house":
            return full_house(dice) or (alike(dice, 5) if self.options["five-as-full-house"] else ())
        return dice


def _school_done(cells: Cells) -> bool:
    return all(row in cells for row in UPPER_ROWS)


def _showing(dice: Dice, faces: Dice) -> Dice:
    return tuple(face for face in dice if face in faces)
