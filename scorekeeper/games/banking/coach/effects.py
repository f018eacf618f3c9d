"""How likely each thing is that a throw can do, as the rulesets have it."""

from collections import Counter
from functools import lru_cache
from math import factorial, prod

from scorekeeper.core.dice import FACES, Dice, all_throws
from scorekeeper.core.ruleset import S
from scorekeeper.core.state import Outcome, Turn
from scorekeeper.games.banking.rules import Banking, Effect
from scorekeeper.games.hog.rules import Hog


def orders(hand: Dice) -> int:
    """In how many orders these dice can fall."""
    return factorial(len(hand)) // prod(factorial(hand.count(face)) for face in set(hand))


@lru_cache(maxsize=32)
def effect_chances(rules: Banking[S]) -> dict[Effect, float]:
    """For the games that always throw the same number of dice."""
    count = rules.dice_per_throw
    assert count
    ways: Counter[Effect] = Counter()
    for hand in all_throws(count):
        ways[rules.effect(hand)] += orders(hand)
    return {effect: times / len(FACES) ** count for effect, times in ways.items()}


def chance_of(rules: Banking[S], outcome: Outcome) -> float:
    return sum(chance for effect, chance in effect_chances(rules).items() if effect.ends is outcome)


def safe_effects(rules: Banking[S]) -> list[tuple[Effect, float]]:
    return [(effect, chance) for effect, chance in effect_chances(rules).items() if not effect.ends]


def hog_gains(rules: Hog) -> list[int]:
    """What one die adds, for each face that doesn't lose the turn."""
    effects = (rules.effect((face,)) for face in FACES)
    return [effect.stake for effect in effects if effect.ends is Outcome.SCORED]


def may_hold(rules: Banking[S], turn: Turn | None) -> bool:
    return not rules.effect(turn.throws[-1]).throw_again if turn else rules.holds_unthrown
