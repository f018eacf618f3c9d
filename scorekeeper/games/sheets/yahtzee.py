"""Yahtzee: thirteen rows, and five alike as a joker once their own row is filled."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

from scorekeeper.core.dice import FACES, Dice, all_throws
from scorekeeper.core.entries import Amendment
from scorekeeper.core.options import Option, Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.sheets.rules.definition import Definition
from scorekeeper.games.sheets.rules.filling import Joker
from scorekeeper.games.sheets.rules.house_rules import SHEET_OPTIONS, bonus_options, plain_sheet
from scorekeeper.games.sheets.rules.needs import Anything, InARow
from scorekeeper.games.sheets.rules.rows import (
    ALL_DICE,
    FACE_ROWS,
    FIVE_ALIKE,
    FOUR_ALIKE,
    FULL_HOUSE,
    THREE_ALIKE,
    Pay,
    Row,
    score,
)
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import Cells, Extras, SheetState

_LOWER = (
    Row("three-of-a-kind", THREE_ALIKE, ALL_DICE),
    Row("four-of-a-kind", FOUR_ALIKE, ALL_DICE),
    Row("full-house", FULL_HOUSE, Pay(25)),
    Row("small-straight", InARow(4), Pay(30)),
    Row("large-straight", InARow(5), Pay(40)),
    Row("yahtzee", FIVE_ALIKE, Pay(50)),
    Row("chance", Anything(), ALL_DICE),
)
_MADE_BY_A_JOKER = ("full-house", "small-straight", "large-straight")
_ROW_OF_FACE = {face: row for row, face in FACE_ROWS.items()}


class Yahtzee(Sheet):
    name = "yahtzee"
    emblem = (6, 6, 6, 6, 6)
    known_options = (
        Option("joker", "forced", ("forced", "free", "none")),
        Option("extra-yahtzee", 100, range(1001), common=(0, 50, 100)),
        *bonus_options(reward=35, goal=63),
        *SHEET_OPTIONS,
    )
    presets: ClassVar[Mapping[str, Options]] = {"triple-yahtzee": {"columns": 3, "multiply": True}}
    named_presets = ("triple-yahtzee",)
    other_names = ("kniffel",)
    takes = (*Sheet.takes, Extras)

    @property
    def has_extras(self) -> bool:
        return "yahtzee" in self.rows

    @property
    def most_extras(self) -> int:
        others = sum(cell.multiplier for cell in self.definition.cells.values() if cell.row != "yahtzee")
        return self.number("extra-yahtzee") * others if self.has_extras else 0

    @property
    def rows_with_rules(self) -> dict[str, str]:
        has_joker = self.has_extras and self.options["joker"] != "none"
        tied = dict.fromkeys(_MADE_BY_A_JOKER, "joker") if has_joker else {}
        return {**tied, "yahtzee": "yahtzee"} if has_joker or self.number("extra-yahtzee") else tied

    def define(self) -> Definition:
        return plain_sheet(5, _LOWER, self.number("upper-bonus"), self.number("upper-goal"))

    def joker(self, cells: Cells, dice: Dice) -> Joker | None:
        definition = self.definition
        if len(dice) != definition.dice or len(set(dice)) > 1 or not (yahtzees := self._yahtzee_scores(cells)):
            return None
        own, kind = _ROW_OF_FACE[dice[0]], self.options["joker"]
        extra = self.number("extra-yahtzee") if all(yahtzees) else 0
        open_rows = dict.fromkeys(row for cell, row in self.cell_rows.items() if definition.is_open(cells, cell))
        rows = tuple(row for row in open_rows if row not in definition.free_rows)
        if kind == "forced":
            if own in rows:
                return Joker("own-row", own, (own,), (), extra)
            lower = tuple(row for row in rows if row not in definition.upper_rows)
            return Joker("lower-row" if lower else "upper-row", own, lower or rows, _MADE_BY_A_JOKER, extra)
        if kind == "free" and own not in rows:
            return Joker("any-row", own, rows, _MADE_BY_A_JOKER, extra)
        return Joker("plain", own, rows, (), extra)

    def dice_behind(self, target: str, points: int) -> Dice:
        definition = self.definition
        return _scores_only_for_all_alike(definition.row_at[target], definition.dice).get(points, ())

    def _scores_in(self, row: Row) -> tuple[int, ...]:
        faces = FACES if self.rows_with_rules.get(row.name) == "joker" else ()
        jokers = (score(row, (face,) * 5, first, as_made=True) for face in faces for first in (False, True))
        return (*super()._scores_in(row), *jokers)

    def _yahtzee_scores(self, cells: Cells) -> list[int]:
        """The score in the Yahtzee row of each column. Empty until it is filled in all of them."""
        names = self.definition.cells_at.get("yahtzee", ())
        return [cells[name].points for name in names] if all(name in cells for name in names) else []

    def _amend(self, state: SheetState, amendment: Amendment) -> SheetState:
        if amendment.points:
            self._check_extras(state, amendment.seat, amendment.points)
        return self._added_up(replace(state, ticks=(*state.ticks, amendment)), amendment.seat)

    def _check_extras(self, state: SheetState, seat: int, points: int) -> None:
        each, cells, name = self.number("extra-yahtzee"), state.cells[seat], state.names[seat]
        if not self.most_extras:
            raise Refusal("extras-off")
        if points < 0 or points % each:
            raise Refusal("extras-step", each=each, points=points)
        written = [cells[cell].points for cell in self.definition.cells_at["yahtzee"] if cell in cells]
        if not (all(written) and self._yahtzee_scores(cells)):
            if len(self.definition.columns) == 1 and self.possible_points("yahtzee") == (0, 50):
                raise Refusal("extras-need-yahtzee", name=name)
            raise Refusal("extras-need-every-column" if all(written) else "extras-after-zero", name=name)
        if self.extras(state, seat) + points > self.most_extras:
            raise Refusal("too-many-extras", most=self.most_extras)


@lru_cache(maxsize=64)
def _scores_only_for_all_alike(row: Row, dice_count: int) -> dict[int, Dice]:
    """Maps each score in the row that only one hand can give, and that one all alike, to that hand.

    For example, 30 in Sixes must be five sixes.
    """
    hands: dict[int, set[Dice]] = {}
    for dice in all_throws(dice_count):
        for first_throw in (False, True):
            hands.setdefault(score(row, dice, first_throw), set()).add(dice)
    alike = {score(row, (face,) * dice_count, False): (face,) * dice_count for face in FACES}
    return {points: dice for points, dice in alike.items() if hands[points] == {dice}}
