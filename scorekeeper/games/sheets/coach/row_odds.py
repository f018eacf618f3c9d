"""The chance to make an announced row."""

from functools import lru_cache

from scorekeeper.core.dice import Dice
from scorekeeper.games.sheets.coach.keeps import Throws, keeps_for
from scorekeeper.games.sheets.rows import Row, cannot_miss, makers
from scorekeeper.games.sheets.rules import Sheet


def chance_to_make(rules: Sheet, row: str, kept: Dice, throws_left: int) -> float | None:
    """The chance if the other dice are thrown now and the row is played for; None for a row that any dice make.

    The coming throw counts among those left. If all the dice are kept, they are final.
    """
    throws = _playing_for(rules.definition.row_at[row], rules.definition.dice, rules.rethrows_kept)
    return throws.keeping(tuple(sorted(kept)), throws_left) if throws else None


def best_chance(rules: Sheet, row: str, dice: Dice, throws_left: int) -> float | None:
    """The same before any of the dice on the table is kept: with the best keep for this row."""
    throws = _playing_for(rules.definition.row_at[row], rules.definition.dice, rules.rethrows_kept)
    return throws.throwing_on(tuple(sorted(dice)), throws_left) if throws else None


def hardest(rules: Sheet, rows: list[str]) -> list[str]:
    """Drops each row that another one implies: a full house is three of a kind too."""
    hands = {row: makers(rules.definition.row_at[row], rules.definition.dice) for row in rows}
    return [row for row in rows if not any(hands[other] < hands[row] for other in rows)]


@lru_cache(maxsize=64)
def _playing_for(row: Row, dice_count: int, rethrows_kept: bool) -> Throws | None:
    if row.is_free or cannot_miss(row, dice_count):
        return None
    keeps, made = keeps_for(dice_count), makers(row, dice_count)
    return Throws(keeps, [float(dice in made) for dice in keeps.hands], rethrows_kept)
