"""The solver for a turn of Zonk, played either for the most points or for the chance to reach a total."""

from collections import Counter, defaultdict
from functools import lru_cache
from math import ceil, inf
from operator import itemgetter, mul

from scorekeeper.core.dice import FACES, Dice, all_throws, digits
from scorekeeper.family.solver import Choice, Measure, Solver
from scorekeeper.games.banking.coach.race import Finish, Goal
from scorekeeper.games.banking.coach.turn import orders, ranked, roll_or_hold
from scorekeeper.games.banking.rules import RaceState
from scorekeeper.games.zonk.set_aside import SetAside, ZonkTurn

Offer = tuple[tuple[int, int], ...]
"""What a throw lets a player set aside: pairs of the dice then left and the most points. Empty if nothing scores."""


def dice_left(rules: SetAside, thrown: int, set_aside: int) -> int:
    return thrown - set_aside or rules.dice


@lru_cache(maxsize=8)
def offers(rules: SetAside) -> dict[int, dict[Offer, float]]:
    """For each number of dice thrown, the chance of each `Offer`: each set of options for setting scoring
    dice aside.
    """
    # Asking each throw for its sets takes ten times as long as handing each set to the throws that contain it.
    keyed = [{_key(hand): hand for hand in all_throws(count)} for count in range(rules.dice + 1)]
    best: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for size in range(1, rules.dice + 1):
        others = [key for count in range(rules.dice - size + 1) for key in keyed[count]]
        for key, part in keyed[size].items():
            if worth := rules.worth(part):
                for rest in others:
                    found = best[key + rest]
                    if worth > found.get(size, 0):
                        found[size] = worth
    chances = {}
    for count in range(1, rules.dice + 1):
        ways: Counter[Offer] = Counter()
        for key, hand in keyed[count].items():
            ways[tuple((dice_left(rules, count, size), worth) for size, worth in best[key].items())] += orders(hand)
        chances[count] = {offer: times / len(FACES) ** count for offer, times in ways.items()}
    return chances


def _key(hand: Dice) -> int:
    """A hand as one number, with three bits to count each face, so that adding two numbers joins their hands."""
    return sum(1 << 3 * face for face in hand)


# Where hot dice must be thrown on, no turn total is final. The values then start this many of the best throws above
# any that is asked about, which leaves an error far below what is shown.
SPARE_THROWS = 6
COVERED_AT_ONCE = 1000


class ZonkTurnSolver(Solver[RaceState]):
    measure = Measure.TURN
    exact = True

    def __init__(self, rules: SetAside) -> None:
        self.rules = rules

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        rules = self.rules
        values = _turn_values(
            rules, rules.least_hold(state, seat), rules.zonk_costs(state, seat), _covering(rules, state)
        )
        return zonk_choices(rules, rules.open_turn(state, seat), values)


def _covering(rules: SetAside, state: RaceState) -> int:
    """The highest turn total that values are needed for, rounded up so that a turn is seldom solved twice."""
    stake = rules.at_stake(state, state.mover) if rules.hot_dice_must_throw else 0
    return ceil(stake / COVERED_AT_ONCE) * COVERED_AT_ONCE


def zonk_choices(rules: SetAside, turn: ZonkTurn | None, values: "TurnValues") -> list[Choice]:
    if not turn:
        return roll_or_hold(values.roll(rules.dice, 0), None)
    if len(turn.kept) == len(turn.throws):
        due = rules.dice_due(turn)
        hold = values.hold(turn.stake) if turn.stake >= values.least and due != values.forced else None
        return roll_or_hold(values.roll(due, turn.stake), hold)
    thrown = turn.throws[-1]
    return ranked(
        Choice(f"[{digits(part)}]", values.best(dice_left(rules, len(thrown), len(part)), turn.stake + worth))
        for part, worth in rules.sets_in(thrown).items()
    )


