"""Where a game stands. States are immutable: an entry gives a new one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from scorekeeper.core.dice import Dice
from scorekeeper.core.entries import Adjust

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """One player's turn, open or finished. A family adds fields of its own."""

    seat: int
    indexes: tuple[int, ...] = ()
    """The indexes of the turn's entries in the game's list."""
    throws: tuple[Dice, ...] = ()
    """The dice on the table after each throw; none for a turn entered as points."""
    points: int = 0
    """The points that the turn has added to the total, not counting a sheet's bonus."""
    round: int = 0
    """The index of the turn's round, in games whose players share rounds; otherwise 0."""


Rank = Callable[[Any, int], tuple[int, ...]]


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    """Where a game stands after some entries. A family adds fields of its own."""

    names: tuple[str, ...]
    totals: tuple[int, ...]
    left: frozenset[int] = frozenset()
    """The seats of the players who have left."""
    turns: tuple[Turn, ...] = ()
    """The finished turns, in order."""
    cut_short: tuple[Turn, ...] = ()
    """Turns that had already added to a total when their player left or the game was ended."""
    adjustments: tuple[tuple[int, Adjust], ...] = ()
    """The adjustments made, each with its index among the entries. The totals include them."""
    totalled: frozenset[int] = frozenset()
    """The indexes of the players whose final total was entered directly. If there are any, the game has no turns."""
    named_winners: frozenset[int] = frozenset()
    """The seats that the players have named as winners, whatever the totals."""
    scoreless: bool = False
    """Whether only the winners are known. Every seat is then `totalled`, with a 0 that must not be shown."""
    entry_count: int = 0
    """How many entries led to this state."""
    finished: bool = False
    ended_early: bool = False
    rank: Rank = field(default=lambda state, seat: (), compare=False, repr=False)
    """The function that gives a player's sort key for the places. `Ruleset.start` puts the ruleset's own here."""

    @property
    def seats(self) -> range:
        return range(len(self.names))

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat not in self.left)

    @property
    def places(self) -> tuple[int, ...]:
        """Each player's place in the ranking, from 1.

        Named winners come first, equal ranks share a place, and players who left come last.
        """
        ranks = [
            (2,) if seat in self.named_winners else (seat not in self.left, *self.rank(self, seat))
            for seat in self.seats
        ]
        return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1) if self.finished else ()

    @property
    def contested(self) -> bool:
        """Whether the game can be won or lost: it has several players, and a turn, a total or a named winner."""
        return len(self.names) > 1 and bool(self.turns or self.cut_short or self.totalled or self.named_winners)

    @property
    def counted_winners(self) -> tuple[int, ...]:
        """The indexes of the players who are announced as winners and counted as such.

        Unlike `winners`, it is empty if the game has only one player, or has no turn, total or named winner.
        """
        return self.winners if self.contested else ()

    @property
    def shown_totals(self) -> tuple[int, ...]:
        """The totals by seat, or none at all in a game without scores."""
        return () if self.scoreless else self.totals

    @property
    def shown_turns(self) -> tuple[Turn, ...]:
        """The finished turns and those cut short, in order: together they explain the totals."""
        if not self.cut_short:
            return self.turns
        return tuple(sorted((*self.turns, *self.cut_short), key=lambda turn: turn.indexes))

    def adjusted(self, seat: int) -> int:
        return sum(adjust.points for _, adjust in self.adjustments if adjust.seat == seat)

    def turns_of(self, seat: int) -> list[Turn]:
        return [turn for turn in self.turns if turn.seat == seat]


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
