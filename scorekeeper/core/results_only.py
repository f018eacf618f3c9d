"""The rules for results that are entered directly: final totals without any turns, and winners named by the players."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from scorekeeper.core.entries import Adjust, Amendment, Entries, Entry, Leave, Total, Winner
from scorekeeper.core.log import Kind, Log
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import State, with_item

S = TypeVar("S", bound=State)
MOST_IN_A_TOTAL = 10_000_000


def total_entries(totals: Sequence[int]) -> Entries:
    return tuple(Total(seat, points) for seat, points in enumerate(totals))


def with_total(state: S, total: Total) -> S:
    """The state with one player's final total. The game is finished once every player has one."""
    if total.seat in state.totalled:
        raise Refusal("total-twice", name=state.names[total.seat])
    if state.entry_count > len(state.totalled):
        raise Refusal("totals-only")
    if abs(total.points) > MOST_IN_A_TOTAL:
        raise Refusal("total-range", most=MOST_IN_A_TOTAL)
    totalled, totals = state.totalled | {total.seat}, with_item(state.totals, total.seat, total.points)
    return replace(state, totalled=totalled, totals=totals, finished=len(totalled) == len(state.names))


def check_may_follow_totals(state: State, entry: Entry) -> None:
    """Refuses an entry that has no place in a game given as totals.

    An adjustment, a leaving, a winner or an amendment of 0 may follow, but only after the last total.
    """
    adds_nothing = isinstance(entry, Amendment) and not entry.points
    if not (isinstance(entry, Adjust | Leave | Winner) or adds_nothing):
        raise Refusal("totals-only")
    check_every_total(state)


def check_every_total(state: State) -> None:
    if state.totalled and not state.finished:
        missing = next(seat for seat in state.seats if seat not in state.totalled)
        raise Refusal("total-missing", name=state.names[missing])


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
    """Whether the scores were changed after a winner was named, and nobody has confirmed that winner since.

    It is read from the log, so that it covers every way to change a game, and outlasts a restart.
    """
    if not log.inverses or log.inverses[-1].kind is Kind.IMPORT:  # a file says itself who won
        return False
    before, now = log.inverses[-1].applied(log.entries), log.entries
    stayed = any(isinstance(entry, Winner) and entry in before for entry in now)
    return stayed and without_winner(before) != without_winner(now)
