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
"""How many of a turn's first throws the statistics count one by one."""


@dataclass(frozen=True, slots=True)
class Seen:
    """Counts of what the dice really did in Pig and similar games, to compare with the chances in `Theory`."""

    throws: int
    lost: int
    """How many throws lost the turn, including those that wiped out the total."""
    wiped: int
    sums: Sequence[int]
    """How often two dice gave each of `SUMS`."""
    tried: Sequence[int]
    """How many turns had a first throw, a second, and so on."""
    survived: Sequence[int]
    """How many of the first throws, the second, and so on did not lose the turn."""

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
    """The chances that one throw of fair dice loses the turn or wipes out the total. No house rule changes them."""

    lost: float
    wiped: float
    sums: Sequence[float]
    """The chance of each of `SUMS`. Empty in a game with one die."""

    def survival(self, throws: int) -> float:
        return (1 - self.lost) ** throws


class RecordKind(StrEnum):
    """The kinds of personal best that the statistics keep."""

    TOTAL = "total"
    LOWEST = "lowest"
    """The lowest total, in a game where that wins."""
    TURN = "turn"
    FASTEST = "fastest"
    """The fewest turns to win a race."""

    @property
    def column(self) -> str:
        return {"total": "total", "lowest": "total", "turn": "best_turn", "fastest": "won_in"}[self]

    @property
    def sign(self) -> int:
        """1 if a higher figure is a better record, and -1 if a lower one is."""
        return -1 if self in (RecordKind.FASTEST, RecordKind.LOWEST) else 1


class Feats(NamedTuple):
    """One player's figures for the statistics, from a game that they played to its usual end."""

    best_turn: int | None = None
    won_in: int | None = None
    rows_made: int | None = None
    """The score sheet's rows that the player achieved, as a bit mask with the bits from `Counting.rows`."""
    bonus: bool | None = None


class Counting:
    """The base class of what a family's games add to the statistics. The defaults suit a game of plain totals."""

    records: tuple[RecordKind, ...] = (RecordKind.TOTAL, RecordKind.TURN)
    same_totals: tuple[str, ...] = ()
    """The names of the options that don't affect what a total means, so that the statistics compare games which differ
    only in them.
    """
    compares_totals = True
    """Whether the statistics should show average and best totals, which mean nothing in some games."""

    def records_under(self, rules: Any) -> tuple[RecordKind, ...]:
        return self.records

    def best_total(self, rules: Any, totals: Sequence[int]) -> int:
        return max(totals)

    def feats(self, game: AnyGame, seat: int) -> Feats:
        return Feats(max([0, *(turn.points for turn in game.state.turns_of(seat))]))

    def rows(self, rules: Any) -> Mapping[str, int]:
        """The score sheet's rows whose success rate the statistics count, each mapped to its bit in
        `Feats.rows_made`.
        """
        return {}

    def bonus_name(self, rules: Any) -> str | None:
        """The key of the message that names the game's bonus, or None if it has none."""
        return "statistics.upper-bonus"

    def row_notes(self, rules: Any) -> list[str]:
        """The message keys of the notes that explain when the statistics count a score sheet's row as achieved."""
        return []

    def fair_throws(self, game: AnyGame) -> dict[int, list[Dice]]:
        """By player index, the throws fit for testing whether the dice are fair: those that would have been entered
        whatever they showed.

        Kept and final dice are chosen, so they are left out, as are those of a player who entered some turns without
        dice. A hold comes before the next throw, so it favours no face. Shared dice are listed under the seat `TABLE`.
        """
        return {seat: throws_in(own) for seat, own in entries_by_seat(game).items() if has_every_turn(own)}

    def theory(self, rules: Any) -> Theory | None:
        """The chances that one throw of fair dice loses the turn or the total, or None unless every throw is of the
        same one or two dice.
        """
        return None

    def seen(self, game: AnyGame) -> dict[int, Seen]:
        """Each seat's counts of what the dice did, to compare with `theory`."""
        return {}


def fresh_throws(game: AnyGame) -> dict[int, list[Dice]]:
    return {seat: throws for seat, throws in counting_of(game.rules).fair_throws(game).items() if throws}


def entries_by_seat(game: AnyGame) -> dict[int, list[Entry]]:
    by_seat: dict[int, list[Entry]] = defaultdict(list)
    for entry in game.entries:
        by_seat[entry.seat].append(entry)
    return by_seat


def has_every_turn(entries: Sequence[Entry]) -> bool:
    """Whether these entries record every throw.

    Players skip the dice of some turns depending on how those went, so the rest would be a biased sample.
    """
    return not any(isinstance(entry, Points) or (isinstance(entry, Throw) and entry.late) for entry in entries)


def throws_in(entries: Iterable[Entry]) -> list[Dice]:
    return [entry.dice for entry in entries if isinstance(entry, Throw)]


def counting_of(rules: AnyRules) -> Counting:
    """The object that says what the games of these rules add to the statistics."""
    counting: Counting = load(rules.family.counting)() if rules.family.counting else Counting()
    return counting
