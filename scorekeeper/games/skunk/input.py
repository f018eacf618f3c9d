"""Turns taps into moves in Skunk, and corrects when a player sat down (banked their points and left the round).

A tap on a name says whose dice come next, or who sits down.
"""

from typing import cast

from scorekeeper.core.correction import Edits, rounds_of
from scorekeeper.core.dice import Dice
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import TABLE, Entries, Hold, Leave, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn
from scorekeeper.family.input.pad import Question
from scorekeeper.family.input.position import Position
from scorekeeper.games.banking.input import FixedDicePad, Loss
from scorekeeper.games.banking.rules import BankingTurn
from scorekeeper.games.skunk.rules import Skunk


class SkunkPad(FixedDicePad):
    @property
    def rules(self) -> Skunk:
        return cast(Skunk, self.game.rules)

    @property
    def turn(self) -> BankingTurn | None:
        """The open turn that the keys add to. With shared dice it is any standing player's, since all are alike."""
        seat = self.game.to_move[0] if self.seat == TABLE and self.game.to_move else self.seat
        return self.rules.open_turn(self.state, seat)

    @property
    def offers_losing(self) -> bool:
        return not self.rules.table_throws and super().offers_losing

    @property
    def loss(self) -> Loss | None:
        if not self.rules.table_throws:
            return super().loss
        last = self.game.entries[-1] if self.game.entries else None
        if self.draft.faces or not (isinstance(last, Throw) and self.rules.effect(last.dice).ends):
            return None
        turn = self.state.turns[-1]
        return Loss(None, *self._good_and_bad(turn), turn.stake)

    def face(self, face: int) -> Position:
        if self.rules.table_throws and self.seat != TABLE:
            raise Refusal("own-seat-only")
        return super().face(face)

    def name(self, seat: int) -> Position:
        """Takes a tap on a name: with shared dice that player sits down, and with own dice they throw next."""
        if self.rules.table_throws:
            return self._sitting((seat,))
        self._check_pin(seat)
        self.game.play(Hold(seat))  # only someone who could hold is still standing
        return self._drafting(Draft(seat, self.draft.faces))

    def _hold_dice(self) -> Position:
        return self._sitting(self.game.to_move if self.seat == TABLE else (self.seat,))

    def _sitting(self, seats: tuple[int, ...]) -> Position:
        """Records that each of these players sits down, which banks their points and takes them out of the round.

        Before any throw it asks first, since that is nearly always a late or repeated tap.
        """
        self._check_whole_throw()
        holds = tuple(map(Hold, seats))
        after = self.position.entering(*holds)
        if self.is_correcting or not seats or any(self.rules.open_turn(self.state, seat) for seat in seats):
            return after
        raise Question(
            "sit-unthrown" if len(seats) == 1 else "all-sit-unthrown",
            lambda pad: pad.position.entering(*holds),
            name=self.state.names[seats[0]],
            round=self.rules.round_of(self.state) + 1,
        )

    def _due_seat(self) -> int:
        if self.rules.table_throws:
            return TABLE
        standing, entries = self.game.to_move, self.game.entries
        if len(standing) < 2:
            return super()._due_seat()
        # The dice stay with whoever threw last, and then pass on round the table.
        last = next((entry.seat for entry in reversed(entries) if isinstance(entry, Throw | Hold | Points)), 0)
        return next((seat for seat in standing if seat >= last and self.state.begun), standing[0])


def shared_throws(game: AnyGame, round_index: int) -> dict[int, Dice]:
    """The throws that counted for everyone in a round, by their position in the game."""
    rounds = rounds_of(game)
    return {
        index: entry.dice
        for index, entry in enumerate(game.entries)
        if isinstance(entry, Throw) and entry.seat == TABLE and rounds[index] == round_index
    }


def may_stand_up(game: AnyGame, turn: Turn) -> bool:
    """Whether a player who sat down (left the round) can be put back in: the dice are shared, and the round is still
    on.
    """
    if not game.rules.table_throws or game.state.finished or turn.round != game.rules.round_of(game.state):
        return False
    return turn.seat != TABLE and Leave(turn.seat) not in game.entries[turn.indexes[-1] :]


def standing_up(game: AnyGame, turn: Turn) -> Edits:
    """The edits that put a player who sat down back into the round, so that the throws since then count for
    them too.
    """
    if not may_stand_up(game, turn):
        raise Refusal("not-standing", name=game.state.names[turn.seat])
    return dict.fromkeys(turn.indexes, ())


def moving_hold(game: AnyGame, turn: Turn, throws: int) -> Edits:
    """The edits that make a player sit down after this many of the round's shared throws instead."""
    assert isinstance(game.rules, Skunk)
    thrown = list(shared_throws(game, turn.round))
    throws = min(throws, len(thrown))
    if throws == len(turn.throws):
        return {}
    edits: dict[int, Entries] = dict.fromkeys(turn.indexes, ())
    if not throws:
        return {**edits, thrown[0]: (Hold(turn.seat), game.entries[thrown[0]])}
    index = thrown[throws - 1]
    throw = game.entries[index]
    assert isinstance(throw, Throw)
    # Nobody holds after a bad face: the player was still standing, and is hit.
    return edits if game.rules.effect(throw.dice).ends else {**edits, index: (throw, Hold(turn.seat))}
