"""News of a saved tap: what it changed, telling every screen, and whether a phone had seen it."""

import logging
from collections.abc import Callable, Sequence
from contextvars import copy_context
from dataclasses import dataclass

from scorekeeper.core.entries import TABLE, End
from scorekeeper.core.log import Kind
from scorekeeper.family.input.position import Position

# Two people who enter the same throw usually tap within this time of each other.
AT_ONCE_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class News:
    """What a tap changed."""

    by: object = None
    """The screen that it came from."""
    phone: int = TABLE
    """Who tapped: a guest's seat, or `TABLE` for the owner."""
    seats: frozenset[int] = frozenset()
    """Whom it was entered for."""
    moves_all: bool = False
    """It changed where everyone stands, as a shared throw or the end of a round does."""
    taken_back: bool = False

    @staticmethod
    def between(before: Position, after: Position, by: object) -> "News":
        phone, change = TABLE if before.guest is None else before.guest, after.log.last
        if change is None or after.log.revision == before.log.revision:
            return News(by, phone)
        entries = change.entries + before.game.entries[change.at : change.at + change.removed]
        rules = after.game.rules
        moves_all = (
            any(entry.seat == TABLE or isinstance(entry, End) for entry in entries)
            or rules.round_of(before.game.state) != rules.round_of(after.game.state)
            or (change.kind is not Kind.ENTER and not rules.all_at_once)
        )
        taken_back = change.kind is Kind.UNDO or (before.guest is not None and change.kind is Kind.CORRECT)
        return News(by, phone, frozenset(entry.seat for entry in entries), moves_all, taken_back)


class Unseen:
    """Entries from other phones that this phone may not be showing yet.

    A tap for a seat is refused from the moment that another phone enters for it until this phone has confirmed
    getting the new screen. The key None stands for every seat.
    """

    def __init__(self) -> None:
        self.count = 0
        """How many such entries there have been."""
        self._unconfirmed: dict[int | None, int] = {}
        self._refused_until: dict[int | None, float] = {}

    @property
    def is_behind(self) -> bool:
        return bool(self._unconfirmed)

    def add(self, seats: frozenset[int], affects_all: bool) -> None:
        self.count += 1
        self._unconfirmed.update(dict.fromkeys([*seats, None] if affects_all else seats, self.count))

    def confirm(self, count: int, now: float) -> None:
        """The phone has received the first `count` entries. Messages keep their order, so its later taps saw them."""
        for seat in [seat for seat, number in self._unconfirmed.items() if number <= count]:
            del self._unconfirmed[seat]
            self._refused_until[seat] = now if seat is None else now + AT_ONCE_SECONDS

    def is_outdated(self, seats: set[int], tapped_at: float) -> bool:
        return any(seat in self._unconfirmed or tapped_at < self._refused_until.get(seat, 0) for seat in (*seats, None))


def tell_all(listeners: Sequence[Callable[..., None]], *news: object) -> None:
    """A screen that fails stops neither the other screens nor the one that made the change, unless they all fail."""
    told, errors = list(listeners), []
    for listener in told:
        try:
            copy_context().run(listener, *news)  # Flet keeps the current page in the context.
        except Exception as error:
            errors.append(error)
    if errors and len(errors) == len(told):
        raise errors[0]
    if errors:
        logging.getLogger(__name__).error("A screen could not be drawn", exc_info=errors[0])
