"""What a family's games add to the statistics, and what fair dice should do in them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from scorekeeper.core.dice import Dice
from scorekeeper.core.entries import Entry, Points, Throw
from scorekeeper.core.family import load
from scorekeeper.core.game import AnyGame
from scorekeeper.core.ruleset import AnyRules

SUMS = range(2, 13)
DEPTH = 8
"""Throws of a turn that are counted one by one."""


@dataclass(frozen=True, slots=True)
class Seen:
    throws: int
    lost: int
    """Throws that lost the turn, wipes among them."""
    wiped: int
    sums: Sequence[int]
    """How often two dice gave each of `SUMS`."""
    tried: Sequence[int]
    """How many turns had a first throw, a second, and so on."""
    survived: Sequence[int]
    """How many of those throws were safe."""

    @property
    def survival(self) -> list[float]:
        """The share of turns that would outlive 1, 2, … throws had nobody held: Kaplan and Meier's estimate."""
        shares = [1.0]
        for tried, survived in zip(self.tried, self.survived, strict=True):
            if tried:
                shares.append(shares[-1] * survived / tried)
        return shares[1:]


@dataclass(frozen=True, slots=True)
class Theory:
    """The chances of one throw. No house rule changes them."""

    lost: float
    wiped: float
    sums: Sequence[float]
    """Empty with one die."""

    def survival(self, throws: int) -> float:
        return (1 - self.lost) ** throws


# What a family must say for its games to be counted. The defaults suit a game of plain totals.


class RecordKind(StrEnum):
    TOTAL = "total"
    LOWEST = "lowest"
    """The lowest total, where that wins."""
    TURN = "turn"
    FASTEST = "fastest"
    """The fewest turns to win a race."""

    @property
    def column(self) -> str:
        return {"total": "total", "lowest": "total", "turn": "best_turn", "fastest": "won_in"}[self]

    @property
    def sign(self) -> int:
        """Times this, more is better."""
        return -1 if self in (RecordKind.FASTEST, RecordKind.LOWEST) else 1


class Feats(NamedTuple):
    """What a player did in a game that they saw through to its usual end."""

    best_turn: int | None = None
    won_in: int | None = None
    rows_made: int | None = None
    """The bits of `Counting.rows`."""
    bonus: bool | None = None


class Counting:
    records: tuple[RecordKind, ...] = (RecordKind.TOTAL, RecordKind.TURN)
    same_totals: tuple[str, ...] = ()
    """Options that leave a total's meaning alone, so that games which differ in them are compared."""
    compares_totals = True
    """Whether an average or a best total means anything."""

    def records_under(self, rules: Any) -> tuple[RecordKind, ...]:
        return self.records

    def best_total(self, rules: Any, totals: Sequence[int]) -> int:
        return max(totals)

    def feats(self, game: AnyGame, seat: int) -> Feats:
        return Feats(max([0, *(turn.points for turn in game.state.turns_of(seat))]))

    def rows(self, rules: Any) -> Mapping[str, int]:
        """The rows whose making is counted, each with its bit."""
        return {}

    def bonus_name(self, rules: Any) -> str | None:
        """The message that names the bonus, or None if there is no bonus."""
        return "statistics.upper-bonus"

    def row_notes(self, rules: Any) -> list[str]:
        """The messages that say when a row counts as made."""
        return []

    def fair_throws(self, game: AnyGame) -> dict[int, list[Dice]]:
        """By seat, the throws that would have been entered whatever they showed. Shared dice are the table's."""
        return {seat: throws_in(own) for seat, own in entries_by_seat(game).items() if has_every_turn(own)}

    def theory(self, rules: Any) -> Theory | None:
        """Only where every throw is of the same one or two dice."""
        return None

    def seen(self, game: AnyGame) -> dict[int, Seen]:
        """By seat, what the dice did, to stand beside the theory."""
        return {}


def fresh_throws(game: AnyGame) -> dict[int, list[Dice]]:
    return {seat: throws for seat, throws in counting_of(game.rules).fair_throws(game).items() if throws}


def entries_by_seat(game: AnyGame) -> dict[int, list[Entry]]:
    by_seat: dict[int, list[Entry]] = defaultdict(list)
    for entry in game.entries:
        by_seat[entry.seat].append(entry)
    return by_seat


def has_every_turn(entries: Sequence[Entry]) -> bool:
    """Players skip the dice of some turns depending on how those went, so the rest would be a biased sample."""
    return not any(isinstance(entry, Points) or (isinstance(entry, Throw) and entry.late) for entry in entries)


def throws_in(entries: Iterable[Entry]) -> list[Dice]:
    return [entry.dice for entry in entries if isinstance(entry, Throw)]


def counting_of(rules: AnyRules) -> Counting:
    """What the games of these rules add to the statistics."""
    counting: Counting = load(rules.family.counting)() if rules.family.counting else Counting()
    return counting
