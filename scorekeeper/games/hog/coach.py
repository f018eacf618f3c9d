"""Odds and advice in Hog: how many dice to throw."""

from functools import cached_property, lru_cache
from operator import mul
from typing import Any

from scorekeeper.core.dice import FACES
from scorekeeper.core.entries import Entry, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.family.coach import chance_words
from scorekeeper.family.solver import Aim, Choice, Measure, Solver
from scorekeeper.games.banking.coach.race import Finish, Goal, RaceCoach
from scorekeeper.games.banking.coach.turn import dice_counts
from scorekeeper.games.banking.coach.win import WinSolver, has_table
from scorekeeper.games.banking.rules import Outcome, RaceState
from scorekeeper.games.hog.input import HogPad
from scorekeeper.games.hog.rules import Hog
from scorekeeper.language.words import Words


def score_chances(rules: Hog, enough: int | None = None) -> list[list[float]]:
    """The chance of each score from 0, for a throw of one die, two dice, and so on.

    The last chance in each list is that of `enough` points or more; by default, of the target or more.
    """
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
        """The chance to reach the goal with one die, two dice, and so on."""
        total, most = state.totals[state.mover], self.rules.number("max-dice") * max(hog_gains(self.rules))
        enough = min(max(self.goal.total - total, 1), most)
        worths = [self.goal.worth(total + score) for score in range(enough + 1)]
        return [
            min(sum(chance * worth for chance, worth in zip(scores, worths, strict=True)), 1.0)
            for scores in score_chances(self.rules, enough)
        ]


def hog_gains(rules: Hog) -> list[int]:
    """The points that one die adds, for each face that doesn't lose the turn."""
    effects = (rules.effect((face,)) for face in FACES)
    return [effect.stake for effect in effects if effect.ends is Outcome.SCORED]


EXAMPLES = (3, 5, 7)
# More dice than this bring fewer points, so going for the target with them is a gamble.
MOST_USEFUL_DICE = 6
_win = lru_cache(maxsize=8)(HogWin)


class HogCoach(RaceCoach):
    def odds(self, words: Words, pad: HogPad, fractions: bool = False) -> str:
        counts = [count for count in EXAMPLES if count <= pad.rules.number("max-dice")] or [1]
        chances = ((count, chance_words(words, chance_of_bad_face(pad.rules, count), fractions)) for count in counts)
        odds = words.dotted(words("coach.with-dice", count=count, chance=chance) for count, chance in chances)
        return words("coach.hog-odds", odds=odds)

    def move_of(self, game: AnyGame, entry: Entry) -> str | None:
        """The solver's name for a throw.

        None for a lone bad face, which is often entered for a lost throw of any size.
        """
        if not isinstance(entry, Throw) or entry.dice == (game.rules.number("bad-face"),):
            return None
        return f"dice {len(entry.dice)}"

    def move_words(self, words: Words, move: str) -> str:
        return words("play.dice-count", count=int(move.removeprefix("dice ")))

    def order_words(self, words: Words, game: AnyGame, move: str) -> str:
        return words("coach.throw", count=int(move.removeprefix("dice ")))

    def _win_solver(self, rules: Hog) -> Solver[Any] | None:
        return _win(rules) if has_table(rules) else None

    def _turn_solver(self, rules: Hog) -> Solver[Any]:
        return HogTurnSolver(rules)

    def _finish(self, rules: Hog, state: RaceState, goal: Goal, in_reach: bool) -> Finish | None:
        solver = HogFinish(rules, goal)
        if state.last_round:
            return solver if any(solver.chances(state)) else None
        if goal.aim is Aim.LEAD or goal.total - state.totals[state.mover] > MOST_USEFUL_DICE * max(hog_gains(rules)):
            return None
        chances = solver.chances(state)
        return solver if 0 < max(chances) == max(chances[:MOST_USEFUL_DICE]) else None


def chance_of_bad_face(rules: Hog, dice: int) -> float:
    return 1 - (len(hog_gains(rules)) / len(FACES)) ** dice
