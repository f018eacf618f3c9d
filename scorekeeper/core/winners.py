"""A winner that the table names, whatever the totals: after a roll-off, or of a game whose scores nobody kept."""

from dataclasses import replace
from typing import TypeVar

from scorekeeper.core.entries import Entries, Winner
from scorekeeper.core.log import Kind, Log
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import State

S = TypeVar("S", bound=State)


def with_winner(state: S, winner: Winner) -> S:
    """The state with these winners. If nothing was scored before, that is a finished game without scores."""
    if state.named_winners:
        raise Refusal("winner-twice")
    if not winner.seats:
        raise Refusal("winner-line")
    if not winner.seats <= set(state.seats):
        raise Refusal("no-such-seat")
    if state.entry_count and not state.finished:
        raise Refusal("winner-too-early")
    state = replace(state, named_winners=winner.seats, finished=True)
    if state.shown_turns or state.totalled or state.adjustments:
        return state
    zeros = (0,) * len(state.names)
    return replace(state, scoreless=True, totalled=frozenset(state.seats), totals=zeros, ended_early=False)


def without_winner(entries: Entries) -> Entries:
    return tuple(entry for entry in entries if not isinstance(entry, Winner))


def is_winner_in_doubt(log: Log) -> bool:
    """Whether the scores were changed under a named winner, and nobody has said since that the winner holds.

    It is read from the log, so that it covers every way to change a game, and outlasts a restart.
    """
    if not log.inverses or log.inverses[-1].kind is Kind.IMPORT:  # a file says itself who won
        return False
    before, now = log.inverses[-1].applied(log.entries), log.entries
    stayed = any(isinstance(entry, Winner) and entry in before for entry in now)
    return stayed and without_winner(before) != without_winner(now)
