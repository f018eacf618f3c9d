"""What sheet games share: five dice, up to three throws, and a row filled each turn."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from scorekeeper.core.dice import Dice, all_throws, check_count, contains, digits
from scorekeeper.core.entries import Amendment, Choose, Entries, Extras, Hold, Keep, Move, Points, Throw
from scorekeeper.core.refusal import Refusal, nearest
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.core.state import State, Turn, with_item
from scorekeeper.games.sheets.family import SheetFamily

DICE = 5
THROWS = 3
UPPER_ROWS = ("ones", "twos", "threes", "fours", "fives", "sixes")


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetTurn(Turn):
    row: str | None = None
    cell: str | None = None
    kept: tuple[Dice | None, ...] = ()
    """The dice kept after each throw, None where they were not recorded."""
    extra: int = 0
    """Earned beside the cell, as by a second Yahtzee."""
    late: bool = False
    """Earlier throws went unrecorded."""
    first_throw: bool = False
    """The score was raised for being made at once."""

    @property
    def throws_made(self) -> int:
        return len(self.throws) + self.late


Cells = Mapping[str, SheetTurn]
"""One player's filled cells."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SheetState(State):
    turns: tuple[SheetTurn, ...] = ()
    cells: tuple[Cells, ...]
    open: SheetTurn | None = None
    ticks: tuple[Extras, ...] = ()
    """The extras that were entered without their dice."""


@dataclass(frozen=True, slots=True)
class Joker:
    """Dice that a player's filled rows give special terms."""

    reason: str
    own_row: str
    rows: tuple[str, ...]
    """The only rows that they may fill."""
    made: Mapping[str, int]
    """Rows that count as made, with their points."""
    extra: int


