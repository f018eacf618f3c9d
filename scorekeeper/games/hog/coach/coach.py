"""What the coach says in Hog."""

from functools import lru_cache
from typing import Any

from scorekeeper.core.dice import FACES
from scorekeeper.core.entries import Entry, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.family.coach import chance_words
from scorekeeper.family.solver import Aim, Solver
from scorekeeper.games.banking.coach.finish import Finish
from scorekeeper.games.banking.coach.goal import Goal
from scorekeeper.games.banking.coach.race import RaceCoach
from scorekeeper.games.banking.coach.win_table import has_table
from scorekeeper.games.banking.race import RaceState
from scorekeeper.games.hog.coach.solvers import HogFinish, HogTurnSolver, HogWin, hog_gains
from scorekeeper.games.hog.pad import HogPad
from scorekeeper.games.hog.rules import Hog
from scorekeeper.language.words import Words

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
        """A lost throw is often entered as its bad face alone, which hides how many dice there were."""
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
