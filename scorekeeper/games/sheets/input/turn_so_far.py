"""How far the turn that is being entered has got, and what is open to it. `pad.py` adds the taps."""

from enum import Enum, auto
from functools import cached_property
from typing import cast

from scorekeeper.core.dice import FACES, Dice, indexes_of
from scorekeeper.core.entries import Entries, Throw
from scorekeeper.family.input.pad import Pad
from scorekeeper.games.sheets.input.choices import (
    RowChoice,
    columnless_choice,
    final_dice_choices,
    open_turn_choice,
    proposed_keep,
)
from scorekeeper.games.sheets.rules.filling import Joker
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetState, SheetTurn
from scorekeeper.games.sheets.rules.sums import has_columns

MOST_SCORE_KEYS = 42
"""A row with more possible scores than this has its score typed."""


class Phase(Enum):
    """What a sheet turn needs next."""

    FACES = auto()
    """The turn's first dice are due, or its points once a row is tapped."""
    PICK = auto()
    """The dice are final, and the row is due."""
    ANNOUNCE = auto()
    """The first throw is in, and the player must name the row that they are playing for."""
    RETHROW = auto()
    """The player may keep some dice and throw the others again."""


class TurnSoFar(Pad[SheetState]):
    """The half of the sheet's pad that reads the current turn: its phase, its dice and its choices."""

    @property
    def rules(self) -> Sheet:
        return cast(Sheet, self.game.rules)

    @property
    def dice_count(self) -> int:
        return self.rules.definition.dice

    @property
    def turn(self) -> SheetTurn | None:
        return self.rules.open_turn(self.state, self.seat)

    @cached_property
    def phase(self) -> Phase:
        turn = self.turn
        if turn is None:
            return Phase.PICK if len(self.draft.faces) == self.dice_count else Phase.FACES
        if turn.row is None and self.rules.announces:
            return Phase.PICK if turn.late else Phase.ANNOUNCE
        return Phase.PICK if self.draft.stopped or self.rules.throwing.is_over(turn) else Phase.RETHROW

    @cached_property
    def target(self) -> str | None:
        """The row announced or tapped, with its column if the sheet has several. None until both are known."""
        return None if self.undecided else self._aim

    @cached_property
    def row(self) -> str | None:
        """The row that was announced or tapped, without its column. None until both are known."""
        return self.target and self.rules.definition.row_at[self.target].name

    @cached_property
    def undecided(self) -> str | None:
        """The row that was tapped, while its column is still to be chosen."""
        return self._aim if self._aim and self._lacks_column(self._aim) else None

    @cached_property
    def rows_without_dice(self) -> list[str]:
        """The rows that take only typed points, if the turn must go in one of them.

        That is the row tapped, or all such rows once no other is open.
        """
        definition = self.rules.definition
        if not definition.free_rows:
            return []
        rows = [definition.row_at[self._aim].name] if self._aim else self.rules.open_rows(self.state, self.seat)
        return rows if definition.free_rows.issuperset(rows) else []

    @property
    def dice(self) -> Dice:
        """The dice on the table: the last whole throw, or else the faces tapped so far."""
        return self.turn.throws[-1] if self.turn else self.draft.faces

    @cached_property
    def kept(self) -> tuple[int, ...]:
        """The indexes in `dice` of those that stay for the next throw."""
        turn = self.turn
        if turn is None or self.phase is not Phase.RETHROW:
            return ()
        if self._keep_entered:
            return indexes_of(self.dice, turn.kept[-1] or ())
        if self.draft.kept is not None:
            return self.draft.kept
        return self._unrecorded_keep if self.draft.faces else self._usual_keep

    @cached_property
    def joker(self) -> Joker | None:
        return self.rules.joker(self.state.cells[self.seat], self.dice)

    @cached_property
    def is_eventful(self) -> bool:
        """Whether the next tap could end the game or earn an extra: on a last turn, or with nearly all dice alike."""
        is_last = len(self.state.cells[self.seat]) + 1 >= len(self.rules.definition.cells)
        seen = (*self.dice, *self.draft.faces) if self.turn else self.dice
        are_alike = max(map(seen.count, FACES)) + 1 >= self.dice_count
        return is_last or are_alike or bool(self.target and self._may_be_joker)

    @property
    def _may_be_joker(self) -> bool:
        return self.rules.joker(self.state.cells[self.seat], (1,) * self.dice_count) is not None

    def targets(self, row: str) -> list[str]:
        """The places in this row that the player may fill, each named as the row with its column."""
        definition = self.rules.definition
        targets = (definition.target(row, column) for column in definition.columns)
        return [target for target in targets if self.rules.may_take(self.state, self.seat, target)]

    def choices(self) -> list[RowChoice]:
        """What the dice on the table can do in each row that is open to them, or in each column of the tapped row."""
        if len(self.dice) < self.dice_count:
            return []
        if self.target or self.undecided:
            return [choice for target in self.open_targets() for choice in self.choices_in(target)]
        choices = []
        for row in self._rows_for_dice():
            if len(targets := self.targets(row)) > 1:
                choices.append(
                    columnless_choice(self.game, self.seat, self.dice, targets, self.phase is Phase.ANNOUNCE)
                )
            elif targets:
                choices += self.choices_in(targets[0])
        return choices

    def choices_in(self, target: str) -> list[RowChoice]:
        if len(self.dice) < self.dice_count:
            return []
        if self.turn:
            return [open_turn_choice(self.game, self.turn, target, self.phase is Phase.ANNOUNCE)]
        return final_dice_choices(self.game, self.seat, self.dice, target)

    def open_targets(self) -> list[str]:
        """Everywhere that the dice on the table may go, within the tapped row if there is one."""
        if self.target or self.undecided:
            return [self.target] if self.target else self.targets(self.undecided or "")
        return [target for row in self._rows_for_dice() for target in self.targets(row)]

    def points_in(self, target: str) -> int | None:
        """The most that the dice on the table score there, or None if they would strike it out."""
        points = self.rules.score_on(self.state.cells[self.seat], target, self.dice, first_throw=True)
        return points if points or self.rules.definition.row_at[target].is_signed else None

    def is_typed(self, target: str) -> bool:
        return len(self.rules.possible_points(target)) > MOST_SCORE_KEYS

    def jokers(self) -> dict[int, RowChoice]:
        """For each face whose five alike may fill the tapped row as a joker, the choice that does so."""
        row, target, cells, found = self.row, self.target, self.state.cells[self.seat], {}
        for face in FACES:
            dice = (face,) * self.dice_count
            if row and target and (joker := self.rules.joker(cells, dice)) and row in joker.rows:
                points = self.rules.score_on(cells, target, dice, self.rules.always_ends_at_once(target))
                found[face] = RowChoice(row, target, points, self._scored_by(dice, target))
        return found

    def _scored_by(self, dice: Dice, row: str) -> Entries:
        throw = Throw(self.seat, dice, late=not self.rules.always_ends_at_once(row), by_score=True)
        return self.rules.whole_turn(self.state, (throw,), row)

    @property
    def _keep_entered(self) -> bool:
        return bool(self.turn and len(self.turn.kept) == len(self.turn.throws))

    @property
    def _usual_keep(self) -> tuple[int, ...]:
        """The dice marked as kept by default: those kept before, and those that suit the announced row."""
        kept_before = self.turn.kept[-1] if self.turn and self.turn.kept else None
        return tuple(sorted({*indexes_of(self.dice, kept_before or ()), *self._proposal}))

    @property
    def _proposal(self) -> tuple[int, ...]:
        """The indexes of the dice that suit the announced row, and of those that may not be thrown again."""
        row = self.turn and self.turn.row
        suiting = proposed_keep(self.rules.definition.row_at[row].need, self.dice) if row else ()
        return tuple(sorted({*indexes_of(self.dice, suiting), *self._locked}))

    @property
    def _unrecorded_keep(self) -> tuple[int, ...]:
        """The dice to mark as kept beside a half-entered throw that an earlier release saved without them."""
        fits = len(self._usual_keep) + len(self.draft.faces) < self.dice_count
        return self._usual_keep if fits and not (self.turn and self.turn.row) else self._proposal

    @property
    def _locked(self) -> tuple[int, ...]:
        return indexes_of(self.dice, self.rules.throwing.locked_dice(self.turn)) if self.turn else ()

    @cached_property
    def _aim(self) -> str | None:
        """The row that was announced or tapped. None if the dice are a joker that may not go there."""
        definition, turn = self.rules.definition, self.turn
        aim = definition.target(turn.row, turn.column) if turn and turn.row else self.draft.row
        if aim and self.joker and definition.row_at[aim].name not in self.joker.rows:
            return None
        return aim

    def _rows_for_dice(self) -> list[str]:
        definition = self.rules.definition
        rows = (row for row in dict.fromkeys(definition.rows) if row not in definition.free_rows)
        return [row for row in rows if not self.joker or row in self.joker.rows]

    def _lacks_column(self, row: str) -> bool:
        definition = self.rules.definition
        return has_columns(definition) and row == definition.row_at[row].name
