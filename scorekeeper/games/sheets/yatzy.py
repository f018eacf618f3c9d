"""Yatzy and Maxi Yatzy, in which only the dice of a combination count."""

from scorekeeper.core.options import Option
from scorekeeper.games.sheets.rules.definition import Definition
from scorekeeper.games.sheets.rules.house_rules import SHEET_OPTIONS, bonus_options, plain_sheet
from scorekeeper.games.sheets.rules.needs import Anything, Groups, Has
from scorekeeper.games.sheets.rules.rows import (
    ALL_DICE,
    COUNTED_DICE,
    FIVE_ALIKE,
    FOUR_ALIKE,
    FULL_HOUSE,
    ONE_TO_FIVE,
    PAIR,
    THREE_ALIKE,
    TWO_PAIRS,
    TWO_TO_SIX,
    Pay,
    Row,
)
from scorekeeper.games.sheets.rules.sheet import Sheet

_LOWER = (
    Row("pair", PAIR, COUNTED_DICE),
    Row("two-pairs", TWO_PAIRS, COUNTED_DICE),
    Row("three-of-a-kind", THREE_ALIKE, COUNTED_DICE),
    Row("four-of-a-kind", FOUR_ALIKE, COUNTED_DICE),
    Row("small-straight", ONE_TO_FIVE, COUNTED_DICE),
    Row("large-straight", TWO_TO_SIX, COUNTED_DICE),
    Row("full-house", FULL_HOUSE, COUNTED_DICE),
    Row("chance", Anything(), ALL_DICE),
    Row("yatzy", FIVE_ALIKE, Pay(50)),
)


class Yatzy(Sheet):
    name = "yatzy"
    emblem = (2, 3, 4, 5, 6)
    known_options = (*bonus_options(reward=50, goal=63), *SHEET_OPTIONS)

    def define(self) -> Definition:
        return plain_sheet(5, _LOWER, self.number("upper-bonus"), self.number("upper-goal"))


_MAXI_LOWER = (
    Row("pair", PAIR, COUNTED_DICE),
    Row("two-pairs", TWO_PAIRS, COUNTED_DICE),
    Row("three-pairs", Groups((2, 2, 2)), COUNTED_DICE),
    Row("three-of-a-kind", THREE_ALIKE, COUNTED_DICE),
    Row("four-of-a-kind", FOUR_ALIKE, COUNTED_DICE),
    Row("five-of-a-kind", FIVE_ALIKE, COUNTED_DICE),
    Row("small-straight", ONE_TO_FIVE, COUNTED_DICE),
    Row("large-straight", TWO_TO_SIX, COUNTED_DICE),
    Row("full-straight", Has((1, 2, 3, 4, 5, 6)), COUNTED_DICE),
    Row("full-house", FULL_HOUSE, COUNTED_DICE),
    Row("villa", Groups((3, 3)), COUNTED_DICE),
    Row("tower", Groups((4, 2)), COUNTED_DICE),
    Row("chance", Anything(), ALL_DICE),
    Row("maxi-yatzy", Groups((6,)), Pay(100)),
)


class MaxiYatzy(Sheet):
    name = "maxi-yatzy"
    emblem = (4, 4, 4, 6, 6, 6)
    known_options = (Option("save-throws", True), *bonus_options(reward=100, goal=84), *SHEET_OPTIONS)

    @property
    def most_throws(self) -> int | None:
        return None if self.options["save-throws"] else super().most_throws

    def define(self) -> Definition:
        return plain_sheet(6, _MAXI_LOWER, self.number("upper-bonus"), self.number("upper-goal"))
