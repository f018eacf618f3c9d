"""What one screen has yet to see of other screens' entries. A tap made without seeing them is outdated."""

from dataclasses import dataclass

from scorekeeper.core.entries import TABLE, End
from scorekeeper.core.log import Kind
from scorekeeper.taps.position import Position

# Two people who enter the same throw are rarely more exact than this.
AT_ONCE_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class News:
    """What a tap changed."""

    by: object = None
    """The screen that it came from."""
    phone: int = TABLE
    """The guest's seat, or the table's for the owner."""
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
    """Seats are blind from a miss until the phone confirms it. None stands for all of them."""

    def __init__(self) -> None:
        self.misses = 0
        self._unconfirmed: dict[int | None, int] = {}
        self._blind_until: dict[int | None, float] = {}

    @property
    def is_behind(self) -> bool:
        return bool(self._unconfirmed)

    def miss(self, seats: frozenset[int], everything: bool) -> None:
        """Others have entered for these seats, or have moved `everything` on, and the screen is being told."""
        self.misses += 1
        self._unconfirmed.update(dict.fromkeys([*seats, *[None] * everything], self.misses))

    def confirm(self, misses: int, now: float) -> None:
        """The phone has what it was told of so many misses. Its messages come in order, so later taps saw them."""
        for seat in [seat for seat, miss in self._unconfirmed.items() if miss <= misses]:
            del self._unconfirmed[seat]
            self._blind_until[seat] = now if seat is None else now + AT_ONCE_SECONDS

    def is_outdated(self, seats: set[int], tapped_at: float) -> bool:
        return any(seat in self._unconfirmed or tapped_at < self._blind_until.get(seat, 0) for seat in (*seats, None))
