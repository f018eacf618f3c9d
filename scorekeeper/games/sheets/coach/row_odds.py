"""The chance to make an announced row."""

from functools import lru_cache

from scorekeeper.core.dice import Dice
from scorekeeper.games.sheets.coach.keeps import HANDS, Throws
from scorekeeper.games.sheets.poker import SCHOOL_PAR
from scorekeeper.games.sheets.rules import UPPER_ROWS, Sheet


def chance_to_make(rules: Sheet, row: str, kept: Dice, throws_left: int) -> float | None:
    """The chance if the other dice are thrown now and the row is played for; None for a row that any dice make.

    The coming throw counts among those left. Five dice kept are the final ones.
    """
    throws = _playing_for(rules, row)
    return throws.keeping(tuple(sorted(kept)), throws_left) if throws else None


def best_chance(rules: Sheet, row: str, dice: Dice, throws_left: int) -> float | None:
    """The same before any of the dice on the table is kept: with the best keep for this row."""
    throws = _playing_for(rules, row)
    return throws.throwing_on(tuple(sorted(dice)), throws_left) if throws else None


def makes(rules: Sheet, row: str, dice: Dice) -> bool:
    if row in UPPER_ROWS:
        return dice.count(UPPER_ROWS.index(row) + 1) >= SCHOOL_PAR
    return rules.score(row, dice, False) > 0


def hardest(rules: Sheet, rows: list[str]) -> list[str]:
    """Less those that go without saying: a full house is three of a kind too."""
    return [row for row in rows if not any(_makers(rules, other) < _makers(rules, row) for other in rows)]


@lru_cache(maxsize=64)
def _makers(rules: Sheet, row: str) -> frozenset[Dice]:
    return frozenset(dice for dice in HANDS if makes(rules, row, dice))


@lru_cache(maxsize=64)
def _playing_for(rules: Sheet, row: str) -> Throws | None:
    made = [dice in _makers(rules, row) for dice in HANDS]
    return None if all(made) else Throws(list(map(float, made)), rules.rethrows_kept)
