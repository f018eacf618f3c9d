"""Correcting a cell in place: its dice, its first throw, its score or its row, and nothing is written until Save."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import cast

from scorekeeper.core.correction import Correction, correct, replacing
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import Entries, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Log
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.games.sheets.input.edits import entries_of, in_row, with_final_dice
from scorekeeper.games.sheets.input.first_throw import gain_of, is_first_throw, switched
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetState, SheetTurn


@dataclass(frozen=True, kw_only=True)
class CellCorrection(Reentry):
    """The state of an unsaved correction to one filled cell. If its turn moves to another filled cell, the two swap.

    Its `scratch` holds the turn as half-entered input, so that the same taps that enter a turn can change it.
    """

    turn: SheetTurn
    destination: str
    """The cell that the turn is to fill."""
    every_throw: bool
    """Whether this phone is set to enter each throw of a turn, rather than only the final dice."""
    rewritten: Mapping[SheetTurn, Entries] = field(default_factory=dict)
    """The new entries of the turn, or of the one that it swaps with, where they have been changed."""
    asked: SheetTurn | None = None
    """The turn whose dice or score the user must enter before the correction can be saved, if any."""
    earlier: "CellCorrection | None" = None
    """The correction as it was one tap ago."""

    @staticmethod
    def opened(position: Position, turn: SheetTurn) -> "CellCorrection":
        start = CellCorrection(
            game=position.game,
            turn=turn,
            scratch=position,
            destination=str(turn.cell),
            every_throw=position.every_throw,
        )
        return start._settled()

    @property
    def rules(self) -> Sheet:
        return cast(Sheet, self.game.rules)

    @property
    def is_asking(self) -> bool:
        return self.asked is not None

    @property
    def is_untouched(self) -> bool:
        return self.earlier is None

    @cached_property
    def outcome(self) -> Correction:
        """The corrected game that Save would store, with the later entries that would no longer fit.

        While a moved turn still lacks its score, it holds the unchanged game.
        """
        is_same = self.destination == self.turn.cell and not self.rewritten
        if is_same or any(self._lacks_score(*move) for move in self._moves):
            return Correction(self.game, ())
        return correct(self.game, self._edits_before(len(self.game.entries)))

    @property
    def preview(self) -> SheetState:
        return cast(SheetState, self.outcome.game.state)

    @property
    def number(self) -> int:
        """Which of its player's turns this is, from 1."""
        return cast(SheetState, self.game.state).turns_of(self.turn.seat).index(self.turn) + 1

    @property
    def new_turn(self) -> SheetTurn:
        """The turn that is being corrected, as it would be once the correction is saved."""
        return cast(SheetTurn, self.preview.turns_of(self.turn.seat)[self.number - 1])

    @property
    def cell(self) -> str:
        """The name of the cell to highlight: the one whose score is asked for, or else the one that the turn would
        fill.
        """
        if self.asked is None:
            return str(self.new_turn.cell)
        return self.destination if self.asked == self.turn else str(self.turn.cell)

    def after(self, scratch: Position) -> "CellCorrection":
        asked, turns = self.asked or self.turn, scratch.game.state.turns
        if len(turns) == len(self.scratch.game.state.turns):
            return self if scratch == self.scratch else replace(self, scratch=scratch, asked=asked, earlier=self)
        new, destination = turns[-1], self.destination
        entries, old = entries_of(scratch.game, new), self._entries(asked)
        if new.throws and not scratch.every_throw and sum(isinstance(entry, Throw) for entry in old) > 1:
            entries = with_final_dice(old, new.throws[-1])
        target = self.rules.definition.target_of(new.cell)
        if asked == self.turn and target != self.rules.definition.target_of(destination):
            cells, filled = self.rules.definition.cells_at[target], self.game.state.cells[asked.seat]
            destination = min(cells, key=lambda cell: filled.get(cell, asked) != asked)
        return replace(self, destination=destination, rewritten={**self.rewritten, asked: entries})._following(self)

    def undone(self) -> "CellCorrection | None":
        return self.earlier and self.earlier.in_game(self.game)

    def in_game(self, game: AnyGame) -> "CellCorrection":
        moved = replace(self, game=game)
        _ = moved.outcome  # refuses a correction that no longer fits
        return moved

    def moved_to(self, cell: str) -> "CellCorrection":
        """A copy of the correction in which the turn is moved to this cell."""
        own = {turn: entries for turn, entries in self.rewritten.items() if turn == self.turn}
        return replace(self, destination=cell, rewritten=own)._following(self)

    def first_throw(self) -> "CellCorrection":
        """A copy of the correction that toggles whether the turn counts as made with its first throw."""
        if self.is_asking or not gain_of(self.rules, self.new_turn):
            raise Refusal("key-gone")
        entries = switched(self.rules, self.new_turn, entries_of(self.outcome.game, self.new_turn))
        return replace(self, rewritten={**self.rewritten, self.turn: entries})._following(self)

    def afresh(self) -> "CellCorrection":
        """A copy of the correction that asks the user to enter the whole turn again.

        It asks throw by throw if the turn has dice, and otherwise asks for the score in the turn's row.
        """
        turn = self.new_turn
        draft = None if turn.throws else Draft(turn.seat, row=self._target, first_throw=is_first_throw(turn))
        scratch = replace(self._before(self.turn, draft), every_throw=bool(turn.throws))
        return replace(self, scratch=scratch, asked=self.turn, earlier=self)

    @property
    def _target(self) -> str:
        return self.rules.definition.target_of(self.destination)

    @property
    def _moves(self) -> list[tuple[SheetTurn, str]]:
        """The turn and any that it swaps with, in the order of play, each with its new row and column."""
        other = self.game.state.cells[self.turn.seat].get(self.destination, self.turn)
        moves = {other: self.rules.definition.target_of(str(self.turn.cell)), self.turn: self._target}
        return sorted(moves.items(), key=lambda move: move[0].indexes)

    def _entries(self, turn: SheetTurn) -> Entries:
        return self.rewritten.get(turn) or entries_of(self.game, turn)

    def _lacks_score(self, turn: SheetTurn, target: str) -> bool:
        """Whether the turn's score in its new row must be asked for, since its real dice are not known.

        Five alike in the log may only stand for a score that was tapped.
        """
        row_at, first = self.rules.definition.row_at, self._entries(turn)[0]
        if isinstance(first, Points):
            return row_at[str(first.row)].name != row_at[target].name
        if turn in self.rewritten or row_at[target].name == turn.row:
            return row_at[target].is_free
        return row_at[target].is_free or turn.throws == (self.rules.dice_behind(str(turn.row), turn.points),)

    def _edits_before(self, end: int) -> dict[int, Entries]:
        edits: dict[int, Entries] = {}
        for turn, target in self._moves:
            if turn.indexes[0] < end:
                edits.update(replacing(turn, in_row(self.game, turn, self._entries(turn), target)))
        return edits

    def _before(self, turn: SheetTurn, draft: Draft | None) -> Position:
        """The input state just before this turn, with the edits to earlier turns applied and `draft` half entered."""
        then = self.game.before(turn.indexes[0])
        if edits := self._edits_before(turn.indexes[0]):
            then = correct(then, edits).game
        return Position(then, Log(then.entries), draft)

    def _following(self, earlier: "CellCorrection") -> "CellCorrection":
        try:
            return replace(self, earlier=earlier)._settled()
        except Refusal as refusal:
            # The usual message advises something impossible here.
            ended = refusal.code == "ended-at-once"
            raise Refusal("moved-ended-at-once", **refusal.facts) if ended else refusal from None

    def _settled(self) -> "CellCorrection":
        """A copy of the correction that asks for the first missing score or, if none is missing, can be saved."""
        for turn, target in self._moves:
            if self._lacks_score(turn, target):
                scratch = self._before(turn, Draft(turn.seat, row=target, first_throw=is_first_throw(turn)))
                self.rules.cell_for(scratch.game.state, turn.seat, target)  # refuses a row that was not open
                return replace(self, scratch=scratch, asked=turn)
        new = self.new_turn
        draft = Draft(new.seat, new.throws[-1] if new.throws else (), self._target, first_throw=is_first_throw(new))
        return replace(self, scratch=self._before(self.turn, draft), asked=None)
