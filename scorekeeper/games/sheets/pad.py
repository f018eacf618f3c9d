"""Taps on a sheet. A turn is entered as its final dice, throw by throw, or as points."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import cast

from scorekeeper.core.dice import FACES, Dice, check_faces, indexes_of
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import Choose, Entries, Entry, Extras, Keep, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.sheets.filling import Joker
from scorekeeper.games.sheets.proposed_keep import proposed_keep
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.state import SheetState, SheetTurn
from scorekeeper.taps.pad import Pad
from scorekeeper.taps.position import Position


class Phase(Enum):
    FACES = auto()
    """The turn's first dice are due, or its points once a row is tapped."""
    PICK = auto()
    """The dice are final, and the row is due."""
    ANNOUNCE = auto()
    RETHROW = auto()


@dataclass(frozen=True, slots=True)
class RowChoice:
    row: str
    points: int
    """What the dice on the table score there."""
    entries: Entries
    first_throw: bool = False
    ends_turn: bool = True


class SheetPad(Pad[SheetState]):
    @staticmethod
    def draft_after(draft: Draft, old: AnyGame, new: AnyGame) -> Draft | None:
        """Turns may be entered out of order, so a draft stays as long as its player has an open row."""
        rules = cast(Sheet, new.rules)
        rows = rules.open_rows(new.state, draft.seat)
        same_turn = bool(rules.open_turn(old.state, draft.seat)) == bool(rules.open_turn(new.state, draft.seat))
        blocked = new.state.open is not None and new.state.open.seat != draft.seat
        kept = draft if draft.row and rules.may_take(new.state, draft.seat, draft.row) else replace(draft, row=None)
        return kept if rows and same_turn and not blocked else None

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
        """The row announced or tapped, with its column if it has one. None if a joker may not go there."""
        definition, turn = self.rules.definition, self.turn
        target = (turn.row and definition.target(turn.row, turn.column)) if turn else self.draft.row
        if target and self.joker and definition.row_at[target].name not in self.joker.rows:
            return None
        return target

    @cached_property
    def row(self) -> str | None:
        """The same without the column."""
        return self.target and self.rules.definition.row_at[self.target].name

    @property
    def dice(self) -> Dice:
        """The last whole throw, or else the faces so far."""
        return self.turn.throws[-1] if self.turn else self.draft.faces

    @cached_property
    def kept(self) -> tuple[int, ...]:
        """Which of `dice` stay for the next throw, by position."""
        turn = self.turn
        if turn is None or self.phase is not Phase.RETHROW:
            return ()
        if self._keep_entered:
            return indexes_of(self.dice, turn.kept[-1] or ())
        if self.draft.kept is not None:
            return self.draft.kept
        kept_before = turn.kept[-1] if turn.kept else None
        rows = self.rules.definition.row_at
        proposed = proposed_keep(rows[turn.row].need, self.dice) if turn.row else kept_before or ()
        return tuple(sorted({*indexes_of(self.dice, proposed), *self._locked}))

    @cached_property
    def joker(self) -> Joker | None:
        return self.rules.joker(self.state.cells[self.seat], self.dice)

    @property
    def beat(self) -> tuple[int, bool]:
        return self.position.log.revision, self.phase is Phase.PICK

    def choices(self) -> list[RowChoice]:
        """What the dice on the table can do in each row that is open to them."""
        rows = self.rules.open_rows(self.state, self.seat)
        rows = [row for row in rows if row not in self.rules.definition.free_rows]
        rows = [row for row in rows if not self.joker or row in self.joker.rows]
        rows = [self.target] if self.target and self.row in rows else rows
        return [choice for row in rows for choice in self._choices_in(row)]

    def jokers(self) -> dict[int, RowChoice]:
        """By face, the five alike that may fill the tapped row as a joker."""
        row, target, cells, found = self.row, self.target, self.state.cells[self.seat], {}
        for face in FACES:
            dice = (face,) * self.dice_count
            if row and target and (joker := self.rules.joker(cells, dice)) and row in joker.rows:
                points = self.rules.score_on(cells, target, dice, self.rules.always_ends_at_once(target))
                found[face] = RowChoice(row, points, self._scored_by(dice, target))
        return found

    def face(self, face: int) -> Position:
        check_faces((face,))
        faces = (*self.draft.faces, face)
        if self.phase is Phase.RETHROW:
            return self._rethrow(faces)
        if self.phase is not Phase.FACES:
            raise Refusal("announce-first" if self.phase is Phase.ANNOUNCE else "row-is-due")
        if len(faces) == self.dice_count and self.position.every_throw:
            announcement = [Choose(self.seat, self.target)] if self.target and self.rules.announces else []
            return self._entering(Throw(self.seat, faces), *announcement)
        pad = SheetPad(self._drafting(replace(self.draft, faces=faces)), self.pinned)
        return pad._settled()

    def take(self, row: str, first_throw: bool = False) -> Position:
        """One of `choices`."""
        if self.target and row == self.row:
            row = self.target
        self.rules.cell_for(self.state, self.seat, row)
        self._check_no_half_throw()
        for choice in self._choices_in(row):
            if choice.first_throw == first_throw:
                return self._entering(*choice.entries)
        raise Refusal("throw-first", name=self.state.names[self.seat])

    def tap_row(self, row: str, seat: int | None = None) -> Position:
        """A tap on a row's name, or on a player's empty cell in it. The row may name its column."""
        if seat not in (None, self.seat):
            pad = SheetPad(self.name(seat), self.pinned)
            self.rules.cell_for(self.state, pad.seat, row)
            pad._check_joker(row)
            return SheetPad(pad._drafting(replace(pad.draft, row=row)), self.pinned)._settled()
        if self.turn:
            if row in (self.row, self.target):
                return self.position
            self._check_no_half_throw()
            if self.phase is Phase.RETHROW and self.row is None:
                return self._entering(Choose(self.seat, row))
            return self._entering(*self._choices_in(row)[0].entries)
        self.rules.cell_for(self.state, self.seat, row)
        self._check_joker(row)
        draft = replace(self.draft, row=None if row == self.target else row)
        return SheetPad(self._drafting(draft), self.pinned)._settled()

    def points(self, points: int) -> Position:
        """A score that only five alike can give is entered as those dice, so that it earns an extra Yahtzee too."""
        self._check_no_half_throw()
        if self.target and not self.turn and (dice := self.rules.dice_behind(self.target, points)):
            return self._entering(*self._scored_by(dice, self.target))
        return self._entering(Points(self.seat, points, self.target))

    def five_alike(self, face: int) -> Position:
        """One of `jokers`."""
        self._check_no_half_throw()
        if self.turn:
            raise Refusal("turn-begun", name=self.state.names[self.seat])
        if self.target is None:
            raise Refusal("no-row")
        return self._entering(*self._scored_by((face,) * self.dice_count, self.target))

    def tick(self, seat: int | None = None) -> Position:
        """One more extra Yahtzee for the player, as on a paper card. In a game for one, `seat` may be left out."""
        if self.pinned is not None:
            raise Refusal("correction-waits" if self.position.guest is None else "owner-only")
        if seat is None and len(self.state.names) > 1:
            raise Refusal("whose-extra")
        if self.draft.faces or self.draft.kept is not None:
            raise Refusal("half-a-throw")
        if not (points := self.rules.number("extra-yahtzee")):
            raise Refusal("extras-off")
        return self._entering(Extras(self.seat if seat is None else seat, points))

    def name(self, seat: int) -> Position:
        """Gives the turn to this player, out of order, along with any faces already tapped."""
        self._check_pin(seat)
        if self.turn and seat == self.seat:
            return self.position
        if refusal := self._refusal_to_begin(seat):
            raise refusal
        return self._drafting(Draft(seat, self.draft.faces))

    def keep(self, index: int) -> Position:
        """Keeps a die, or frees a kept one."""
        if self.phase is not Phase.RETHROW:
            return self.position
        self._check_no_keep_entered()
        if index in self._locked:
            self.game.play(Keep(self.seat, ()))  # raises the rules' own refusal
        kept = tuple(sorted({*self.kept} ^ {index}))
        faces = self.draft.faces[: max(self.dice_count - len(kept) - 1, 0)]
        return self._drafting(replace(self.draft, kept=kept, faces=faces))

    def stop(self) -> Position:
        """Ends the turn with the dice on the table."""
        self._check_no_half_throw()
        self._check_no_keep_entered()
        if self.row:
            return self.take(self.row, self._choices_in(self.row)[0].first_throw)
        return self._drafting(replace(self.draft, stopped=True))

    def _entering(self, *entries: Entry) -> Position:
        """The rules accept a turn out of order, but only the owner's phone may enter one."""
        if not (self.may_move or self.state.finished):
            raise Refusal("not-your-move")
        return self.position.entering(*entries)

    def _drafting(self, draft: Draft) -> Position:
        if self.state.finished and draft == self.blank:
            return self.position  # undoing a tick can leave the game finished, which is no error
        return super()._drafting(draft)

    def _scored_by(self, dice: Dice, row: str) -> Entries:
        throw = Throw(self.seat, dice, late=not self.rules.always_ends_at_once(row), by_score=True)
        return self.rules.whole_turn(self.state, (throw,), row)

    def _check_no_half_throw(self) -> None:
        if self.draft.faces and self.phase is not Phase.PICK:
            raise Refusal("half-a-throw")

    def _check_no_keep_entered(self) -> None:
        """The pad enters a keep together with the next throw, but an imported turn can stop between them."""
        if self._keep_entered:
            raise Refusal("throw-after-keep", count=self.dice_count - len(self.kept))

    def _check_joker(self, row: str) -> None:
        if self.joker:
            self.rules.score_on(self.state.cells[self.seat], row, self.dice, first_throw=False)

    def _refusal_to_begin(self, seat: int) -> Refusal | None:
        refusal = self.rules.refusal(self.state, Throw(seat, (1,) * self.dice_count))
        # A player with only free rows left can't throw, but still has a turn.
        return None if refusal and refusal.code == "points-only" else refusal

    @property
    def _keep_entered(self) -> bool:
        return bool(self.turn and len(self.turn.kept) == len(self.turn.throws))

    @property
    def _locked(self) -> tuple[int, ...]:
        return indexes_of(self.dice, self.rules.throwing.locked_dice(self.turn)) if self.turn else ()

    def _rethrow(self, faces: Dice) -> Position:
        if len(faces) < self.dice_count - len(self.kept):
            return self._drafting(replace(self.draft, faces=faces))
        keep = [] if self._keep_entered else [Keep(self.seat, tuple(self.dice[index] for index in self.kept))]
        return self._entering(*keep, Throw(self.seat, faces))

    def _settled(self) -> Position:
        """Enters the turn once its row and dice are known, unless we must ask whether it was the first throw."""
        if self.row and self.phase is Phase.PICK and len(choices := self.choices()) == 1 and choices[0].row == self.row:
            return self._entering(*choices[0].entries)
        return self.position

    def _choices_in(self, row: str) -> list[RowChoice]:
        rules, state, dice, cells = self.rules, self.state, self.dice, self.state.cells[self.seat]
        if len(dice) < self.dice_count:
            return []
        if turn := self.turn:
            if turn.row is not None and row not in (turn.row, self.target):
                raise Refusal("already-announced", row=turn.row)
            entries = (Choose(self.seat, row),) if self.phase is Phase.ANNOUNCE else rules.closing(state, row)
            points = rules.score_on(cells, row, dice, turn.throws_made == 1)
            raised = points != rules.score_on(cells, row, dice, first_throw=False)
            ends_turn = self.phase is not Phase.ANNOUNCE or rules.ends_at_once(row, dice)
            return [RowChoice(rules.definition.row_at[row].name, points, entries, raised, ends_turn)]
        later, first = (rules.score_on(cells, row, dice, first_throw) for first_throw in (False, True))
        if rules.always_ends_at_once(row):
            ways = {True: first}
        else:
            ways = {False: later} if first == later else {False: later, True: first}
        return [
            RowChoice(
                rules.definition.row_at[row].name,
                points,
                rules.whole_turn(state, (Throw(self.seat, dice, not at_once),), row),
                first_throw=points != later,
            )
            for at_once, points in ways.items()
        ]

    def _draft_behind(self, entries: Entries) -> Draft | None:
        match entries:
            case [Points(seat=seat, row=row)] | [Throw(seat=seat, by_score=True), Choose(row=row)]:
                return Draft(seat, row=row)
            case [Keep(dice=kept), Throw(seat=seat, dice=dice)]:
                places = indexes_of(self.dice, kept)
                return Draft(seat, dice[:-1], kept=None if places == self.kept else places)
            case [Throw(seat=seat, dice=dice), Choose(row=row)] if self.position.every_throw:
                return Draft(seat, dice[:-1], row)
            case [Throw(seat=seat, dice=dice), *rest]:
                return Draft(seat, dice if rest else dice[:-1])
        return None
