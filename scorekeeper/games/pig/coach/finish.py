"""The last turns of Pig that no table covers."""

from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.family.solver import Choice
from scorekeeper.games.banking.coach.effects import chance_of, may_hold, safe_effects
from scorekeeper.games.banking.coach.finish import Finish
from scorekeeper.games.banking.coach.goal import Goal
from scorekeeper.games.banking.coach.ranking import roll_or_hold
from scorekeeper.games.banking.race import RaceState
from scorekeeper.games.banking.rules import Outcome
from scorekeeper.games.pig.rules import PigRace

# Fewer than one turn in a billion scores this much, so the points still needed are capped here.
HOPELESS = 1000


class PigFinish(Finish):
    rules: PigRace

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        goal, total = self.goal, state.totals[seat]
        held = total + (state.open.stake if state.open else 0)
        need, short = (min(max(goal.total - points, 0), HOPELESS) for points in (total, held))
        rolls, _ = _pig_turn(self.rules, goal, need)
        return roll_or_hold(rolls[short], goal.worth(held) if may_hold(self.rules, state.open) else None)


@lru_cache(maxsize=64)
def _pig_turn(rules: PigRace, goal: Goal, need: int) -> tuple[Sequence[float], Sequence[float]]:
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