class Sheet(Ruleset[SheetState]):
    family = SheetFamily()
    takes: ClassVar[tuple[type[Move | Amendment], ...]] = (Throw, Keep, Choose, Hold, Points)
    any_order = True
    rows: ClassVar[tuple[str, ...]]
    """From top to bottom. A row that stands twice has two cells."""
    signed_rows: ClassVar[tuple[str, ...]] = ()
    has_extras: ClassVar[bool] = False

    @abstractmethod
    def score(self, row: str, dice: Dice, first_throw: bool) -> int: ...

    @abstractmethod
    def bonus(self, cells: Cells) -> int | None:
        """What the upper rows earn, or None until that is settled."""

    def keep_for(self, row: str, dice: Dice) -> Dice:
        """The dice that a player who has announced this row would most likely keep."""
        return ()

    def joker(self, cells: Cells, dice: Dice) -> Joker | None:
        return None

    def score_on(self, cells: Cells, row: str, dice: Dice, first_throw: bool) -> int:
        """What the dice score on this player's sheet. Raises a `Refusal` if a joker may not go there."""
        joker = self.joker(cells, dice)
        if joker and row not in joker.rows:
            raise Refusal("joker-own-row" if joker.own_row in joker.rows else "joker-lower-row", row=joker.own_row)
        return joker.made[row] if joker and row in joker.made else self.score(row, dice, first_throw)

    def extras(self, state: SheetState, seat: int) -> int:
        return sum(turn.extra for turn in state.cells[seat].values()) + self.ticked(state, seat)

    def ticked(self, state: SheetState, seat: int) -> int:
        return sum(tick.points for tick in state.ticks if tick.seat == seat)

    def dice_behind(self, row: str, points: int) -> Dice:
        """The only dice that give this score, where they may earn more than the score tells. Otherwise none."""
        return ()

    @property
    def announces(self) -> bool:
        return False

    @property
    def rethrows_kept(self) -> bool:
        return True

    def ends_at_once(self, row: str, dice: Dice) -> bool:
        """Whether this first throw ends a turn announced for the row."""
        return False

    def always_ends_at_once(self, row: str) -> bool:
        return all(self.ends_at_once(row, dice) for dice in all_throws(DICE))

    @cached_property
    def cell_rows(self) -> Mapping[str, str]:
        """Each cell's name and its row, from top to bottom."""
        seen: Counter[str] = Counter()
        cell_rows = {}
        for row in self.rows:
            seen[row] += 1
            cell_rows[f"{row}-{seen[row]}" if self.rows.count(row) > 1 else row] = row
        return cell_rows

    def cell_for(self, state: SheetState, seat: int, row: str) -> str:
        """The cell that the row would fill. Raises a `Refusal` if the player can't take it now."""
        if row not in self.rows:
            raise Refusal("unknown-row", word=row, hint=nearest(row, self.rows))
        for cell, cell_row in self.cell_rows.items():
            if cell_row == row and cell not in state.cells[seat]:
                return cell
        raise Refusal("row-taken", name=state.names[seat], row=row)

    def open_rows(self, state: SheetState, seat: int) -> list[str]:
        rows = []
        for row in dict.fromkeys(self.rows):
            try:
                self.cell_for(state, seat, row)
            except Refusal:
                continue
            rows.append(row)
        return rows

    def possible_points(self, row: str) -> tuple[int, ...]:
        """Every score that some dice give the row."""
        if row not in self._possible_points:
            throws = (True,) if self.always_ends_at_once(row) else (True, False)
            scores = {self.score(row, dice, first) for dice in all_throws(DICE) for first in throws}
            self._possible_points[row] = tuple(sorted(scores))
        return self._possible_points[row]

    @cached_property
    def _possible_points(self) -> dict[str, tuple[int, ...]]:
        return {}

    def upper_sum(self, cells: Cells) -> int:
        return sum(cells[row].points for row in UPPER_ROWS if row in cells)

    def locked_dice(self, turn: SheetTurn) -> Dice:
        """Dice that must stay on the table for the next throw."""
        return () if self.rethrows_kept or len(turn.throws) < 2 else turn.kept[0] or ()

    def closing(self, state: SheetState, row: str) -> Entries:
        """The entries that end the open turn in this row, with no further throw."""
        assert state.open is not None
        seat = state.open.seat
        if state.open.row is not None:
            return (Hold(seat),)
        choice = Choose(seat, row)
        return (choice, Hold(seat)) if self.apply(state, choice).open else (choice,)

    def whole_turn(self, state: SheetState, throws: Entries, row: str) -> Entries:
        """A turn of these throws and keeps in this row, announced in its place if the rules want that."""
        entries: Entries = ()
        for entry in throws:
            step = (entry, Choose(entry.seat, row)) if self.announces and not entries else (entry,)
            if entries and not state.open:
                raise Refusal("ended-at-once", row=row)
            for part in step:
                state = self.apply(state, part)
            entries += step
        return entries + self.closing(state, row) if state.open else entries

    def owing(self, state: SheetState) -> set[int]:
        """Those whom the table has skipped: a later seat has played more turns, or anyone two more."""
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
        return min(1 + min(len(state.cells[seat]) for seat in state.playing), len(self.rows)), len(self.rows)

    def facts(self, state: SheetState, seat: int) -> dict[str, object]:
        cells = state.cells[seat]
        points = {cell: cells[cell].points for cell in self.cell_rows if cell in cells}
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
        if len(state.cells[move.seat]) == len(self.rows):
            raise Refusal("sheet-full", name=name)
        turn = state.open or SheetTurn(seat=move.seat)
        turn = replace(turn, indexes=(*turn.indexes, state.entry_count))
        if isinstance(move, Points):
            return self._enter_points(state, turn, move)
        if isinstance(move, Throw):
            turn = self._throw(turn, move)
            return self._fill(state, turn) if turn.row and turn.throws_made == THROWS else replace(state, open=turn)
        if not turn.throws:
            raise Refusal("throw-first", name=name)
        if len(turn.kept) == len(turn.throws):
            raise Refusal("throw-after-keep", count=DICE - len(turn.kept[-1] or ()))
        if isinstance(move, Keep):
            return replace(state, open=self._keep(turn, move.dice))
        if isinstance(move, Choose):
            return self._choose(state, turn, move.row)
        if turn.row is None:
            raise Refusal("no-row")
        return self._fill(state, turn)

    def _check_may_throw_on(self, turn: SheetTurn) -> None:
        if turn.throws_made == THROWS:
            raise Refusal("too-many-throws")
        if self.announces and turn.row is None:
            raise Refusal("announce-first")

    def _throw(self, turn: SheetTurn, throw: Throw) -> SheetTurn:
        if not turn.throws:
            check_count(throw.dice, DICE)
            return replace(turn, throws=(throw.dice,), late=throw.late)
        if throw.late:
            raise Refusal("late-mark")
        self._check_may_throw_on(turn)
        kept = turn.kept if len(turn.kept) == len(turn.throws) else (*turn.kept, None)
        on_table = kept[-1] or ()
        check_count(throw.dice, DICE - len(on_table))
        dice = on_table + throw.dice
        self._check_locked(turn, dice)
        return replace(turn, throws=(*turn.throws, dice), kept=kept)

    def _keep(self, turn: SheetTurn, dice: Dice) -> SheetTurn:
        self._check_may_throw_on(turn)
        if not contains(turn.throws[-1], dice):
            raise Refusal("keep-not-thrown", kept=digits(dice), thrown=digits(turn.throws[-1]))
        if len(dice) == DICE:
            raise Refusal("keep-all")
        self._check_locked(turn, dice)
        return replace(turn, kept=(*turn.kept, dice))

    def _check_locked(self, turn: SheetTurn, dice: Dice) -> None:
        if not contains(dice, self.locked_dice(turn)):
            raise Refusal("stay-kept", kept=digits(self.locked_dice(turn)))

    def _choose(self, state: SheetState, turn: SheetTurn, row: str) -> SheetState:
        if turn.row is not None:
            raise Refusal("already-announced", row=turn.row)
        self.cell_for(state, turn.seat, row)
        if turn.late and self.always_ends_at_once(row):
            raise Refusal("ended-at-once", row=row)
        turn = replace(turn, row=row)
        if self.announces and (turn.late or not self.ends_at_once(row, turn.throws[0])):
            return replace(state, open=turn)
        return self._fill(state, turn)

    def _enter_points(self, state: SheetState, turn: SheetTurn, move: Points) -> SheetState:
        if turn.throws:
            raise Refusal("turn-begun", name=state.names[turn.seat])
        if move.row is None:
            raise Refusal("no-row")
        cell = self.cell_for(state, turn.seat, move.row)
        if move.points not in (possible := self.possible_points(move.row)):
            raise Refusal("impossible-score", row=move.row, points=move.points, scores=possible)
        return self._write(state, replace(turn, row=move.row, cell=cell, points=move.points))

    def _fill(self, state: SheetState, turn: SheetTurn) -> SheetState:
        assert turn.row is not None
        cells, dice = state.cells[turn.seat], turn.throws[-1]
        points = self.score_on(cells, turn.row, dice, first_throw=turn.throws_made == 1)
        raised = points != self.score_on(cells, turn.row, dice, first_throw=False)
        cell, joker = self.cell_for(state, turn.seat, turn.row), self.joker(cells, dice)
        turn = replace(turn, cell=cell, points=points, first_throw=raised, extra=joker.extra if joker else 0)
        return self._write(state, turn)

    def _write(self, state: SheetState, turn: SheetTurn) -> SheetState:
        assert turn.cell is not None
        cells = {**state.cells[turn.seat], turn.cell: turn}
        state = replace(state, cells=with_item(state.cells, turn.seat, cells), turns=(*state.turns, turn), open=None)
        return self._finish_if_full(self._added_up(state, turn.seat))

    def _added_up(self, state: SheetState, seat: int) -> SheetState:
        cells = state.cells[seat]
        total = sum(turn.points for turn in cells.values()) + (self.bonus(cells) or 0) + self.extras(state, seat)
        return replace(state, totals=with_item(state.totals, seat, total))

    def _finish_if_full(self, state: SheetState) -> SheetState:
        full = all(len(state.cells[seat]) == len(self.rows) for seat in state.playing)
        return replace(state, finished=True) if full else state

    def _drop_open_turns(self, state: SheetState) -> SheetState:
        return replace(state, open=None)

    def _after_leave(self, state: SheetState, seat: int) -> SheetState:
        return self._finish_if_full(replace(state, open=None) if self.open_turn(state, seat) else state)

    def _after_join(self, state: SheetState, seat: int) -> SheetState:
        return state if seat < len(state.cells) else replace(state, cells=(*state.cells, {}))
