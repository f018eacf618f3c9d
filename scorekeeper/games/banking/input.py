"""Turns taps into moves in games such as Pig and Zonk: dice faces, Hold, and a turn typed as points."""

from dataclasses import replace
from typing import Any, NamedTuple, cast

from scorekeeper.core.dice import Dice, check_faces
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import Entries, Hold, Points, Throw
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import Pad
from scorekeeper.family.input.position import Position
from scorekeeper.games.banking.bad_face import FixedDice
from scorekeeper.games.banking.rules import Banking, BankingTurn, Outcome


class Loss(NamedTuple):
    """The facts about a lost turn that the screen needs to draw it: the player, the dice and the points lost."""

    seat: int | None
    """The index of the player who lost the turn. None if a shared throw lost it for everyone still in the round."""
    good: Dice
    """The dice that had scored the points which were then lost."""
    bad: Dice
    """The dice that lost it, as far as they are known."""
    points: int


class BankingPad(Pad[Any]):
    """The taps that all banking games share: Hold, a lost turn, and typing a turn's points."""

    @property
    def rules(self) -> Banking[Any]:
        return cast(Banking[Any], self.game.rules)

    @property
    def turn(self) -> BankingTurn | None:
        """The unfinished turn that taps are adding to, or None if it has not begun."""
        return self.rules.open_turn(self.state, self.seat)

    @property
    def has_begun(self) -> bool:
        """Whether some of the turn's dice are in, so that it can't be entered as points."""
        return bool(self.draft.faces or self.turn)

    @property
    def is_typing(self) -> bool:
        """Whether the turn is being typed as points, so that the keys are digits."""
        return self.draft.typed is not None or (self.position.by_points and not self.has_begun)

    @property
    def stake(self) -> int:
        return int(self.draft.typed or 0) if self.is_typing else self._thrown_stake

    @property
    def offers_losing(self) -> bool:
        """Whether a lost turn needs a key of its own beside the faces."""
        return True

    @property
    def loss(self) -> Loss | None:
        """The turn that was just lost, for the screen to draw. None if there is none, or once the next die or digit is
        tapped.
        """
        turn = self.state.turns[-1] if self.state.turns else None
        if turn is None or self.draft.faces or self.draft.typed or turn.indexes[-1:] != (len(self.game.entries) - 1,):
            return None
        is_lost = turn.outcome is not Outcome.SCORED or not (turn.points or turn.stake)
        is_empty_hold = isinstance(self.game.entries[-1], Hold)
        return Loss(turn.seat, *self._good_and_bad(turn), turn.lost) if is_lost and not is_empty_hold else None

    @property
    def shown_dice(self) -> list[Dice]:
        """The current turn's dice to show with the scores, in groups that are drawn apart, such as one for
        each throw.
        """
        throws = self.turn.throws if self.turn else ()
        return [*throws, self.draft.faces] if self.draft.faces else list(throws)

    @property
    def counted_dice(self) -> int:
        """How many dice have been entered, in a game where the player chooses their number. Otherwise 0."""
        return 0

    @property
    def has_room(self) -> bool:
        """Whether another face may be entered."""
        return True

    @property
    def verb(self) -> str:
        """The name of the key that ends the turn: "hold" or "score"."""
        return "score" if self.is_typing else "hold"

    @property
    def hold_wins(self) -> bool:
        try:
            return not self.rules.all_at_once and self.hold().game.state.counted_winners == (self.seat,)
        except Refusal:
            return False

    def hold(self) -> Position:
        """Ends the turn, with its dice or with the points typed."""
        if not self.is_typing:
            return self._hold_dice()
        if not self.draft.typed:
            raise Refusal("no-points-typed")
        return self.position.entering(Points(self.seat, int(self.draft.typed)))

    def lose(self) -> Position:
        """Ends the turn as lost, without the throw that lost it."""
        return self.position.entering(Points(self.seat, 0))

    def switch_points(self) -> Position:
        """Switches between entering dice and typing points, for this turn and those that follow."""
        if self.is_typing:
            return replace(self._drafting(Draft(self.seat)), by_points=False)
        if self.has_begun:
            raise Refusal("turn-begun", name=self.state.names[self.seat])
        self.game.play(Points(self.seat, 0))
        return replace(self.position, by_points=True)

    def digit(self, digit: int | str) -> Position:
        """Adds a digit to the points being typed, or an ending such as "00"."""
        points = int(f"{self.draft.typed or ''}{digit}")
        if points > self.rules.most_points:
            raise Refusal("too-many-points", most=self.rules.most_points)
        return self._drafting(replace(self.draft, typed=str(points)))

    def _good_and_bad(self, turn: Any) -> tuple[Dice, Dice]:
        """The dice that made a lost turn's stake, and those that lost it."""
        face, last = self.rules.number("bad-face"), turn.throws[-1] if turn.throws else ()
        good = tuple(die for dice in turn.throws if face not in dice for die in dice)
        return good, (face,) * (last.count(face) if turn.outcome is Outcome.WIPED else 1)

    @property
    def _thrown_stake(self) -> int:
        return self.turn.stake if self.turn else 0

    def _drafting(self, draft: Draft) -> Position:
        return super()._drafting(replace(draft, typed=draft.typed or None) if self.position.by_points else draft)

    def _hold_dice(self) -> Position:
        self._check_whole_throw()
        return self.position.entering(Hold(self.seat))

    def _check_whole_throw(self) -> None:
        if self.draft.faces:
            raise Refusal("half-a-throw")

    def _draft_behind(self, entries: Entries) -> Draft | None:
        match entries[0]:
            case Throw(seat=seat, dice=dice):
                return Draft(seat, dice[:-1])
            case Points(seat=seat, points=points):
                return Draft(seat, typed=str(points) if points else None)
            case Hold(seat=seat) if not self.rules.table_throws:
                return Draft(seat)
        return None


class FixedDicePad(BankingPad):
    """The taps of a banking game whose throws all have the same number of dice, such as Pig."""

    @property
    def rules(self) -> FixedDice[Any]:
        return cast(FixedDice[Any], self.game.rules)

    @property
    def shown_dice(self) -> list[Dice]:
        throws = super().shown_dice
        return [sum(throws, ())] if throws and self.rules.dice_per_throw == 1 else throws

    @property
    def offers_losing(self) -> bool:
        """Whether a lost turn needs a key of its own. With a single die it doesn't, since the bad face does that."""
        return self.rules.dice_per_throw > 1

    def face(self, face: int) -> Position:
        check_faces((face,))
        faces = (*self.draft.faces, face)
        if len(faces) == self.rules.dice_per_throw:
            return self.position.entering(Throw(self.seat, faces))
        return self._drafting(Draft(self.seat, faces))
