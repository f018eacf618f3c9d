"""Read-only facts about the turn being entered: its phase, its dice and the rows open to it. `pad.py` adds the taps."""

from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import cast

from scorekeeper.core.dice import FACES, Dice, indexes_of
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import Choose, Entries, Points, Throw
from scorekeeper.family.input.pad import Pad, ThrowDue
from scorekeeper.games.sheets.input.choices import RowChoice, best_first, open_turn_choice, proposed_keep, row_choice
from scorekeeper.games.sheets.input.first_throw import Gain, gain_in, gain_of, usual_gain
from scorekeeper.games.sheets.input.questions import Answer, Asks, RowQuestion, all_alike, question_of
from scorekeeper.games.sheets.rules.filling import Joker
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetState, SheetTurn
from scorekeeper.games.sheets.rules.sums import has_columns


class Phase(Enum):
    """What a sheet turn needs next."""

    FACES = auto()
    """The app waits for the turn's first dice or, once a row is tapped, for the answer to that row's scoring question.
    """
    PICK = auto()
    """The dice are final, and the player must pick the row to score them in."""
    ANNOUNCE = auto()
    """The first throw is in, and the player must name the row that they are playing for."""
    RETHROW = auto()
    """The player may keep some dice and throw the others again."""


class TurnSoFar(Pad[SheetState]):
    """The read-only base of `SheetPad`, which describes the turn being entered: its phase, its dice and its choices."""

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

    @property
    def tray(self) -> list[int | None]:
        """The dice on the table in their places, with None for each that is still to come."""
        places: list[int | None] = list(self.dice)
        for gap in () if self.turn else self.draft.gaps:
            places.insert(gap, None)
        return (places + [None] * self.dice_count)[: self.dice_count]

    @property
    def throw_due(self) -> ThrowDue | None:
        if self.turn is None:
            takes_dice = not (self.question or self.rows_without_dice or (self.undecided and not self.dice))
            return ThrowDue(self.dice_count, is_awaited=not self.dice) if takes_dice else None
        if self.phase is not Phase.RETHROW or self.undecided or len(self.kept) == self.dice_count:
            return None
        kept = tuple(self.dice[index] for index in self.kept)
        return ThrowDue(self.dice_count - len(kept), kept, is_awaited=False)

    @property
    def dice_lying(self) -> Dice | None:
        if len(self.dice) == self.dice_count:
            return self.dice
        turn = self.state.open or next(reversed(self.state.turns), None)
        return turn.throws[-1] if turn and turn.throws else None

    @cached_property
    def question(self) -> RowQuestion | None:
        """The question to ask in order to score the tapped row.

        None if no row is tapped, or its dice are being entered.
        """
        draft = self.draft
        if self.target is None or self.turn or draft.faces or draft.instead == "dice":
            return None
        if draft.typed:
            return RowQuestion(Asks.SCORE, {})  # earlier releases had the score typed in other rows too
        if draft.instead == "alike":
            return all_alike(self.dice_count)
        return question_of(self.rules.definition.row_at[self.target], self.dice_count, self._is_first_in(self.target))

    @property
    def last_score(self) -> SheetTurn | None:
        """The turn that was scored last. None once the next turn has a die or a row."""
        is_fresh = not (self.turn or self.is_correcting) and self.draft == Draft(self.seat)
        turn = self.state.turns[-1] if is_fresh and self.state.turns else None
        return turn if turn and turn.indexes[-1] == len(self.game.entries) - 1 else None

    @property
    def switched_score(self) -> SheetTurn | None:
        """The turn scored last, if the First throw switch would now change that turn rather than the coming one.

        On a guest's phone, that is only ever the guest's own turn.
        """
        turn = self.last_score
        return turn if turn and self.position.guest in (None, turn.seat) else None

    @property
    def gain(self) -> Gain | None:
        """The reward for a first throw that the First throw switch should show now, or None if no switch is shown."""
        if self.position.every_throw or self.turn or self.draft.typed:
            return None
        if turn := self.switched_score:
            return gain_of(self.rules, turn)
        if row := self.target or self.undecided:
            return gain_in(self.rules, row)
        usual = usual_gain(self.rules)
        if usual is None or self.phase is not Phase.PICK:
            return usual
        made = best_first(self.rules.definition, self.dice, [one for one in self.choices() if one.is_made])
        return next((gain for one in made if (gain := gain_in(self.rules, one.row))), usual)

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
        """What the dice on the table would score in each row open to them, or in each column of the tapped row."""
        if len(self.dice) < self.dice_count:
            return []
        if self.target or self.undecided:
            return list(map(self.choice_in, self.open_targets()))
        choices, cells = [], self.state.cells[self.seat]
        for row in self._rows_for_dice():
            if len(targets := self.targets(row)) > 1:
                # It stands for every column, and shows the most that any scores.
                target = next((target for target in targets if self.rules.pays_yet(cells, target)), targets[0])
                choices.append(replace(self.choice_in(target), target=row))
            elif targets:
                choices.append(self.choice_in(targets[0]))
        return choices

    def choice_in(self, target: str) -> RowChoice:
        """What the dice on the table would score in this row. All of them must have been entered."""
        if self.turn:
            return open_turn_choice(self.game, self.turn, target, self.phase is Phase.ANNOUNCE)
        return row_choice(self.game, self.seat, self.dice, target, self._is_first_in(target))

    def entries_in(self, target: str) -> Entries:
        """The entries that write the dice on the table in this row, or announce it."""
        self.choice_in(target)  # refuses a row that these dice may not take
        if self.phase is Phase.ANNOUNCE:
            return (Choose(self.seat, target),)
        if self.turn:
            return self.rules.closing(self.state, target)
        throw = Throw(self.seat, self.dice, late=not self._is_first_in(target))
        return self.rules.whole_turn(self.state, (throw,), target)

    def choice_for(self, answer: Answer) -> RowChoice:
        """What the tapped row would score, given this complete answer to its scoring question."""
        assert self.question and self.target
        hand = max(self.question.hands[answer], key=lambda hand: len(set(hand)))  # a joker only if it must be one
        return row_choice(self.game, self.seat, hand, self.target, self._is_first_in(self.target))

    def open_targets(self) -> list[str]:
        """Everywhere that the dice on the table may go, within the tapped row if there is one."""
        if self.target or self.undecided:
            return [self.target] if self.target else self.targets(self.undecided or "")
        return [target for row in self._rows_for_dice() for target in self.targets(row)]

    def _is_first_in(self, target: str) -> bool:
        """Whether dice that are written in this row at one go count as the first throw."""
        return (self.draft.first_throw and not self.position.every_throw) or self.rules.always_ends_at_once(target)

    def _entries_for(self, answer: Answer) -> Entries:
        """The entries that record a turn from this complete answer to the tapped row's scoring question.

        They hold the dice if the answer determines them all, and otherwise only the points.
        """
        assert self.question and self.target
        choice, (hand, *others) = self.choice_for(answer), self.question.hands[answer]
        if others:
            return (Points(self.seat, choice.points, self.target, first_throw=choice.first_throw),)
        return self._scored_by(hand, self.target)

    def _scored_by(self, dice: Dice, row: str) -> Entries:
        throw = Throw(self.seat, dice, late=not self._is_first_in(row), by_score=True)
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
