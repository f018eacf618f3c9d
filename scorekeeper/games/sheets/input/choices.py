"""Works out what a player's dice would score in each row, and which dice the app proposes to keep."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from math import factorial, prod
from typing import cast

from scorekeeper.core.dice import FACES, Dice, all_throws, indexes_of
from scorekeeper.core.game import Game
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.sheets.rules.definition import Definition
from scorekeeper.games.sheets.rules.needs import Anything, Either, Face, Groups, Has, InARow, Need, Only
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetState, SheetTurn

HIGH_FACES = (5, 6)
LEAST_OF_A_FACE = 3


@dataclass(frozen=True, slots=True)
class RowChoice:
    """A row in which the player could write their dice, with their score there."""

    row: str
    target: str
    """The row's name, followed by its column once that is known, as in `chance@2`."""
    points: int
    """What the dice on the table score in this row."""
    first_throw: bool = False
    """Whether being the first throw raises the score, or wins the game."""
    ends_turn: bool = True
    is_made: bool = False
    """Whether the dice form the row's combination and score for it. An upper row needs three dice of its face."""


def open_turn_choice(game: Game[SheetState], turn: SheetTurn, target: str, announcing: bool) -> RowChoice:
    rules = cast(Sheet, game.rules)
    if turn.row is not None and target != rules.definition.target(turn.row, turn.column):
        raise Refusal("already-announced", row=turn.row)
    ends_turn = not announcing or rules.ends_at_once(target, turn.throws[-1])
    return replace(row_choice(game, turn.seat, turn.throws[-1], target, turn.throws_made == 1), ends_turn=ends_turn)


def row_choice(game: Game[SheetState], seat: int, dice: Dice, target: str, first_throw: bool) -> RowChoice:
    """What these dice would score in a row, as a `RowChoice`. Raises a `Refusal` for a joker that may not go there."""
    rules, cells = cast(Sheet, game.rules), game.state.cells[seat]
    row = rules.definition.row_at[target]
    points = later = rules.score_on(cells, target, dice, first_throw=False)
    wins = False
    if first_throw:
        points = rules.score_on(cells, target, dice, first_throw=True)
        wins = rules.wins_outright(SheetTurn(seat=seat, throws=(dice,), row=row.name))
    is_made = dice.count(row.face) >= LEAST_OF_A_FACE if row.face else points > 0
    return RowChoice(row.name, target, points, wins or points != later, is_made=is_made)


def best_first(definition: Definition, dice: Dice, choices: list[RowChoice]) -> list[RowChoice]:
    """The choices sorted for display: rows that the dice achieve, rarest first, and then the rest, least costly first.

    The First throw switch has no bearing on the order.
    """

    def rank(choice: RowChoice) -> tuple[bool, float, bool]:
        row = definition.row_at[choice.row]
        if not choice.is_made:
            return True, -dice.count(row.face) - choice.points / 100 if row.face else 1, False
        # Four sixes are as rare as any four of a kind.
        need = Groups((dice.count(row.face),)) if row.face else row.need
        return False, _throws_that_meet(need, definition.dice), bool(row.face)

    return sorted(choices, key=rank)


@lru_cache(maxsize=128)
def _throws_that_meet(need: Need, dice_count: int) -> int:
    """How many of the `6 ** dice_count` equally likely throws meet this condition on the dice."""
    hands = _patterns(dice_count) if isinstance(need, Groups) else _hands(dice_count)
    return sum(throws for hand, throws in hands.items() if need.counted(hand) is not None)


@cache
def _hands(dice_count: int) -> dict[Dice, int]:
    """Each different hand, with how many throws give it."""
    orders = factorial(dice_count)
    return {hand: orders // prod(map(factorial, map(hand.count, FACES))) for hand in all_throws(dice_count)}


@cache
def _patterns(dice_count: int) -> dict[Dice, int]:
    """One hand for each pattern of alike dice, such as two pairs, with how many throws have that pattern."""
    examples: dict[Dice, Dice] = {}
    patterns = Counter[Dice]()
    for hand, throws in _hands(dice_count).items():
        patterns[examples.setdefault(tuple(sorted(map(hand.count, FACES))), hand)] += throws
    return patterns


def proposed_keep(need: Need, dice: Dice) -> Dice:
    """The dice to mark as kept once a row with this need is announced.

    It is a guess to save taps, not the coach's advice.
    """
    match need:
        case Face(face):
            return _showing(dice, (face,))
        case Only(faces):
            return _showing(dice, faces)
        case Anything():
            return _showing(dice, HIGH_FACES)
        case Has(faces):
            return tuple(dice[index] for index in indexes_of(dice, faces))
        case InARow():
            return max((proposed_keep(Has(run), dice) for run in reversed(need.runs)), key=len)
        case Groups((size,)):
            return _towards_groups([size], dice)
        case Groups(sizes):
            return need.counted(dice) or _towards_groups(sorted(sizes, reverse=True), dice)
        case Either((Groups() as usual, *_)):
            return need.counted(dice) or proposed_keep(usual, dice)
        case Either(needs):
            return need.counted(dice) or max((proposed_keep(one, dice) for one in needs), key=len)
    return need.counted(dice) or ()


def _towards_groups(sizes: list[int], dice: Dice) -> Dice:
    commonest, *others = sorted(set(dice), key=lambda face: (dice.count(face), face), reverse=True)
    kept = _showing(dice, (commonest,))[: sizes[0]]
    if len(kept) > 1:
        for face, size in zip(others, sizes[1:], strict=False):
            # A single die is worth keeping towards two pairs, but not towards a full house.
            if dice.count(face) > 1 or sizes[0] == 2:
                kept += _showing(dice, (face,))[:size]
    return kept


def _showing(dice: Dice, faces: Dice) -> Dice:
    return tuple(face for face in dice if face in faces)
