"""What the coach says in Pig, two-dice Pig and Big Pig."""

from functools import lru_cache
from typing import Any

from scorekeeper.family.coach import chance_words
from scorekeeper.family.solver import Solver
from scorekeeper.games.banking.coach.effects import chance_of, chance_to_lose, may_hold
from scorekeeper.games.banking.coach.finish import Finish
from scorekeeper.games.banking.coach.goal import Goal
from scorekeeper.games.banking.coach.race import RaceCoach
from scorekeeper.games.banking.coach.turn import TurnSolver
from scorekeeper.games.banking.coach.win_table import SIZE, has_table
from scorekeeper.games.banking.pad import FixedDicePad
from scorekeeper.games.banking.race import RaceState
from scorekeeper.games.banking.rules import Outcome
from scorekeeper.games.pig.coach.finish import PigFinish
from scorekeeper.games.pig.coach.win import PigWin
from scorekeeper.games.pig.rules import PigRace
from scorekeeper.language.words import Words

_win = lru_cache(maxsize=8)(PigWin)


class PigCoach(RaceCoach):
    def odds(self, words: Words, pad: FixedDicePad, fractions: bool = False) -> str:
        return words("coach.lose-odds", chance=chance_words(words, chance_to_lose(pad.rules), fractions))

    def _win_solver(self, rules: PigRace) -> Solver[Any] | None:
        # A wipe sends the player back by the whole target, so such a table fits no other.
        fits = rules.target == SIZE or not chance_of(rules, Outcome.WIPED)
        return _win(rules) if has_table(rules) and fits else None

    def _best_hold(self, rules: PigRace, state: RaceState) -> int | None:
        return state.totals[state.mover] + state.open.stake if state.open and may_hold(rules, state.open) else None

    def _turn_solver(self, rules: PigRace) -> Solver[Any]:
        return TurnSolver(rules)

    def _finish(self, rules: PigRace, state: RaceState, goal: Goal, in_reach: bool) -> Finish | None:
        return PigFinish(rules, goal) if in_reach else None
