"""Yatzy: fifteen rows, in which only the dice of a combination count."""

from scorekeeper.games.sheets.definition import Definition
from scorekeeper.games.sheets.house_rules import SHEET_OPTIONS, bonus_options, plain_sheet
from scorekeeper.games.sheets.needs import Anything
from scorekeeper.games.sheets.rows import Pay, Row
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.standard import (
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
)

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
