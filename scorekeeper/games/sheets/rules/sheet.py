"""The course of a sheet game: a player throws, picks a row and fills a cell, until every sheet is full."""

from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from scorekeeper.core.entries import Adjust, Amendment, Choose, Entries, Hold, Keep, Move, Points, Throw
from scorekeeper.core.names import plain_name
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import TurnOrder
from scorekeeper.core.state import with_item
from scorekeeper.games.sheets import FAMILY
from scorekeeper.games.sheets.rules.filling import Filling
from scorekeeper.games.sheets.rules.rows import raised_scores
from scorekeeper.games.sheets.rules.state import SheetState, SheetTurn, Throwing
from scorekeeper.games.sheets.rules.sums import sheet_total


class Sheet(Filling):
    """The base class for the rules of score-sheet games.

    A game implements `define`, and overrides its special rules.
    """

    family = FAMILY
    takes: ClassVar[tuple[type[Move | Amendment], ...]] = (Throw, Keep, Choose, Hold, Points, Adjust)
    turn_order = TurnOrder.FREE

    @property
    def announces(self) -> bool:
        """Whether the row is named after the first throw, not after the last."""
        return False

    @property
    def rethrows_kept(self) -> bool:
        """Whether a die that was kept may be thrown again later in the turn."""
        return True

    @cached_property
    def throwing(self) -> Throwing:
        return Throwing(self.definition.dice, self.definition.most_throws, self.announces, self.rethrows_kept)

    def closing(self, state: SheetState, target: str) -> Entries:
        """The entries that end the open turn in this row, with no further throw."""
        assert state.open is not None
        seat = state.open.seat
        if state.open.row is not None:
            return (Hold(seat),)
        choice = Choose(seat, target)
        return (choice, Hold(seat)) if self.apply(state, choice).open else (choice,)

    def whole_turn(self, state: SheetState, throws: Entries, target: str) -> Entries:
        """These throws and keeps as a complete turn, with the row chosen at the point where the rules want it."""
        entries: Entries = ()
        for entry in throws:
            step = (entry, Choose(entry.seat, target)) if self.announces and not entries else (entry,)
            if entries and not state.open:
                raise Refusal("ended-at-once", row=self.definition.row_at[target].name)
            for part in step:
                state = self.apply(state, part)
            entries += step
        return entries + self.closing(state, target) if state.open else entries

    def wins_outright(self, turn: SheetTurn) -> bool:
        """Whether this turn ended the game and won it, whatever the totals."""
        return False

    def owing(self, state: SheetState) -> set[int]:
        """The indexes of the players whose turn was skipped, as can happen when turns are entered out of order.

        A player was skipped if someone later in the order is a turn ahead of them, or someone earlier is two ahead.
        """
        filled = {seat: len(state.cells[seat]) for seat in state.playing}
        return {
            seat
            for seat, count in filled.items()
            if any(more > count + (other < seat) for other, more in filled.items())
        }

    def to_move(self, state: SheetState) -> tuple[int, ...]:
        return (state.open.seat if state.open else min(state.playing, key=lambda seat: len(state.cells[seat])),)

    def open_turn(self, state: SheetState, seat: int) -> SheetTurn | None:
        return state.open if state.open and state.open.seat == seat else None

    def progress(self, state: SheetState) -> tuple[int, int | None]:
        turns = len(self.definition.cells)
        return min(1 + min(len(state.cells[seat]) for seat in state.playing), turns), turns

    def facts(self, state: SheetState, seat: int) -> dict[str, object]:
        cells = state.cells[seat]
        points = {plain_name(cell): cells[cell].points for cell in self.cell_rows if cell in cells}
        return {
            "cells": points,
            "bonus": self.bonus(cells),
            **({"extra": self.extras(state, seat)} if self.has_extras else {}),
        }

    def _start(self, names: tuple[str, ...]) -> SheetState:
        return SheetState(names=names, totals=(0,) * len(names), cells=({},) * len(names))

    def _move(self, state: SheetState, move: Move) -> SheetState:
        name = state.names[move.seat]
        if state.open and state.open.seat != move.seat:
            raise Refusal("turn-open", name=name, mover=state.names[state.open.seat])
        if self.is_full(state.cells[move.seat]):
            raise Refusal("sheet-full", name=name)
        turn = state.open or SheetTurn(seat=move.seat)
        turn = replace(turn, indexes=(*turn.indexes, state.entry_count))
        if isinstance(move, Points):
            return self._enter_points(state, turn, move)
        if isinstance(move, Throw):
            self._check_a_row_takes_dice(state, move.seat)
            turn = self.throwing.throw(turn, move)
            return self._fill(state, turn) if turn.row and self.throwing.is_over(turn) else replace(state, open=turn)
        if not turn.throws:
            raise Refusal("throw-first", name=name)
        if len(turn.kept) == len(turn.throws):
            raise Refusal("throw-after-keep", count=self.definition.dice - len(turn.kept[-1] or ()))
        if isinstance(move, Keep):
            return replace(state, open=self.throwing.keep(turn, move.dice))
        if isinstance(move, Choose):
            return self._choose(state, turn, move.row)
        if turn.row is None:
            raise Refusal("no-row")
        return self._fill(state, turn)

    def _check_a_row_takes_dice(self, state: SheetState, seat: int) -> None:
        """Refuses a throw if only rows without dice are open, since nothing could end that turn."""
        if (free := self.definition.free_rows) and free.issuperset(rows := self.open_rows(state, seat)):
            raise Refusal("points-only", row=rows[0])

    def _choose(self, state: SheetState, turn: SheetTurn, target: str) -> SheetState:
        if turn.row is not None:
            raise Refusal("already-announced", row=turn.row)
        cell = self.definition.cells[self.cell_for(state, turn.seat, target)]
        if cell.row in self.definition.free_rows:
            raise Refusal("points-only", row=cell.row)
        if turn.late and self.always_ends_at_once(target):
            raise Refusal("ended-at-once", row=cell.row)
        turn = replace(turn, row=cell.row, column=cell.column)
        may_throw_on = self.announces and not self.throwing.is_over(turn)
        if may_throw_on and (turn.late or not self.ends_at_once(target, turn.throws[0])):
            return replace(state, open=turn)
        return self._fill(state, turn)

    def _enter_points(self, state: SheetState, turn: SheetTurn, move: Points) -> SheetState:
        if turn.throws:
            raise Refusal("turn-begun", name=state.names[turn.seat])
        if move.row is None:
            raise Refusal("no-row")
        name = self.cell_for(state, turn.seat, move.row)
        cell = self.definition.cells[name]
        cells = state.cells[turn.seat]
        if move.first_throw:
            if not (possible := self.first_throw_points_on(cells, move.row)):
                raise Refusal("points-only", row=cell.row)
            if move.points not in possible:
                raise Refusal("impossible-first-throw", row=cell.row, points=move.points, scores=possible)
            raised = raised_scores(self.definition.row_at[move.row], self.definition.dice)
            turn = replace(turn, unseen_first=True, first_throw=move.points in raised)
        elif move.points not in (possible := self.possible_points_on(cells, move.row)):
            if cell.row in self.definition.free_rows:
                raise Refusal("free-row-range", row=cell.row, most=possible[-1])
            raise Refusal("impossible-score", row=cell.row, points=move.points, scores=possible)
        return self._write(state, replace(turn, row=cell.row, column=cell.column, cell=name, points=move.points))

    def _fill(self, state: SheetState, turn: SheetTurn) -> SheetState:
        assert turn.row is not None
        cells, dice, target = state.cells[turn.seat], turn.throws[-1], self.definition.target(turn.row, turn.column)
        usual = self.score_on(cells, target, dice, first_throw=False)
        points = self.score_on(cells, target, dice, first_throw=True) if turn.throws_made == 1 else usual
        cell, joker = self.cell_for(state, turn.seat, target), self.joker(cells, dice)
        extra = joker.extra * self.definition.cells[cell].multiplier if joker else 0
        return self._write(state, replace(turn, cell=cell, points=points, first_throw=points != usual, extra=extra))

    def _write(self, state: SheetState, turn: SheetTurn) -> SheetState:
        assert turn.cell is not None
        cells = {**state.cells[turn.seat], turn.cell: turn}
        state = replace(state, cells=with_item(state.cells, turn.seat, cells), turns=(*state.turns, turn), open=None)
        return self._finish_if_full(self._added_up(state, turn.seat))

    def _added_up(self, state: SheetState, seat: int) -> SheetState:
        total = sheet_total(self.definition, state.cells[seat]) + self.ticked(state, seat) + state.adjusted(seat)
        return replace(state, totals=with_item(state.totals, seat, total))

    def _finish_if_full(self, state: SheetState) -> SheetState:
        full = all(self.is_full(state.cells[seat]) for seat in state.playing)
        return replace(state, finished=True) if full else state

    def _drop_open_turns(self, state: SheetState) -> SheetState:
        return replace(state, open=None)

    def _after_leave(self, state: SheetState, seat: int) -> SheetState:
        return self._finish_if_full(replace(state, open=None) if self.open_turn(state, seat) else state)

    def _after_join(self, state: SheetState, seat: int) -> SheetState:
        return state if seat < len(state.cells) else replace(state, cells=(*state.cells, {}))
