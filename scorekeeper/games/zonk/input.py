"""Taps in Zonk: a throw's faces or only those that score, the dice to set aside, and Hold."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations
from typing import cast

from scorekeeper.core.dice import Dice, check_faces, digits, indexes_of
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import Entries, Hold, Keep, Points, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import ThrowDue
from scorekeeper.family.input.position import Position
from scorekeeper.games.banking.input import BankingPad
from scorekeeper.games.zonk.set_aside import SetAside, ZonkTurn


class ZonkPad(BankingPad):
    """The taps of Zonk.

    The dice to set aside stay in the draft, where a tap can change them, until the next throw or the hold.
    """

    @property
    def rules(self) -> SetAside:
        return cast(SetAside, self.game.rules)

    @property
    def turn(self) -> ZonkTurn | None:
        return self.rules.open_turn(self.state, self.seat)

    @property
    def shown_dice(self) -> list[Dice]:
        """The dice set aside so far, which the board shows. The throw itself is in the dock."""
        return list(self.ahead.kept) if self.ahead else []

    @cached_property
    def dice(self) -> Dice:
        """The last throw of the open turn."""
        return self.turn.throws[-1] if self.turn else ()

    @cached_property
    def kept(self) -> tuple[int, ...]:
        """The indexes in `dice` of those that are set aside."""
        if self.turn and not self.is_choosing:
            return indexes_of(self.dice, self.turn.kept[-1])
        return self._proposed if self.draft.kept is None else self.draft.kept

    @property
    def scoring(self) -> set[int]:
        """The faces of `dice` that can score."""
        return {face for part in self.rules.sets_in(self.dice) for face in part}

    @cached_property
    def trouble(self) -> Refusal | None:
        """The reason why the dice that the player has selected can't be set aside, or None if they can."""
        return self.rules.refusal(self.state, *self.setting_aside)

    @cached_property
    def ahead(self) -> ZonkTurn | None:
        """The open turn as it will be once the marked dice are set aside."""
        return self.turn if self.trouble else self.rules.open_turn(self.game.play(*self.setting_aside).state, self.seat)

    @property
    def scoring_throw(self) -> Entries:
        """The entry that records the faces tapped so far as a throw, if every one of them scores; otherwise
        no entries.
        """
        faces = self.draft.faces
        return (Throw(self.seat, faces, late=True),) if faces and self.rules.worth(faces) else ()

    @property
    def pending(self) -> Entries:
        """The entries to make before the next throw or a hold: the dice set aside, and any scoring dice tapped."""
        return (*self.setting_aside, *self.scoring_throw)

    @cached_property
    def before_next_throw(self) -> ZonkTurn | None:
        """The open turn as it will be once the `pending` entries are made."""
        return (
            self.rules.open_turn(self.game.play(*self.pending).state, self.seat) if self.scoring_throw else self.ahead
        )

    @property
    def _thrown_stake(self) -> int:
        return (self.ahead.stake if self.ahead else 0) + max(self.rules.sets_in(self.draft.faces).values(), default=0)

    @property
    def stage(self) -> int:
        return self.position.log.revision

    @property
    def throw_due(self) -> ThrowDue | None:
        if self.trouble or self.scoring_throw or self.draft.typed:
            return None
        count = self.rules.dice_due(self.ahead)
        is_awaited = not (self.is_choosing or self.draft.faces or self.is_typing)
        return ThrowDue(count, self.aside_beside(self.ahead, count), is_awaited)

    @property
    def dice_lying(self) -> Dice | None:
        turn = cast(ZonkTurn | None, self.turn or next(reversed(self.state.turns), None))
        if turn is None or not turn.throws or isinstance(self.game.entries[turn.indexes[-1]], Points):
            return None
        *earlier, last = turn.throws
        if len(earlier) in turn.scoring_only:
            return None
        return (*self.aside_beside(replace(turn, kept=turn.kept[: len(earlier)]), len(last)), *last)

    def aside_beside(self, turn: ZonkTurn | None, count: int) -> Dice:
        """The dice that the turn has set aside and that stay so during a throw of `count` dice."""
        aside = sum(turn.kept, ()) if turn else ()
        return aside[len(aside) - (self.rules.dice - count) :]

    def face(self, face: int) -> Position:
        check_faces((face,))
        if self.trouble:
            raise self.trouble
        faces = (*self.draft.faces, face)
        if len(faces) < self.rules.dice_due(self.ahead):
            return self._drafting(replace(self.draft, faces=faces, typed=None))
        return self.position.entering(*self.setting_aside, Throw(self.seat, faces))

    def keep(self, index: int) -> Position:
        """Sets a die aside, or puts it back."""
        if self.draft.faces or not self.is_choosing:
            raise Refusal("aside-settled")
        if self.dice[index] not in self.scoring:
            raise Refusal("aside-must-score", kept=self.dice[index])
        wanted, sets = {*self.kept} ^ {index}, self.rules.sets_in(self.dice)
        subsets = (part for size in range(len(self.dice) + 1) for part in combinations(range(len(self.dice)), size))
        legal = [part for part in subsets if not part or tuple(sorted(self.dice[at] for at in part)) in sets]
        # A die that scores only in a group takes the group with it.
        if index in wanted:
            kept = min((part for part in legal if index in part), key=lambda part: (len(wanted - {*part}), len(part)))
        else:
            kept = max((part for part in legal if wanted >= {*part}), key=len)
        return self._drafting(replace(self.draft, kept=None if kept == self._proposed else kept))

    def throw_on(self) -> Position:
        """Records the scoring dice tapped so far as a whole throw, whose other dice are not entered, so that the next
        can begin.
        """
        self._check_whole_throw()
        if not self.pending:
            raise Refusal("no-scoring-dice")
        return self.position.entering(*self.pending)

    def lose(self) -> Position:
        return self.position.entering(*self.pending, Points(self.seat, 0))

    def keep_only(self, dice: Dice) -> Position:
        if self.draft.faces or not self.is_choosing:
            raise Refusal("aside-settled")
        self.game.play(Keep(self.seat, dice))  # raises the rules' own refusal
        kept = indexes_of(self.dice, dice)
        return self._drafting(replace(self.draft, kept=None if kept == self._proposed else kept))

    def _good_and_bad(self, turn: ZonkTurn) -> tuple[Dice, Dice]:
        return sum(turn.kept, ()), turn.throws[-1] if len(turn.throws) > len(turn.kept) else ()

    def _hold_dice(self) -> Position:
        self._check_whole_throw()
        return self.position.entering(*self.pending, Hold(self.seat))

    def _check_whole_throw(self) -> None:
        if self.draft.faces and not self.scoring_throw:
            left = self.rules.dice_due(self.ahead) - len(self.draft.faces)
            raise Refusal("dice-to-come", kept=digits(self.draft.faces), count=left)

    @property
    def _proposed(self) -> tuple[int, ...]:
        return indexes_of(self.dice, self.rules.best_set(self.dice))

    @property
    def is_choosing(self) -> bool:
        """Whether the last throw's dice are still to be set aside."""
        return bool(self.turn and len(self.turn.kept) < len(self.turn.throws))

    @property
    def setting_aside(self) -> Entries:
        return (Keep(self.seat, tuple(self.dice[index] for index in self.kept)),) if self.is_choosing else ()

    def _draft_behind(self, entries: Entries) -> Draft | None:
        scoring = next((entry.dice for entry in entries if isinstance(entry, Throw) and entry.late), None)
        draft = Draft(entries[0].seat, scoring) if scoring else super()._draft_behind(entries[-1:])
        if draft and isinstance(entries[0], Keep) and (kept := indexes_of(self.dice, entries[0].dice)) != self.kept:
            return replace(draft, kept=kept)
        return draft
