"""How many dice to throw in Hog."""

from functools import cached_property
from operator import mul

from scorekeeper.core.dice import FACES
from scorekeeper.family.solver import Choice, Measure, Solver
from scorekeeper.games.banking.coach.finish import Finish
from scorekeeper.games.banking.coach.ranking import dice_counts
from scorekeeper.games.banking.coach.win import WinSolver
from scorekeeper.games.banking.race import RaceState
from scorekeeper.games.banking.rules import Outcome
from scorekeeper.games.hog.rules import Hog


def score_chances(rules: Hog, enough: int | None = None) -> list[list[float]]:
    """For one die, two dice and so on: the chance of each score from 0, with `enough` (or the target) and more last."""
    gains, target = hog_gains(rules), enough or rules.target
    unspoilt, scores = [1.0] + [0.0] * target, []
    for count in range(1, rules.number("max-dice") + 1):
        before, unspoilt = unspoilt, [0.0] * (target + max(gains) + 1)
        for score, chance in enumerate(before):
            if chance:
                for gain in gains:
                    unspoilt[score + gain] += chance / len(FACES)
        unspoilt[target:] = [sum(unspoilt[target:])]
        scores.append([1 - (len(gains) / len(FACES)) ** count, *unspoilt[1:]])
    return scores


class HogWin(WinSolver):
    rules: Hog

    def __init__(self, rules: Hog) -> None:
        super().__init__(rules, rules.number("max-dice") - 1)

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        need, other = self._needs(state)
        after = [self._after_turn(need - score, other) for score in range(self.rules.target + 1)]
        return dice_counts(min(sum(map(mul, chances, after)), 1.0) for chances in self._scores)

    @cached_property
    def _scores(self) -> list[list[float]]:
        return score_chances(self.rules)


class HogTurnSolver(Solver[RaceState]):
    measure = Measure.TURN
    exact = True

    def __init__(self, rules: Hog) -> None:
        self.rules = rules

    def choices(self, state: RaceState, seat: int) -> list[Choice]:
        gains, counts = hog_gains(self.rules), range(1, self.rules.number("max-dice") + 1)
        # Whole numbers until the division, so that five dice and six come out exactly equal.
        return dice_counts(count * sum(gains) * len(gains) ** (count - 1) / len(FACES) ** count for count in counts)


class HogFinish(Finish):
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


def hog_gains(rules: Hog) -> list[int]:
    """What one die adds, for each face that doesn't lose the turn."""
    effects = (rules.effect((face,)) for face in FACES)
    return [effect.stake for effect in effects if effect.ends is Outcome.SCORED]
