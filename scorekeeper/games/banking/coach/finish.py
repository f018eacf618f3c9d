"""The end of a race that no table covers: the turn is played for the chance to reach a goal, not for points."""

from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.games.banking.coach.effects import chance_of, hog_gains, may_hold, safe_effects
from scorekeeper.games.banking.coach.goal import Goal, goal_of
from scorekeeper.games.hog.coach.solvers import score_chances
from scorekeeper.games.banking.coach.ranking import dice_counts, roll_or_hold
from scorekeeper.coach.solver import Aim, Choice, Measure, Solver
from scorekeeper.games.zonk.coach.turn import GoalValues, zonk_choices
from scorekeeper.core.state import Outcome
from scorekeeper.games.hog.rules import Hog
from scorekeeper.games.banking.race import Race, RaceState
from scorekeeper.games.zonk.rules import Zonk

# No turn of the Pig family gains this much once in a billion, so a longer way is solved as one of this length.
HOPELESS = 1000
# In Hog, more dice than this bring fewer points: going for the target with them is a gamble.
MOST_USEFUL_DICE = 6


def finish_solver(rules: Race, state: RaceState) -> Solver[RaceState] | None:
    """None while the points of the turn are the better guide."""
    goal, total = goal_of(rules, state), state.totals[state.mover]
    held = _best_hold(rules, state)
    reached = total if held is None else held
    if goal.aim is Aim.LEAD and reached >= goal.total:
        return None  # others still have a turn, and every point more makes it harder for them
    if isinstance(rules, Hog):
        return _hog_finish(rules, state, goal)
    if not state.last_round and reached < rules.target:
        return None
    solver = ZonkFinish(rules, goal) if isinstance(rules, Zonk) else PigFinish(rules, goal)
    solver.hold_loses = held is not None and not goal.worth(held)
    return solver


def _best_hold(rules: Race, state: RaceState) -> int | None:
    """The highest total that the mover can hold on without another throw."""
    if not (turn := state.open):
        return None
    if not isinstance(rules, Zonk):
        return state.totals[state.mover] + turn.stake if may_hold(rules, turn) else None
    stake = turn.stake
    if len(turn.kept) < len(turn.throws):
        stake += max(rules.sets_in(turn.throws[-1]).values())
    return state.totals[state.mover] + stake if stake >= rules.least_hold(state, state.mover) else None


def _hog_finish(rules: Hog, state: RaceState, goal: Goal) -> "HogFinish | None":
    solver = HogFinish(rules, goal)
    if state.last_round:
        return solver if any(solver.chances(state)) else None
    if goal.aim is Aim.LEAD or goal.total - state.totals[state.mover] > MOST_USEFUL_DICE * max(hog_gains(rules)):
        return None
    chances = solver.chances(state)
    return solver if 0 < max(chances) == max(chances[:MOST_USEFUL_DICE]) else None


class _Finish(Solver[RaceState]):
    """For the turn that its goal was set in."""

    measure = Measure.WIN

    def __init__(self, rules: Race, goal: Goal) -> None:
        self.rules, self.goal = rules, goal
        self.aim, self.exact = goal.aim, goal.aim is None


class PigFinish(_Finish):
    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        goal, total = self.goal, state.totals[seat]
        held = total + (state.open.stake if state.open else 0)
        need, short = (min(max(goal.total - points, 0), HOPELESS) for points in (total, held))
        rolls, _ = _pig_turn(self.rules, goal, need)
        return roll_or_hold(rolls[short], goal.worth(held) if may_hold(self.rules, state.open) else None)


@lru_cache(maxsize=64)
def _pig_turn(rules: Race, goal: Goal, need: int) -> tuple[Sequence[float], Sequence[float]]:
    """With the banked total `need` short: the chance on rolling, and on choosing freely, by how short a hold is."""
    lost = chance_of(rules, Outcome.BUST) * goal.worth(goal.total - need)
    lost += chance_of(rules, Outcome.WIPED) * goal.worth(0)
    rolls: list[float] = []
    best = [1.0]
    following = []
    for effect, chance in safe_effects(rules):
        forced, free = _pig_turn(rules, goal, max(need - effect.banked, 0)) if effect.banked and need else (rolls, best)
        following.append((chance, effect.stake + effect.banked, forced if effect.throw_again else free))
    # With the goal in hand, a forced throw leads to the same position.
    repeats = sum(chance for chance, _, values in following if values is rolls)
    settled = lost + sum(chance * values[0] for chance, _, values in following if values is not rolls)
    rolls.append(min(settled / (1 - repeats), 1.0))
    for short in range(1, need + 1):
        rolls.append(min(lost + sum(chance * values[max(short - gain, 0)] for chance, gain, values in following), 1.0))
        best.append(max(rolls[-1], goal.worth(goal.total - short)))
    return rolls, best


class HogFinish(_Finish):
    rules: Hog

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        return dice_counts(self.chances(state))

    def chances(self, state: RaceState) -> list[float]:
        """With one die, two dice, and so on."""
        total, most = state.totals[state.mover], self.rules.number("max-dice") * max(hog_gains(self.rules))
        enough = min(max(self.goal.total - total, 1), most)
        worths = [self.goal.worth(total + score) for score in range(enough + 1)]
        return [
            min(sum(chance * worth for chance, worth in zip(scores, worths, strict=True)), 1.0)
            for scores in score_chances(self.rules, enough)
        ]


class ZonkFinish(_Finish):
    rules: Zonk

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        rules = self.rules
        least, penalty = rules.least_hold(state, seat), rules.zonk_costs(state, seat)
        return zonk_choices(rules, state.open, _goal_values(rules, least, penalty, self.goal, state.totals[seat]))


_goal_values = lru_cache(maxsize=4)(GoalValues)
