"""The points to expect from a turn of Pig, two-dice Pig, Big Pig or Skunk, and the order of its choices.

It needs no table. Above some turn total a throw's risk outweighs its gain, so the turn is solved backwards from there.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import ceil, factorial, prod

from scorekeeper.core.dice import FACES, Dice, all_throws
from scorekeeper.core.ruleset import S
from scorekeeper.family.solver import Choice, Measure, Solver
from scorekeeper.games.banking.bad_face import Effect, FixedDice
from scorekeeper.games.banking.rules import BankingTurn, Outcome


def orders(hand: Dice) -> int:
    """The number of different orders in which these dice can fall."""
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


def ranked(choices: Iterable[Choice]) -> list[Choice]:
    """The choices, best first. Equal ones keep their order, so list the one with less risk first."""
    return sorted(choices, key=lambda choice: -choice.value)


def roll_or_hold(roll: float, hold: float | None) -> list[Choice]:
    """The choices of rolling and holding with these values, best first. `hold` is None where the rules forbid it."""
    if hold is None:
        return [Choice("roll", roll)]
    return ranked((Choice("hold", float(hold)), Choice("roll", roll)))


def dice_counts(values: Iterable[float]) -> list[Choice]:
    """The choices of how many dice to throw, best first, from the values of one die, two dice, and so on."""
    return ranked(Choice(f"dice {count}", value) for count, value in enumerate(values, 1))


class TurnSolver(Solver[S]):
    measure = Measure.TURN
    exact = True

    def __init__(self, rules: FixedDice[S]) -> None:
        self.rules = rules
        self._safe = safe_effects(rules)

    def choices(self, state: S, seat: int) -> list[Choice]:
        turn = self.rules.open_turn(state, seat)
        stake, banked = (turn.stake, turn.points) if turn else (0, 0)
        roll = self._roll(stake, chance_of(self.rules, Outcome.WIPED) * state.totals[seat])
        return roll_or_hold(banked + roll, banked + stake if may_hold(self.rules, turn) else None)

    def _roll(self, stake: int, wipe_risk: float) -> float:
        """The points to expect from rolling on at this turn total, beyond those already banked."""
        slope, base = self._last_roll(wipe_risk)
        rolls: dict[int, float] = {}

        def after(total: int, forced: bool) -> float:
            roll = rolls.get(total, slope * total + base)
            return roll if forced else max(roll, total)

        # Where one last roll no longer pays, it pays at no higher total either, and the line is the whole answer.
        for total in reversed(range(stake, ceil(base / (1 - slope)))):
            # Rolling pays here, so a throw that only banks points is followed by this same roll.
            value, repeats = -wipe_risk, 0.0
            for effect, chance in self._safe:
                value += chance * effect.banked
                if effect.stake:
                    value += chance * after(total + effect.stake, effect.throw_again)
                else:
                    repeats += chance
            rolls[total] = value / (1 - repeats)
        return after(stake, forced=True)

    def _last_roll(self, wipe_risk: float) -> tuple[float, float]:
        """Returns (slope, base), such that rolling just once more is worth slope × turn total + base points on average.

        The player then holds as soon as the rules allow.
        """
        settles = 1 - sum(chance for effect, chance in self._safe if effect.throw_again)
        slope = sum(chance for effect, chance in self._safe if not effect.throw_again) / settles
        gain = sum(
            chance * (effect.banked + effect.stake * (slope if effect.throw_again else 1))
            for effect, chance in self._safe
        )
        return slope, (gain - wipe_risk) / settles
