"""Corrections that only shared dice have: changing when a player sat down."""

from scorekeeper.core.correction import Edits, rounds_of
from scorekeeper.core.dice import Dice
from scorekeeper.core.entries import TABLE, Entries, Hold, Leave, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn
from scorekeeper.games.skunk.rules import Skunk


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
