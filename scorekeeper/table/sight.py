"""What one screen has yet to see of other screens' entries. A tap made without seeing them is outdated."""

import math
from dataclasses import dataclass

from scorekeeper.core.entries import TABLE, End
from scorekeeper.core.log import Kind
from scorekeeper.table.position import Position

# Two people who enter the same throw are rarely more exact than this.
AT_ONCE_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class News:
    """What a tap changed."""

    by: object = None
    """The screen that it came from."""
    hand: int = TABLE
    """The guest's seat, or the table's for the owner."""
    seats: frozenset[int] = frozenset()
    """Whom it was entered for."""
    moves_all: bool = False
    """It changed where everyone stands, as a shared throw or the end of a round does."""

    @staticmethod
    def between(before: Position, after: Position, by: object) -> "News":
        hand, change = TABLE if before.guest is None else before.guest, after.log.last
        if change is None or after.log.revision == before.log.revision:
            return News(by, hand)
        entries = change.entries + before.game.entries[change.at : change.at + change.removed]
        rules = after.game.rules
        moves_all = (
            any(entry.seat == TABLE or isinstance(entry, End) for entry in entries)
            or rules.round_of(before.game.state) != rules.round_of(after.game.state)
            or (change.kind is not Kind.ENTER and not rules.all_at_once)
        )
        return News(by, hand, frozenset(entry.seat for entry in entries), moves_all)


class Sight:
    def __init__(self) -> None:
        self._blind_until: dict[int | None, float] = {}
        self._unconfirmed = 0

    def miss(self, seats: frozenset[int], everything: bool) -> None:
        """Others have entered for these seats, or have moved `everything` on, and the screen is being told."""
        self._unconfirmed += 1
        self._blind_until.update(dict.fromkeys([*seats, *[None] * everything], math.inf))

    def confirm(self, now: float) -> None:
        """The phone has what it was told of one `miss`. Its messages come in order, so later taps were made since."""
        self._unconfirmed -= 1
        for seat, until in self._blind_until.items():
            if until == math.inf and not self._unconfirmed:
                self._blind_until[seat] = now if seat is None else now + AT_ONCE_SECONDS

    def is_outdated(self, seats: set[int], tapped_at: float) -> bool:
        return any(tapped_at < self._blind_until.get(seat, 0) for seat in (*seats, None))
