"""Picks the solver for a race: a table for two players, a goal near the end, and otherwise the turn's points."""

from abc import abstractmethod
from typing import Any, cast

from scorekeeper.core.game import AnyGame
from scorekeeper.family.coach import Coach
from scorekeeper.family.solver import Aim, Measure, Solver
from scorekeeper.games.banking.coach.finish import Finish
from scorekeeper.games.banking.coach.goal import Goal, goal_of
from scorekeeper.games.banking.race import Race, RaceState


class RaceCoach(Coach):
    def solver(self, game: AnyGame) -> Solver[Any] | None:
        solver = self.whole_game_solver(game.rules, game.state)
        if (solver and solver.measure is Measure.WIN) or game.state.finished:
            return solver
        return self._finish_solver(cast(Race, game.rules), game.state) or solver

    def whole_game_solver(self, rules: Any, state: RaceState) -> Solver[Any] | None:
        """The answer can change within a game, when someone leaves or joins."""
        # No table has a total below 0 or past the target, which an adjustment can give. Nor has any a player who
        # waits past the target, having left Big Pig in mid-turn and come back.
        waiting = [seat for seat in state.playing if seat != state.mover]
        banked = state.totals[state.mover] - (state.open.points if state.open else 0)
        is_duel = len(waiting) == 1 and all(0 <= total < rules.target for total in (banked, state.totals[waiting[0]]))
        return (self._win_solver(rules) if is_duel else None) or self._turn_solver(rules)

    def _finish_solver(self, rules: Race, state: RaceState) -> Finish | None:
        """None while the points of the turn are the better guide."""
        goal, held = goal_of(rules, state), self._best_hold(rules, state)
        reached = state.totals[state.mover] if held is None else held
        if goal.aim is Aim.LEAD and reached >= goal.total:
            return None  # others still have a turn, and every point more makes it harder for them
        solver = self._finish(rules, state, goal, in_reach=state.last_round or reached >= rules.target)
        if solver:
            solver.hold_loses = held is not None and not goal.worth(held)
        return solver

    def _win_solver(self, rules: Any) -> Solver[Any] | None:
        """For two players, where there is a table."""
        return None

    def _best_hold(self, rules: Any, state: RaceState) -> int | None:
        """The highest total that the mover can hold on without another throw."""
        return None

    def _turn_solver(self, rules: Any) -> Solver[Any] | None:
        """Where the points of a turn are a fair guide, and can be solved."""
        return None

    @abstractmethod
    def _finish(self, rules: Any, state: RaceState, goal: Goal, in_reach: bool) -> Finish | None: ...
