"""The base coach of the games that race to a target, which picks the solver that suits the position.

Two players without `equal-turns` get the chance to win, for targets up to 100 (two-dice Pig: exactly 100). Any other
race gets the points of the turn, until the turn can settle it. The value is then the chance to win (in the game's very
last turn, the only exact case), to take the lead (in the mover's last turn), or to win in this turn. A shared first
place counts as that share of a win.
"""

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
    """The total that the mover plays for in a turn near the end of a race."""

    total: int
    """The least total that puts the mover alone in front, and at the target unless someone has reached it."""
    level: int | None
    """The total that would share first place, if one would."""
    share: float
    """The value of sharing first place, where a win is 1."""
    aim: Aim | None
    """What reaching the total achieves. None in the game's very last turn, where it simply wins."""

    def worth(self, total: int) -> float:
        """The value of ending the turn on this total: 1 at the goal, `share` for a tie, and otherwise 0."""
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
    """The base of the solvers that give the chance of reaching a `Goal`, a total that wins or takes the lead, in this
    turn.

    An instance is valid only for the turn that its goal was worked out for.
    """

    measure = Measure.WIN

    def __init__(self, rules: Race, goal: Goal) -> None:
        self.rules, self.goal = rules, goal
        self.aim, self.exact = goal.aim, goal.aim is None


class RaceCoach(Coach):
    """The base coach of the games that race to a target."""

    def solver(self, game: AnyGame) -> Solver[Any] | None:
        solver = self.whole_game_solver(game.rules, game.state)
        if (solver and solver.measure is Measure.WIN) or game.state.finished:
            return solver
        return self._finish_solver(cast(Race, game.rules), game.state) or solver

    def whole_game_solver(self, rules: Any, state: RaceState) -> Solver[Any] | None:
        """The solver for ordinary turns, which ignores any end-of-race `Goal`, or None if there is none.

        It gives the chance to win where a two-player table fits, and otherwise the turn's expected points. It can
        change when a player leaves or joins.
        """
        # No table has a total below 0 or past the target, which an adjustment can give. Nor has any a player who
        # waits past the target, having left Big Pig in mid-turn and come back.
        waiting = [seat for seat in state.playing if seat != state.mover]
        banked = state.totals[state.mover] - (state.open.points if state.open else 0)
        is_duel = len(waiting) == 1 and all(0 <= total < rules.target for total in (banked, state.totals[waiting[0]]))
        return (self._win_solver(rules) if is_duel else None) or self._turn_solver(rules)

    def _finish_solver(self, rules: Race, state: RaceState) -> Finish | None:
        """The solver for the chance to win or take the lead in this turn, or None while expected points are the better
        guide.
        """
        goal, held = goal_of(rules, state), self._best_hold(rules, state)
        reached = state.totals[state.mover] if held is None else held
        if goal.aim is Aim.LEAD and reached >= goal.total:
            return None  # others still have a turn, and every point more makes it harder for them
        solver = self._finish(rules, state, goal, in_reach=state.last_round or reached >= rules.target)
        if solver:
            solver.hold_loses = held is not None and not goal.worth(held)
        return solver

    def _win_solver(self, rules: Any) -> Solver[Any] | None:
        """The solver of two players' chances to win, or None if no stored table fits the rules."""
        return None

    def _best_hold(self, rules: Any, state: RaceState) -> int | None:
        """The highest total that the current player can bank without another throw, or None if they can't stop now."""
        return None

    def _turn_solver(self, rules: Any) -> Solver[Any] | None:
        """The solver of a turn's expected points, or None if those are a poor guide or can't be solved."""
        return None

    @abstractmethod
    def _finish(self, rules: Any, state: RaceState, goal: Goal, in_reach: bool) -> Finish | None: ...
