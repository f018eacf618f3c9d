"""Picks a race's solver: a table for two players, a goal near the end, and otherwise the turn's points."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, cast

from scorekeeper.core.entries import Points
from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import with_item
from scorekeeper.family.coach import Coach
from scorekeeper.family.solver import Aim, Measure, Solver
from scorekeeper.games.banking.rules import Race, RaceState


@dataclass(frozen=True, slots=True)
class Goal:
    total: int
    """The least that puts the mover alone in front, and at the target unless someone has been there."""
    level: int | None
    """The total that shares first place, where one does."""
    share: float
    """What sharing it counts for."""
    aim: Aim | None
    """None in the game's very last turn, where reaching the goal is all there is to winning."""

    def worth(self, total: int) -> float:
        """Of ending the turn on this total."""
        if total >= self.total:
            return 1.0
        return self.share if total == self.level else 0.0


def goal_of(rules: Race, state: RaceState) -> Goal:
    others = [state.totals[seat] for seat in state.playing if seat != state.mover]
    lead, aim = max(others, default=0), _aim(rules, state)
    if others and (state.last_round or lead >= rules.target):
        return Goal(lead + 1, lead, 1 / (others.count(lead) + 1), aim)
    # With everyone else gone from a last round, any total wins.
    return Goal(-rules.most_points if state.last_round else rules.target, None, 0, aim)


def _aim(rules: Race, state: RaceState) -> Aim | None:
    far_ahead = with_item(state.totals, state.mover, rules.target + rules.most_points)
    if not rules.apply(replace(state, totals=far_ahead, open=None), Points(state.mover, 0)).finished:
        return Aim.LEAD
    if len(state.names) == 1:
        return Aim.TARGET
    return None if state.last_round else Aim.WIN_NOW


class Finish(Solver[RaceState]):
    """For the turn that its goal was set in."""

    measure = Measure.WIN

    def __init__(self, rules: Race, goal: Goal) -> None:
        self.rules, self.goal = rules, goal
        self.aim, self.exact = goal.aim, goal.aim is None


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
