"""Games of which only the totals are known, such as those on old paper cards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from scorekeeper.core.entries import Adjust, Entries, Entry, Extras, Leave, Total, Winner
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import State, with_item

S = TypeVar("S", bound=State)
MOST_IN_A_TOTAL = 10_000_000


def total_entries(totals: Sequence[int]) -> Entries:
    return tuple(Total(seat, points) for seat, points in enumerate(totals))


def with_total(state: S, total: Total) -> S:
    """The game is finished once every player has one."""
    if total.seat in state.totalled:
        raise Refusal("total-twice", name=state.names[total.seat])
    if state.entry_count > len(state.totalled):
        raise Refusal("totals-only")
    if abs(total.points) > MOST_IN_A_TOTAL:
        raise Refusal("total-range", most=MOST_IN_A_TOTAL)
    totalled, totals = state.totalled | {total.seat}, with_item(state.totals, total.seat, total.points)
    return replace(state, totalled=totalled, totals=totals, finished=len(totalled) == len(state.names))


def check_may_follow_totals(state: State, entry: Entry) -> None:
    """Only an adjustment, a leaver or a winner may, or a card's empty box of extras, and only after the last total."""
    if not isinstance(entry, Adjust | Leave | Winner) and entry != Extras(entry.seat, 0):
        raise Refusal("totals-only")
    check_every_total(state)


def check_every_total(state: State) -> None:
    if state.totalled and not state.finished:
        missing = next(seat for seat in state.seats if seat not in state.totalled)
        raise Refusal("total-missing", name=state.names[missing])
