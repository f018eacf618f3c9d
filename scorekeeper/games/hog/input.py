"""Taps in Hog: a face for each die, and then Score."""

from typing import cast

from scorekeeper.core.dice import Dice, check_faces
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import Entries, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.position import Position
from scorekeeper.games.banking.input import BankingPad
from scorekeeper.games.banking.rules import BankingTurn
from scorekeeper.games.hog.rules import Hog


class HogPad(BankingPad):
    @property
    def rules(self) -> Hog:
        return cast(Hog, self.game.rules)

    @property
    def counted_dice(self) -> int:
        return len(self.draft.faces)

    @property
    def has_room(self) -> bool:
        return len(self.draft.faces) < self.rules.number("max-dice")

    @property
    def verb(self) -> str:
        return "score"

    def face(self, face: int) -> Position:
        check_faces((face,))
        faces = (*self.draft.faces, face)
        self.rules.check_throw(faces)
        return self._drafting(Draft(self.seat, faces))

    @property
    def _thrown_stake(self) -> int:
        return 0 if self.rules.bad_face in self.draft.faces else sum(self.draft.faces)

    def _good_and_bad(self, turn: BankingTurn) -> tuple[Dice, Dice]:
        bad = self.rules.bad_face
        return tuple(face for dice in turn.throws for face in dice if face != bad), (bad,)

    def _hold_dice(self) -> Position:
        if not self.draft.faces:
            raise Refusal("hold-before-throw", name=self.state.names[self.seat])
        return self.position.entering(Throw(self.seat, self.draft.faces))

    def _draft_behind(self, entries: Entries) -> Draft | None:
        entry = entries[0]
        return Draft(entry.seat, entry.dice) if isinstance(entry, Throw) else super()._draft_behind(entries)
