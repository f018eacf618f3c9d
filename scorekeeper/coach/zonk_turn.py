"""The points to expect from a turn of Zonk."""

from functools import lru_cache
from math import ceil, inf
from operator import itemgetter, mul

from scorekeeper.coach.ranking import ranked, roll_or_hold
from scorekeeper.coach.solver import Choice, Measure, Solver
from scorekeeper.coach.zonk_throws import Offer, dice_left, offers
from scorekeeper.core.dice import digits
from scorekeeper.rules.race import RaceState
from scorekeeper.rules.zonk import DICE, STEP, Zonk


class ZonkTurn(Solver[RaceState]):
    measure = Measure.TURN
    exact = True

    def __init__(self, rules: Zonk) -> None:
        self.rules = rules

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        rules, turn = self.rules, self.rules.open_turn(state, seat)
        least = rules.least_hold(state, seat)
        values = _turn_values(rules, least, rules.zonk_costs(state, seat))
        if not turn:
            return roll_or_hold(values.roll(DICE, 0), None)
        if len(turn.kept) == len(turn.throws):
            hold = turn.stake if turn.stake >= least else None
            return roll_or_hold(values.roll(rules.dice_due(turn), turn.stake), hold)
        thrown = turn.throws[-1]
        return ranked(
            Choice(f"[{digits(part)}]", values.best(dice_left(len(thrown), len(part)), turn.stake + worth))
            for part, worth in rules.sets_in(thrown).items()
        )


class TurnValues:
    """Every position of a turn, under one least hold and one cost of a zonk."""

    def __init__(self, rules: Zonk, least: int, penalty: int) -> None:
        self._offers, self._penalty = offers(rules), penalty
        self._top = STEP * ceil(max(least, *map(self._last_roll_pays_below, self._offers)) / STEP)
        """From this turn total on, holding is best with any number of dice."""
        self._values = self._solve(least)

    def best(self, dice: int, stake: int) -> float:
        """After a set-aside that leaves this many dice to throw."""
        return self._values[dice - 1 - DICE * (stake // STEP + 1)] if stake < self._top else float(stake)

    def roll(self, dice: int, stake: int) -> float:
        return sum(
            chance * max((self.best(left, stake + worth) for left, worth in offer), default=-self._penalty)
            for offer, chance in self._offers[dice].items()
        )

    def _last_roll_pays_below(self, dice: int) -> float:
        chances = self._offers[dice]
        gain = sum(chance * max(worth for _, worth in offer) for offer, chance in chances.items() if offer)
        return gain / chances[()] - self._penalty

    def _solve(self, least: int) -> list[float]:
        """The values for 1 to 6 dice at each turn total, from the highest total down to 0."""
        most = max(worth for offer in self._offers[DICE] for _, worth in offer)
        values = [float(stake) for stake in range(self._top + most, self._top - 1, -STEP) for _ in range(DICE)]
        throws = [_Throw(self._offers[dice], self._penalty) for dice in range(1, DICE + 1)]
        rolls = [inf] * DICE
        for stake in range(self._top - STEP, -1, -STEP):
            hold = float(stake) if stake >= least else -inf
            # A roll is worth no more than at a higher total: while that is less than a hold, it needs no new sum.
            rolls = [throw.value(values) if roll > hold else roll for throw, roll in zip(throws, rolls, strict=True)]
            values += [max(roll, hold) for roll in rolls]
        return values


class _Throw:
    """A throw from the turn total that comes next in the list of values.

    Counted from the end of that list, each set-aside is always at the same place, so the inner loop runs in C.
    """

    def __init__(self, chances: dict[Offer, float], penalty: int) -> None:
        self._zonk = -penalty * chances[()]
        self._chances = [chance for offer, chance in chances.items() if offer]
        places = ([left - 1 - DICE * worth // STEP for left, worth in offer] for offer in chances if offer)
        # Given one place alone, itemgetter would return no tuple.
        self._getters = [itemgetter(*offer * (2 if len(offer) == 1 else 1)) for offer in places]

    def value(self, values: list[float]) -> float:
        best: list[float] = [max(getter(values)) for getter in self._getters]
        return self._zonk + sum(map(mul, self._chances, best))


_turn_values = lru_cache(maxsize=16)(TurnValues)
