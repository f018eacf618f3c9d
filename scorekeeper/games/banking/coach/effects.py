"""How likely each thing is that a throw can do, as the rulesets have it."""

from collections import Counter
from functools import lru_cache
from math import factorial, prod

from scorekeeper.core.dice import FACES, Dice, all_throws
from scorekeeper.core.ruleset import S
from scorekeeper.games.banking.bad_face import Effect, FixedDice
from scorekeeper.games.banking.rules import BankingTurn, Outcome


def orders(hand: Dice) -> int:
    """In how many orders these dice can fall."""
    return factorial(len(hand)) // prod(factorial(hand.count(face)) for face in set(hand))


@lru_cache(maxsize=32)
def effect_chances(rules: FixedDice[S]) -> dict[Effect, float]:
    count = rules.dice_per_throw
    ways: Counter[Effect] = Counter()
    for hand in all_throws(count):
        ways[rules.effect(hand)] += orders(hand)
    return {effect: times / len(FACES) ** count for effect, times in ways.items()}


def chance_of(rules: FixedDice[S], outcome: Outcome) -> float:
    return sum(chance for effect, chance in effect_chances(rules).items() if effect.ends is outcome)


def safe_effects(rules: FixedDice[S]) -> list[tuple[Effect, float]]:
    return [(effect, chance) for effect, chance in effect_chances(rules).items() if not effect.ends]


def may_hold(rules: FixedDice[S], turn: BankingTurn | None) -> bool:
    return not rules.effect(turn.throws[-1]).throw_again if turn else rules.holds_unthrown


def chance_to_lose(rules: FixedDice[S]) -> float:
    return chance_of(rules, Outcome.BUST) + chance_of(rules, Outcome.WIPED)
