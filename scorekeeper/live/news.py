"""Tells every screen what a saved tap changed, and tracks whether each phone has seen it."""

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
    """A description of what one saved tap changed, sent to every screen that shows the game."""

    by: object = None
    """The session that made the tap, so that a screen can tell its own taps from others'."""
    phone: int = TABLE
    """Which phone made the tap: the index of a guest's player, or `TABLE` for the owner's phone."""
    seats: frozenset[int] = frozenset()
    """The indexes of the players whose moves the tap added or removed."""
    moves_all: bool = False
    """Whether the tap affects every player, as a shared throw or the end of a round does."""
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
    """Tracks the moves made on other phones that this phone may not be showing yet.

    A tap for a player is refused from the moment that another phone enters a move for them until this phone has
    confirmed getting the new screen. The key None stands for every player.
    """

    def __init__(self) -> None:
        self.count = 0
        """How many moves other phones have entered so far."""
        self._unconfirmed: dict[int | None, int] = {}
        self._refused_until: dict[int | None, float] = {}

    @property
    def is_behind(self) -> bool:
        return bool(self._unconfirmed)

    def add(self, seats: frozenset[int], affects_all: bool) -> None:
        self.count += 1
        self._unconfirmed.update(dict.fromkeys([*seats, None] if affects_all else seats, self.count))

    def confirm(self, count: int, now: float) -> None:
        """Records that the phone has got the first `count` moves from other phones, so its taps are accepted again."""
        for seat in [seat for seat, number in self._unconfirmed.items() if number <= count]:
            del self._unconfirmed[seat]
            self._refused_until[seat] = now if seat is None else now + AT_ONCE_SECONDS

    def is_outdated(self, seats: set[int], tapped_at: float) -> bool:
        return any(seat in self._unconfirmed or tapped_at < self._refused_until.get(seat, 0) for seat in (*seats, None))


def tell_all(listeners: Sequence[Callable[..., None]], *news: object) -> None:
    """Calls every listener with the news.

    One that fails is logged and stops no other; if all fail, the error is raised.
    """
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
