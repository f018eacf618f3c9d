"""The chance to make a row of any sheet.

The chances are exact, and leave jokers out. An upper or School row is made with three of its face, or four of six dice.
"""

from functools import lru_cache

from scorekeeper.core.dice import Dice, contains
from scorekeeper.family.coach import Chances
from scorekeeper.games.sheets.coach.keeps import Throws, keeps_for, keeps_of
from scorekeeper.games.sheets.rules.rows import Row, cannot_miss, hands_that_make
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetState, SheetTurn


def throws_left(rules: Sheet, turn: SheetTurn | None) -> int:
    """How many throws the turn has left.

    If unused throws carry over between turns, the app can't know, and says 1 or more.
    """
    left = rules.number("max-throws") - (turn.throws_made if turn else 0)
    return max(left, 1) if rules.most_throws is None else left


def row_chances(rules: Sheet, state: SheetState, seat: int) -> Chances:
    """The player's chance to achieve the announced row or, without one, each open row that dice can miss.

    Each chance assumes that the player plays for that row.
    """
    turn = rules.open_turn(state, seat)
    left = throws_left(rules, turn)
    rows = [turn.row] if turn and turn.row else rules.open_rows(state, seat)
    chances = {row: _chance_in(rules, row, turn, left) for row in rows if rules.pays_yet(state.cells[seat], row)}
    return Chances(left, {row: chance for row, chance in chances.items() if chance is not None})


def _chance_in(rules: Sheet, row: str, turn: SheetTurn | None, left: int) -> float | None:
    if turn is None or len(turn.kept) == len(turn.throws):
        return chance_to_make(rules, row, (turn and turn.kept[-1]) or (), left)
    dice, locked = tuple(sorted(turn.throws[-1])), rules.throwing.locked_dice(turn)
    if (as_they_lie := chance_to_make(rules, row, dice, 0)) != 0 or not left:
        return as_they_lie
    if not locked:
        return best_chance(rules, row, dice, left)
    return max(chance_to_make(rules, row, kept, left) or 0.0 for kept in keeps_of(dice) if contains(kept, locked))


def chance_to_make(rules: Sheet, row: str, kept: Dice, throws_left: int) -> float | None:
    """The chance to make a row by keeping these dice and playing for it; None for a row that any dice make.

    The coming throw counts among those left. If all the dice are kept, they are final.
    """
    throws = _playing_for(rules.definition.row_at[row], rules.definition.dice, rules.rethrows_kept)
    return throws.keeping(tuple(sorted(kept)), throws_left) if throws else None


def best_chance(rules: Sheet, row: str, dice: Dice, throws_left: int) -> float | None:
    """The chance to make a row from the dice on the table, with the best keep for it; None if any dice make it."""
    if not throws_left:
        return chance_to_make(rules, row, dice, 0)
    throws = _playing_for(rules.definition.row_at[row], rules.definition.dice, rules.rethrows_kept)
    return throws.throwing_on(tuple(sorted(dice)), throws_left) if throws else None


def hardest(rules: Sheet, rows: list[str]) -> list[str]:
    """These rows, except any that is always achieved along with another of them.

    For example, three of a kind is dropped beside a full house.
    """
    hands = {row: hands_that_make(rules.definition.row_at[row], rules.definition.dice) for row in rows}
    return [row for row in rows if not any(hands[other] < hands[row] for other in rows)]


@lru_cache(maxsize=64)
def _playing_for(row: Row, dice_count: int, rethrows_kept: bool) -> Throws | None:
    if row.is_free or cannot_miss(row, dice_count):
        return None
    keeps, made = keeps_for(dice_count), hands_that_make(row, dice_count)
    return Throws(keeps, [float(dice in made) for dice in keeps.hands], rethrows_kept)
