"""Generala: eleven rows, and five alike on the first throw win on the spot."""

from dataclasses import replace

from scorekeeper.core.options import Option
from scorekeeper.games.sheets.rules.definition import Definition
from scorekeeper.games.sheets.rules.house_rules import SHEET_OPTIONS, bonus_options, plain_sheet
from scorekeeper.games.sheets.rules.needs import Either, Has
from scorekeeper.games.sheets.rules.rows import (
    FIVE_ALIKE,
    FOUR_ALIKE,
    FULL_HOUSE,
    ONE_TO_FIVE,
    TWO_TO_SIX,
    Pay,
    Raise,
    Row,
)
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetState, SheetTurn

_SERVED = Raise(points=5)
_LOWER = (
    Row("straight", Either((ONE_TO_FIVE, TWO_TO_SIX, Has((1, 3, 4, 5, 6)))), Pay(20), _SERVED),
    Row("full-house", FULL_HOUSE, Pay(30), _SERVED),
    Row("four-of-a-kind", FOUR_ALIKE, Pay(40), _SERVED),
    Row("generala", FIVE_ALIKE, Pay(50)),
    Row("double-generala", FIVE_ALIKE, Pay(100), once="generala"),
)


class Generala(Sheet):
    name = "generala"
    emblem = (1, 3, 4, 5, 6)
    known_options = (Option("served-wins", True), *bonus_options(reward=0, goal=63), *SHEET_OPTIONS)

    @property
    def rows_with_rules(self) -> dict[str, str]:
        return {"generala": "served"} if self.options["served-wins"] else {}

    def define(self) -> Definition:
        return plain_sheet(5, _LOWER, self.number("upper-bonus"), self.number("upper-goal"))

    def wins_outright(self, turn: SheetTurn) -> bool:
        is_made = len(set(turn.throws[0])) == 1 if turn.throws else turn.points > 0
        is_served = turn.throws_made == 1 and is_made
        return bool(self.options["served-wins"]) and turn.row == "generala" and is_served

    def rank(self, state: SheetState, seat: int) -> tuple[int, ...]:
        return any(map(self.wins_outright, state.cells[seat].values())), state.totals[seat]

    def _write(self, state: SheetState, turn: SheetTurn) -> SheetState:
        if not self.wins_outright(turn):
            return super()._write(state, turn)
        return replace(super()._write(state, replace(turn, first_throw=True)), finished=True)
