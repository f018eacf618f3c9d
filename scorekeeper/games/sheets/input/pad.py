"""Turns a player's taps into moves in a score-sheet game.

A turn is entered as its final dice, throw by throw, or by tapping a row and answering what its score depends on.
"""

from dataclasses import replace
from typing import Literal, cast

from scorekeeper.core.correction import correct, replacing
from scorekeeper.core.dice import Dice, check_faces, indexes_of
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import Choose, Entries, Entry, Keep, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import with_item
from scorekeeper.family.input.position import Position
from scorekeeper.games.sheets.input.edits import entries_of, in_row
from scorekeeper.games.sheets.input.first_throw import switched
from scorekeeper.games.sheets.input.questions import Answer, Asks
from scorekeeper.games.sheets.input.turn_so_far import Phase, TurnSoFar
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import Extras, SheetTurn


class SheetPad(TurnSoFar):
    @staticmethod
    def draft_after(draft: Draft, old: AnyGame, new: AnyGame) -> Draft | None:
        """The half-entered turn after the game has changed, or None.

        It is kept as long as its player has an open row, since turns may be entered out of order.
        """
        rules = cast(Sheet, new.rules)
        rows = rules.open_rows(new.state, draft.seat)
        same_turn = bool(rules.open_turn(old.state, draft.seat)) == bool(rules.open_turn(new.state, draft.seat))
        blocked = new.state.open is not None and new.state.open.seat != draft.seat
        if draft.row and not rules.may_take(new.state, draft.seat, draft.row):
            draft = _aimed(draft, None)
        return draft if rows and same_turn and not blocked else None

    @property
    def draft_of_first_release(self) -> Draft:
        """The half-entered turn, converted on the assumption that the app's first release saved it.

        That release freed all kept dice for the next throw, unless a row was announced.
        """
        is_open = self.phase is Phase.RETHROW and self.draft.faces and self.draft.kept is None
        return replace(self.draft, kept=self._proposal) if is_open and not self._keep_entered else self.draft

    @property
    def stage(self) -> tuple[int, bool]:
        return self.position.log.revision, self.phase is Phase.PICK

    def face(self, face: int) -> Position:
        check_faces((face,))
        if self.phase is Phase.RETHROW:
            return self._rethrow((*self.draft.faces, face))
        if self.phase is not Phase.FACES:
            raise Refusal("announce-first" if self.phase is Phase.ANNOUNCE else "row-is-due")
        if self.rows_without_dice:
            raise Refusal("points-only", row=self.rows_without_dice[0])
        draft = self._with_die(self.tray.index(None), face)
        if len(draft.faces) == self.dice_count and self.position.every_throw:
            return self._first_throw(draft.faces)
        return self._settled(draft)

    def take_out(self, index: int) -> Position:
        """Removes the entered die at this index from the half-entered throw. The next face tapped goes in its place."""
        if self.turn:
            raise Refusal("throw-entered")
        return self._drafting(self._with_die(index, None))

    def first_throw(self) -> Position:
        """Flips the First throw switch: for the last score, or for this turn once it has a die or a row."""
        if self.gain is None:
            raise Refusal("key-gone")
        if (turn := self.switched_score) is None:
            return self._drafting(replace(self.draft, first_throw=not self.draft.first_throw))
        entries = switched(self.rules, turn, entries_of(self.game, turn))
        entries = in_row(self.game, turn, entries, self.rules.definition.target_of(str(turn.cell)))
        return self.position.with_last_turn(correct(self.game, replacing(turn, entries)).game)

    def take(self, row: str) -> Position:
        """Writes the dice in this row, or announces it. `row` is the target of one of `choices`."""
        row = self.target if self.target and row == self.row else self._with_sole_column(row)
        self._check_no_half_throw()
        if self._lacks_column(row):
            return self._asking_column(row)
        if len(self.dice) < self.dice_count:
            raise Refusal("throw-first", name=self.state.names[self.seat])
        return self._entering(*self.entries_in(row))

    def tap_row(self, row: str, seat: int | None = None) -> Position:
        """Takes a tap on a row's name, or on a player's empty cell in it. `row` may include its column."""
        if seat not in (None, self.seat):
            # With the dice in, this may be a finger that missed the mover's column, so nothing is written yet.
            named = self.name(seat)
            return named if self.phase is Phase.PICK else SheetPad(named, self.pinned)._aiming_at(row)
        if self.turn and row in (self.row, self.target):
            return self.position
        if row in (self.row, self.target, self.undecided):
            return self._drafting(_aimed(self.draft, None))
        return self._tap_in_open_turn(self.turn, row) if self.turn else self._aiming_at(row)

    def answer(self, answer: Answer) -> Position:
        """Handles the keys tapped so far in answer to the chosen row's scoring question, such as "How many sixes?".

        A complete answer writes the score, and the start of one is kept until the next tap.
        """
        if self.question is None:
            raise Refusal("key-gone")
        if self.question.goes_on(answer):
            return self._drafting(replace(self.draft, answer=answer))
        return self.answered(answer)

    def answered(self, answer: Answer) -> Position:
        """Writes the score for this answer to the chosen row's question, even if a longer one begins with it."""
        if self.question is None or self.row is None:
            raise Refusal("key-gone")
        if answer not in self.question.hands:
            raise Refusal("no-such-sum" if self.question.asks is Asks.SUM else "key-gone", row=self.row)
        return self._entering(*self._entries_for(answer))

    def enter_instead(self, instead: Literal["dice", "alike"]) -> Position:
        """Skips the chosen row's scoring question, so that the player enters all the dice or the face of five alike."""
        if self.question is None:
            raise Refusal("key-gone")
        return self._drafting(replace(self.draft, instead=instead, answer=(), typed=None))

    def digit(self, digit: int) -> Position:
        """Adds a digit to the sum or the score that the row asks for. A number that can't go on is written at once."""
        self._check_no_half_throw()
        if self.target is None or self.question is None:
            raise Refusal("no-row")
        if self.question.asks is Asks.SUM:
            return self.answer((*self.draft.answer, digit))
        points, most = int(f"{self.draft.typed or ''}{digit}"), self.rules.possible_points(self.target)[-1]
        if points > most:
            raise Refusal("too-many-points", most=most)
        return (
            self._drafting(replace(self.draft, typed=str(points))) if 0 < points * 10 <= most else self.points(points)
        )

    def typed_points(self) -> Position:
        """Confirms the digits typed so far, a sum of dice or a score, and writes the result in the chosen row."""
        if self.draft.answer:
            return self.answered(self.draft.answer)
        if not self.draft.typed:
            raise Refusal("no-points-typed")
        return self.points(int(self.draft.typed))

    def points(self, points: int) -> Position:
        """Enters this score in the tapped row.

        One that only five alike can give is entered as those dice, so that it earns an extra Yahtzee too.
        """
        self._check_no_half_throw()
        if self.target and not self.turn and (dice := self.rules.dice_behind(self.target, points)):
            return self._entering(*self._scored_by(dice, self.target))
        return self._entering(Points(self.seat, points, self.target))

    def undo(self) -> Position:
        draft = self.draft
        if draft.faces and draft.gaps:
            return self.take_out(max(index for index, face in enumerate(self.tray) if face))
        if draft.answer:
            return self._drafting(replace(draft, answer=draft.answer[:-1]))
        return super().undo()

    def tick(self, seat: int | None = None) -> Position:
        """Adds an extra Yahtzee for the player, like a tick on a paper card.

        In a game for one, `seat` may be left out.
        """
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
        return self._drafting(Draft(seat, self.draft.faces, first_throw=self.draft.first_throw, gaps=self.draft.gaps))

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

    def keep_only(self, dice: Dice) -> Position:
        self._check_no_half_throw()
        self.game.play(Keep(self.seat, dice))  # raises the rules' own refusal
        return self._drafting(replace(self.draft, kept=tuple(sorted(indexes_of(self.dice, dice)))))

    def stop(self) -> Position:
        """Ends the turn with the dice on the table."""
        self._check_no_half_throw()
        self._check_no_keep_entered()
        if self.target:
            return self.take(self.target)
        return self._drafting(replace(self.draft, stopped=True))

    def _entering(self, *entries: Entry) -> Position:
        """The input state after these entries are added to the game.

        Refuses a guest who is not to move, although the rules accept a turn out of order.
        """
        if not (self.may_move or self.state.finished):
            raise Refusal("not-your-move")
        return self.position.entering(*entries)

    def _drafting(self, draft: Draft) -> Position:
        if self.state.finished and draft == self.blank:
            return self.position  # undoing a tick can leave the game finished, which is no error
        if self.phase is Phase.RETHROW and not self._keep_entered:
            # New faces are saved with the keep that they complete, so that no later proposal can change the throw.
            if draft.faces and draft.kept is None:
                draft = replace(draft, kept=self.kept)
            elif not draft.faces and draft.kept == self._usual_keep:
                draft = replace(draft, kept=None)
        return super()._drafting(draft)

    def _with_die(self, index: int, face: int | None) -> Draft:
        """The half-entered turn with the die at this index set to `face`, or removed if `face` is None."""
        tray = with_item(tuple(self.tray), index, face)
        gaps = tuple(place for place, one in enumerate(tray) if one is None and any(tray[place:]))
        faces = tuple(one for one in tray if one)
        # The row's question must not come back when the last die is taken out.
        instead: Literal["dice"] | None = "dice" if self.draft.row and not faces else None
        return replace(self.draft, faces=faces, gaps=gaps, typed=None, answer=(), instead=instead)

    def _check_no_half_throw(self) -> None:
        if self.draft.faces and self.phase is not Phase.PICK:
            raise Refusal("half-a-throw")

    def _check_no_keep_entered(self) -> None:
        """Refuses if the kept dice are already entered, so that a throw must follow.

        Only an imported turn can stop between the two.
        """
        if self._keep_entered:
            raise Refusal("throw-after-keep", count=self.dice_count - len(self.kept))

    def _check_joker(self, row: str) -> None:
        if self.joker:
            self.rules.score_on(self.state.cells[self.seat], row, self.dice, first_throw=False)

    def _refusal_to_begin(self, seat: int) -> Refusal | None:
        refusal = self.rules.refusal(self.state, Throw(seat, (1,) * self.dice_count))
        # A player with only free rows left can't throw, but still has a turn.
        return None if refusal and refusal.code == "points-only" else refusal

    def _rethrow(self, faces: Dice) -> Position:
        if len(faces) < self.dice_count - len(self.kept):
            return self._drafting(replace(self.draft, faces=faces))
        keep = [] if self._keep_entered else [Keep(self.seat, tuple(self.dice[index] for index in self.kept))]
        return self._entering(*keep, Throw(self.seat, faces))

    def _first_throw(self, faces: Dice) -> Position:
        """Enters a turn's first throw.

        A row that was tapped before it is announced with it, or once its column is chosen.
        """
        announcement = [Choose(self.seat, self.target)] if self.target and self.rules.announces else []
        after = self._entering(Throw(self.seat, faces), *announcement)
        if self.undecided and self.rules.announces:
            return replace(after, draft=Draft(self.seat, row=self.undecided))
        return after

    def _with_sole_column(self, row: str) -> str:
        """The row, with its column added if it is open in only one. Raises a `Refusal` if it is open in none."""
        cell = self.rules.cell_for(self.state, self.seat, row)
        if self._lacks_column(row) and len(self.targets(row)) > 1:
            return row
        return self.rules.definition.target_of(cell)

    def _asking_column(self, row: str) -> Position:
        self._check_joker(row)
        return self._drafting(replace(self.draft, row=row, stopped=self.draft.stopped or self.phase is Phase.RETHROW))

    def _aiming_at(self, row: str) -> Position:
        row = self._with_sole_column(row)
        if self.rules.definition.row_at[row].is_free:
            return self._drafting(Draft(self.seat, row=row))
        self._check_joker(row)
        return self._settled(_aimed(self.draft, row))

    def _tap_in_open_turn(self, turn: SheetTurn, row: str) -> Position:
        self._check_no_half_throw()
        if turn.row:
            raise Refusal("already-announced", row=turn.row)
        row = self._with_sole_column(row)
        if (tapped := self.rules.definition.row_at[row]).is_free:
            raise Refusal("points-only", row=tapped.name)
        if self._lacks_column(row):
            self._check_no_keep_entered()
            return self._asking_column(row)
        if self.phase is Phase.RETHROW:
            return self._entering(Choose(self.seat, row))
        return self._entering(*self.entries_in(row))

    def _settled(self, draft: Draft) -> Position:
        """The input state with this half-entered turn, which is added to the game if its cell and all its dice are
        known.
        """
        pad = SheetPad(self._drafting(draft), self.pinned)
        if pad.target and pad.phase is Phase.PICK:
            return pad._entering(*pad.entries_in(pad.target))
        return pad.position

    def _draft_behind(self, entries: Entries) -> Draft | None:
        match entries:
            case [Points(seat=seat, row=row, first_throw=first_throw)]:
                return Draft(seat, row=row, first_throw=first_throw)
            case [Throw(seat=seat, by_score=True, late=late), Choose(row=row), *_]:
                return Draft(seat, row=row, first_throw=not late)
            case [Keep(dice=kept), Throw(seat=seat, dice=dice)]:
                return Draft(seat, dice[:-1], kept=indexes_of(self.dice, kept))
            case [Throw(seat=seat, dice=dice), Choose(row=row)] if self.position.every_throw:
                return Draft(seat, dice[:-1], row)
            case [Throw(seat=seat, dice=dice, late=late), *rest]:
                return Draft(seat, dice, first_throw=not late) if rest else Draft(seat, dice[:-1])
        return None


def _aimed(draft: Draft, row: str | None) -> Draft:
    """The half-entered turn with its row changed or cleared, and anything typed or answered for the old row dropped."""
    return replace(draft, row=row, typed=None, answer=(), instead=None)
