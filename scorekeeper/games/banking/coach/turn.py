"""The points to expect from a turn of Pig, two-dice Pig, Big Pig or Skunk."""

from math import ceil

from scorekeeper.core.ruleset import S
from scorekeeper.family.solver import Choice, Measure, Solver
from scorekeeper.games.banking.bad_face import FixedDice
from scorekeeper.games.banking.coach.effects import chance_of, may_hold, safe_effects
from scorekeeper.games.banking.coach.ranking import roll_or_hold
from scorekeeper.games.banking.rules import Outcome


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
        """What rolling on this turn total brings, beyond the points already banked."""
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
        """Rolling, then holding as soon as the rules allow, is worth slope × turn total + base."""
        settles = 1 - sum(chance for effect, chance in self._safe if effect.throw_again)
        slope = sum(chance for effect, chance in self._safe if not effect.throw_again) / settles
        gain = sum(
            chance * (effect.banked + effect.stake * (slope if effect.throw_again else 1))
            for effect, chance in self._safe
        )
        return slope, (gain - wipe_risk) / settles
