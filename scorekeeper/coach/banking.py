"""Picks the solver for a game of the Pig family, Skunk or Zonk."""

from functools import lru_cache
from typing import Any

from scorekeeper.games.banking.coach.effects import chance_of
from scorekeeper.games.hog.coach.solvers import HogTurn, HogWin
from scorekeeper.games.banking.coach.turn import PigTurn
from scorekeeper.games.pig.coach.win import PigWin
from scorekeeper.games.banking.coach.win_table import SIZE
from scorekeeper.games.banking.coach.win import WinSolver
from scorekeeper.coach.solver import Solver
from scorekeeper.games.zonk.coach.turn import ZonkTurn
from scorekeeper.core.ruleset import S
from scorekeeper.core.state import Outcome
from scorekeeper.games.banking.rules import Banking
from scorekeeper.games.hog.rules import Hog
from scorekeeper.games.banking.race import Race, RaceState
from scorekeeper.games.zonk.rules import Zonk


def banking_solver(rules: Banking[S], state: S) -> Solver[S]:
    """Reads no table. The answer can change within a game, when someone leaves or joins."""
    solver: Solver[Any] | None = None
    if isinstance(rules, Race) and isinstance(state, RaceState) and _is_duel(rules, state):
        solver = _win_solver(rules)
    return solver or _turn_solver(rules)


def _is_duel(rules: Race, state: RaceState) -> bool:
    # Someone can wait past the target, having left Big Pig in mid-turn and come back. No table has that.
    waiting = [seat for seat in state.playing if seat != state.mover]
    return len(waiting) == 1 and state.totals[waiting[0]] < rules.target


@lru_cache(maxsize=8)
def _win_solver(rules: Race) -> WinSolver | None:
    if isinstance(rules, Zonk) or rules.options["equal-turns"] or rules.target > SIZE:
        return None
    if isinstance(rules, Hog):
        return HogWin(rules)
    # A wipe sends the player back by the whole target, so such a table fits no other.
    return None if chance_of(rules, Outcome.WIPED) and rules.target != SIZE else PigWin(rules)


@lru_cache(maxsize=8)
def _turn_solver(rules: Banking[Any]) -> Solver[Any]:
    if isinstance(rules, Zonk):
        return ZonkTurn(rules)
    return HogTurn(rules) if isinstance(rules, Hog) else PigTurn(rules)