class TurnValues:
    """The expected points from every position of a turn, given the least points needed to hold and the penalty for a
    throw that scores nothing.
    """

    def __init__(self, rules: SetAside, least: int, penalty: int, covered: int) -> None:
        self.least, self._offers, self._zonk = least, offers(rules), self.hold(-penalty)
        self._dice, self._step = rules.dice, rules.step
        self.forced = rules.dice if rules.hot_dice_must_throw else None
        """The number of dice left to throw at which nobody may hold, if there is one."""
        self._most = max(worth for offer in self._offers[rules.dice] for _, worth in offer)
        top = max(least, self._rolling_pays_below())
        if self.forced:
            top = max(top, covered) + SPARE_THROWS * self._most
        self._top = rules.step * ceil(top / rules.step)
        """The turn total from which holding is best with any number of dice."""
        self._values = self._solve()

    def hold(self, points: int) -> float:
        """The worth of ending the turn with these points."""
        return float(points)

    def best(self, dice: int, stake: int) -> float:
        """The value of the better of holding and rolling, with this turn total and this many dice left to throw."""
        if stake >= self._top:
            return self.hold(stake)
        return self._values[dice - 1 - self._dice * (stake // self._step + 1)]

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
        """Returns the value of best play for each number of dice left at each turn total, as one flat list from the
        highest total down to 0.
        """
        top, step, counts = self._top, self._step, range(1, self._dice + 1)
        values = [self.hold(stake) for stake in range(top + self._most, top - 1, -step) for _ in counts]
        throws = [_Throw(self._offers[dice], self._zonk, self._dice, step) for dice in counts]
        rolls = [inf for _ in counts]
        for stake in range(top - step, -1, -step):
            hold = self.hold(stake) if stake >= self.least else -inf
            holds = [-inf if dice == self.forced else hold for dice in counts]
            # A roll is worth no more than at a higher total: while that is less than a hold, it needs no new sum.
            rolls = [
                throw.value(values) if roll > held else roll
                for throw, roll, held in zip(throws, rolls, holds, strict=True)
            ]
            values += map(max, rolls, holds)
        return values


class GoalValues(TurnValues):
    """The values of a turn's positions as chances to reach a goal from this banked total, not as points."""

    def __init__(self, rules: SetAside, least: int, penalty: int, goal: Goal, total: int, covered: int) -> None:
        self._goal, self._total = goal, total
        super().__init__(rules, least, penalty, covered)

    def hold(self, points: int) -> float:
        return self._goal.worth(self._total + points)

    def best(self, dice: int, stake: int) -> float:
        return min(super().best(dice, stake), 1.0)  # chances may add up to a hair more

    def roll(self, dice: int, stake: int) -> float:
        return min(super().roll(dice, stake), 1.0)

    def _rolling_pays_below(self) -> float:
        return self._goal.total - self._total


class _Throw:
    """Quickly computes the expected value of throwing some dice, from the list of values already solved for higher turn
    totals.

    Counted from the end of that list, each way to set dice aside is always at the same index, so the inner loop runs in
    C.
    """

    def __init__(self, chances: dict[Offer, float], zonk: float, dice: int, step: int) -> None:
        self._zonk = zonk * chances[()]
        self._chances = [chance for offer, chance in chances.items() if offer]
        places = ([left - 1 - dice * worth // step for left, worth in offer] for offer in chances if offer)
        # Given one place alone, itemgetter would return no tuple.
        self._getters = [itemgetter(*offer * (2 if len(offer) == 1 else 1)) for offer in places]

    def value(self, values: list[float]) -> float:
        best: list[float] = [max(getter(values)) for getter in self._getters]
        return self._zonk + sum(map(mul, self._chances, best))


_turn_values = lru_cache(maxsize=16)(TurnValues)


class ZonkFinish(Finish):
    rules: SetAside

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        rules = self.rules
        least, penalty = rules.least_hold(state, seat), rules.zonk_costs(state, seat)
        values = goal_values(rules, least, penalty, self.goal, state.totals[seat], _covering(rules, state))
        return zonk_choices(rules, rules.open_turn(state, seat), values)


goal_values = lru_cache(maxsize=4)(GoalValues)
