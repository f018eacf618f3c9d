"""Skunk: two-dice Pig for a large group, all at once, in five rounds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from scorekeeper.core.correction import Edits, rounds_of
from scorekeeper.core.dice import Dice
from scorekeeper.core.entries import TABLE, Entries, Hold, Leave, Move, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.options import Option, Options
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Outcome, State, Turn
from scorekeeper.games.banking.rules import BAD_FACE, BUST, WIPE, Banking, Effect

ROUNDS = 5
MOST_WITH_OWN_DICE = 8


@dataclass(frozen=True, slots=True, kw_only=True)
class SkunkState(State):
    round: int = 0
    standing: Mapping[int, Turn]
    begun: bool = False
    """Someone has thrown or held in this round."""


class Skunk(Banking[SkunkState]):
    name = "skunk"
    emblem = (6, 1)
    known_options = (Option("throws", "own", ("own", "shared")), BAD_FACE)
    most_players = 60
    all_at_once = True
    dice_per_throw = 2
    holds_unthrown = True

    @classmethod
    def proposed_options(cls, players: int) -> Options:
        return {"throws": "shared"} if players > MOST_WITH_OWN_DICE else {}

    @property
    def table_throws(self) -> bool:
        return self.options["throws"] == "shared"

    def effect(self, dice: Dice) -> Effect:
        return (Effect(stake=sum(dice)), BUST, WIPE)[dice.count(self.bad_face)]

    def to_move(self, state: SkunkState) -> tuple[int, ...]:
        return tuple(sorted(state.standing))

    def open_turn(self, state: SkunkState, seat: int) -> Turn | None:
        turn = state.standing.get(seat)
        return turn if turn and turn.throws else None

    def round_of(self, state: SkunkState) -> int:
        return state.round

    def progress(self, state: SkunkState) -> tuple[int, int | None]:
        return min(state.round + 1, ROUNDS), ROUNDS

    def columns(self, state: SkunkState, seat: int) -> list[int | None]:
        """The player's five columns as they stand, wipes applied; None for a round not played."""
        columns: list[int | None] = [None] * ROUNDS
        for turn in state.turns_of(seat):
            if turn.outcome is Outcome.WIPED:
                columns = [None if column is None else 0 for column in columns]
            columns[turn.round] = max(turn.points, 0)
        return columns

    def _start(self, names: tuple[str, ...]) -> SkunkState:
        standing = {seat: Turn(seat=seat) for seat in range(len(names))}
        return SkunkState(names=names, totals=(0,) * len(names), standing=standing)

    def _move(self, state: SkunkState, move: Move) -> SkunkState:
        if move.seat != TABLE:
            if self.table_throws and isinstance(move, Throw | Points):
                raise Refusal("shared-dice", name=state.names[move.seat])
            if move.seat not in state.standing:
                raise Refusal("not-standing", name=state.names[move.seat])
        standing, totals, finished = dict(state.standing), list(state.totals), []
        for seat in sorted(standing) if move.seat == TABLE else [move.seat]:
            standing[seat], ended = self._advance(state, standing[seat], move)
            if ended:
                finished.append(standing.pop(seat))
                totals[seat] += finished[-1].points
        turns = (*state.turns, *finished)
        return self._close_round(replace(state, standing=standing, totals=tuple(totals), turns=turns, begun=True))

    def _close_round(self, state: SkunkState) -> SkunkState:
        if state.standing:
            return state
        following = state.round + 1
        if following == ROUNDS:
            return replace(state, round=following, finished=True)
        standing = {seat: Turn(seat=seat, round=following) for seat in state.playing}
        return replace(state, round=following, standing=standing, begun=False)

    def _drop_open_turns(self, state: SkunkState) -> SkunkState:
        return replace(state, standing={})

    def _after_leave(self, state: SkunkState, seat: int) -> SkunkState:
        standing = {other: turn for other, turn in state.standing.items() if other != seat}
        return self._close_round(replace(state, standing=standing))

    def _after_join(self, state: SkunkState, seat: int) -> SkunkState:
        if state.begun:
            return state
        return replace(state, standing={**state.standing, seat: Turn(seat=seat, round=state.round)})


def shared_throws(game: AnyGame, round_index: int) -> dict[int, Dice]:
    """The throws that counted for everyone in a round, by their position in the game."""
    rounds = rounds_of(game)
    return {
        index: entry.dice
        for index, entry in enumerate(game.entries)
        if isinstance(entry, Throw) and entry.seat == TABLE and rounds[index] == round_index
    }


def may_stand_up(game: AnyGame, turn: Turn) -> bool:
    """With shared dice: whether this is the turn of someone who sits, in the round still being played."""
    if not game.rules.table_throws or game.state.finished or turn.round != game.rules.round_of(game.state):
        return False
    return turn.seat != TABLE and Leave(turn.seat) not in game.entries[turn.indexes[-1] :]


def standing_up(game: AnyGame, turn: Turn) -> Edits:
    """The player never sat down, so the throws since then count for them too."""
    if not may_stand_up(game, turn):
        raise Refusal("not-standing", name=game.state.names[turn.seat])
    return dict.fromkeys(turn.indexes, ())


def moving_hold(game: AnyGame, turn: Turn, throws: int) -> Edits:
    """With shared dice: the player sat down after this many throws of the round instead."""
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
