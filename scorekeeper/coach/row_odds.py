"""The chance to make an announced row."""

from functools import lru_cache

from scorekeeper.coach.keeps import HANDS, Throws
from scorekeeper.core.dice import Dice
from scorekeeper.rules.poker import SCHOOL_PAR
from scorekeeper.rules.sheet import UPPER_ROWS, Sheet


def chance_to_make(rules: Sheet, row: str, kept: Dice, throws_left: int) -> float | None:
    """The chance if the other dice are thrown now and the row is played for; None for a row that any dice make.

    The coming throw counts among those left. Five dice kept are the final ones.
    """
    throws = _playing_for(rules, row)
    return throws.keeping(tuple(sorted(kept)), throws_left) if throws else None


@lru_cache(maxsize=64)
def _playing_for(rules: Sheet, row: str) -> Throws | None:
    if row in UPPER_ROWS:
        made = [dice.count(UPPER_ROWS.index(row) + 1) >= SCHOOL_PAR for dice in HANDS]
    else:
        made = [rules.score(row, dice, False) > 0 for dice in HANDS]
    return None if all(made) else Throws(list(map(float, made)), rules.rethrows_kept)
