"""A turn of Zonk, played for its points or for a goal."""

from functools import lru_cache
from math import ceil, inf
from operator import itemgetter, mul

from scorekeeper.coach.solver import Choice, Measure, Solver
from scorekeeper.core.dice import digits
from scorekeeper.games.banking.coach.finish import Finish
from scorekeeper.games.banking.coach.goal import Goal
from scorekeeper.games.banking.coach.ranking import ranked, roll_or_hold
from scorekeeper.games.banking.race import RaceState
from scorekeeper.games.zonk.coach.throws import Offer, dice_left, offers
from scorekeeper.games.zonk.rules import DICE, STEP, Zonk, ZonkTurn


class ZonkTurnSolver(Solver[RaceState]):
    measure = Measure.TURN
    exact = True

    def __init__(self, rules: Zonk) -> None:
        self.rules = rules

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        rules = self.rules
        values = _turn_values(rules, rules.least_hold(state, seat), rules.zonk_costs(state, seat))
        return zonk_choices(rules, rules.open_turn(state, seat), values)


def zonk_choices(rules: Zonk, turn: ZonkTurn | None, values: "TurnValues") -> list[Choice]:
    if not turn:
        return roll_or_hold(values.roll(DICE, 0), None)
    if len(turn.kept) == len(turn.throws):
        hold = values.hold(turn.stake) if turn.stake >= values.least else None
        return roll_or_hold(values.roll(rules.dice_due(turn), turn.stake), hold)
    thrown = turn.throws[-1]
    return ranked(
        Choice(f"[{digits(part)}]", values.best(dice_left(len(thrown), len(part)), turn.stake + worth))
        for part, worth in rules.sets_in(thrown).items()
    )


class TurnValues:
    """Every position of a turn, under one least hold and one cost of a zonk."""

    def __init__(self, rules: Zonk, least: int, penalty: int) -> None:
        self.least, self._offers, self._zonk = least, offers(rules), self.hold(-penalty)
        self._top = STEP * ceil(max(least, self._rolling_pays_below()) / STEP)
        """From this turn total on, holding is best with any number of dice."""
        self._values = self._solve()

    def hold(self, points: int) -> float:
        """The worth of ending the turn with these points."""
        return float(points)

    def best(self, dice: int, stake: int) -> float:
        """After a set-aside that leaves this many dice to throw."""
        return self._values[dice - 1 - DICE * (stake // STEP + 1)] if stake < self._top else self.hold(stake)

    def roll(self, dice: int, stake: int) -> float:
        return sum(
            chance * max((self.best(left, stake + worth) for left, worth in offer), default=self._zonk)
            for offer, chance in self._offers[dice].items()
        )

    def _rolling_pays_below(self) -> float:
        return max(map(self._last_roll_pays_below, self._offers))

    def _last_roll_pays_below(self, dice: int) -> float:
        chances = self._offers[dice]
        gain = sum(chance * max(worth for _, worth in offer) for offer, chance in chances.items() if offer)
        return gain / chances[()] + self._zonk

    def _solve(self) -> list[float]:
        """The values for 1 to 6 dice at each turn total, from the highest total down to 0."""
        most = max(worth for offer in self._offers[DICE] for _, worth in offer)
        values = [self.hold(stake) for stake in range(self._top + most, self._top - 1, -STEP) for _ in range(DICE)]
        throws = [_Throw(self._offers[dice], self._zonk) for dice in range(1, DICE + 1)]
        rolls = [inf] * DICE
        for stake in range(self._top - STEP, -1, -STEP):
            hold = self.hold(stake) if stake >= self.least else -inf
            # Rolling is worth less at a lower total. So if its last value loses to a hold, don't work it out again.
            rolls = [throw.value(values) if roll > hold else roll for throw, roll in zip(throws, rolls, strict=True)]
            values += [max(roll, hold) for roll in rolls]
        return values


class GoalValues(TurnValues):
    """The chance to reach a goal from this banked total, in place of the points."""

    def __init__(self, rules: Zonk, least: int, penalty: int, goal: Goal, total: int) -> None:
        self._goal, self._total = goal, total
        super().__init__(rules, least, penalty)

    def hold(self, points: int) -> float:
        return self._goal.worth(self._total + points)

    def best(self, dice: int, stake: int) -> float:
        return min(super().best(dice, stake), 1.0)  # chances may add up to a hair more

    def roll(self, dice: int, stake: int) -> float:
        return min(super().roll(dice, stake), 1.0)

    def _rolling_pays_below(self) -> float:
        return self._goal.total - self._total


class _Throw:
    """A throw from the turn total that comes next in the list of values.

    Counted from the end of that list, each set-aside is always at the same place, so the inner loop runs in C.
    """

    def __init__(self, chances: dict[Offer, float], zonk: float) -> None:
        self._zonk = zonk * chances[()]
        self._chances = [chance for offer, chance in chances.items() if offer]
        places = ([left - 1 - DICE * worth // STEP for left, worth in offer] for offer in chances if offer)
        # Given one place alone, itemgetter would return no tuple.
        self._getters = [itemgetter(*offer * (2 if len(offer) == 1 else 1)) for offer in places]

    def value(self, values: list[float]) -> float:
        best: list[float] = [max(getter(values)) for getter in self._getters]
        return self._zonk + sum(map(mul, self._chances, best))


_turn_values = lru_cache(maxsize=16)(TurnValues)


class ZonkFinish(Finish):
    rules: Zonk

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        rules = self.rules
        least, penalty = rules.least_hold(state, seat), rules.zonk_costs(state, seat)
        return zonk_choices(
            rules, rules.open_turn(state, seat), _goal_values(rules, least, penalty, self.goal, state.totals[seat])
        )


_goal_values = lru_cache(maxsize=4)(GoalValues)
