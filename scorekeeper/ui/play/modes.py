"""Keeping a look at an earlier turn, or its correction, open while other phones play on."""

from dataclasses import replace

from scorekeeper.core.correction import Correction
from scorekeeper.core.entries import TABLE, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Kind, difference
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.family.screen.scene import Interrupted, Looking, Mode


class Restarted(Interrupted):
    """The app stopped while a correction was open. Whoever taps on must not take the live game for it."""


def carried_over(mode: Mode, old: AnyGame, new: AnyGame) -> Mode:
    """The mode, now that the game has changed. It never just ends, or the next taps would count as live dice."""
    if isinstance(mode, Correction):
        if any(was != now for was, now in zip(old.state.names, new.state.names, strict=False)):
            return Interrupted()  # applying it would seat the old name as a new player
        return _with_later_entries(mode, old, new)
    if not isinstance(mode, Looking | Reentry):
        return mode
    turn, end = mode.turn, max(mode.turn.indexes, default=-1) + 1
    if old.entries[:end] != new.entries[:end] or not still_stands(new, turn):
        return Interrupted()
    return replace(mode, game=new) if isinstance(mode, Reentry) else mode


def still_stands(game: AnyGame, turn: Turn) -> bool:
    if turn.seat == TABLE:
        at = turn.indexes[0]
        return game.entries[at : at + 1] == (Throw(TABLE, turn.throws[0]),)
    return turn in game.state.shown_turns


def _with_later_entries(correction: Correction, old: AnyGame, new: AnyGame) -> Correction | Interrupted:
    change, game = difference(Kind.ENTER, old.entries, new.entries), correction.game
    taken_back = old.entries[change.at :]
    stays = len(game.entries) - len(taken_back)
    if game.rules.round_of(game.state) != old.rules.round_of(old.state) or (
        taken_back and (correction.misfits or game.entries[stays:] != taken_back)
    ):
        return Interrupted()
    try:
        return replace(correction, game=game.replay(game.entries[:stays] + new.entries[change.at :]))
    except Refusal:
        return Interrupted()
