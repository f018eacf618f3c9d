"""The questions that the app asks to score a row that is tapped before its dice, such as "How many sixes?".

Each asks only for what the row's score depends on.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import product

from scorekeeper.core.dice import FACES, Dice, all_throws
from scorekeeper.games.sheets.rules.needs import Anything, Either, Groups, Need, Only, Total
from scorekeeper.games.sheets.rules.rows import Pay, Pips, Row, hands_that_make

MOST_RUNS = 4
"""The most combinations of dice that a row's question shows as one key each. With more, it asks for their sum."""

Answer = tuple[int, ...]
"""The keys tapped in answer to a question, as their numbers: a count, a face for each set, or a sum's digits."""


class Asks(Enum):
    """The kinds of question that the app can ask a player in order to score a row without all its dice."""

    COUNT = auto()
    """How many dice show the row's face?"""
    SETS = auto()
    """Which face does each set of alike dice show?"""
    MADE = auto()
    """Was the row made and, where its score depends on that, with which dice?"""
    SUM = auto()
    """What do the dice that score add up to?"""
    SCORE = auto()
    """What is the score? It is asked where no dice give it."""


@dataclass(frozen=True)
class RowQuestion:
    """The question that the app asks to score a row, with every complete answer and the hands that it may stand for.

    All the hands of one answer score the same.
    """

    asks: Asks
    hands: Mapping[Answer, tuple[Dice, ...]]
    sizes: tuple[int, ...] = ()
    """The sizes of the groups of alike dice whose faces are asked for, in order: (3, 2) for a full house."""

    def goes_on(self, answer: Answer) -> bool:
        """Whether more keys can follow those tapped so far, because a longer valid answer begins with them."""
        return any(len(whole) > len(answer) and whole[: len(answer)] == answer for whole in self.hands)


@lru_cache(maxsize=256)
def question_of(row: Row, dice_count: int, first_throw: bool) -> RowQuestion:
    """The question to ask a player in order to score this row without entering all the dice.

    `first_throw` changes it only in a row where a first throw's score depends on other dice than a later throw's.
    """
    if row.is_free:
        return RowQuestion(Asks.SCORE, {})
    if face := row.face:
        return RowQuestion(Asks.COUNT, _grouped(all_throws(dice_count), lambda hand: (hand.count(face),)))
    pips = (row.first if first_throw and isinstance(row.first, Pay) else row.pay).pips
    hands, sizes = sorted(hands_that_make(row, dice_count)), _set_sizes(row.need)
    if pips is Pips.NONE and sizes != (dice_count,):
        return RowQuestion(Asks.MADE, {(): tuple(hands)})

    def paid(hand: Dice) -> Dice:
        return hand if pips is Pips.ALL else tuple(sorted(row.need.counted(hand) or ()))

    by_dice = _grouped(hands, paid)
    sets = {faces: tuple(sorted(in_sets(faces, sizes))) for faces in product(FACES, repeat=len(sizes))}
    if by_dice.keys() <= set(sets.values()):
        return RowQuestion(Asks.SETS, {faces: by_dice[dice] for faces, dice in sets.items() if dice in by_dice}, sizes)
    if len(by_dice) <= MOST_RUNS and not isinstance(row.need, Anything | Only | Total):
        return RowQuestion(Asks.MADE, by_dice)
    return RowQuestion(Asks.SUM, _grouped(hands, lambda hand: tuple(map(int, str(sum(paid(hand)))))))


def all_alike(dice_count: int) -> RowQuestion:
    """The question that asks which face the dice show, after the player has tapped the Five alike key."""
    return RowQuestion(Asks.SETS, {(face,): ((face,) * dice_count,) for face in FACES}, (dice_count,))


def in_sets(faces: Answer, sizes: tuple[int, ...]) -> Dice:
    """The dice of sets with these faces and sizes: (5, 2) and (3, 2) give 55522."""
    return tuple(face for face, size in zip(faces, sizes, strict=False) for _ in range(size))


def _set_sizes(need: Need) -> tuple[int, ...]:
    match need:
        case Groups(sizes) | Either((Groups(sizes), *_)):
            return tuple(sorted(sizes, reverse=True))
    return ()


def _grouped(hands: Iterable[Dice], answer_for: Callable[[Dice], Answer]) -> dict[Answer, tuple[Dice, ...]]:
    groups: dict[Answer, list[Dice]] = {}
    for hand in hands:
        groups.setdefault(answer_for(hand), []).append(hand)
    return {answer: tuple(groups[answer]) for answer in sorted(groups)}
