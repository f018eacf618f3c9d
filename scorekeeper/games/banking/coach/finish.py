"""The end of a race that no table covers: the turn is played for the chance to reach a goal, not for points."""

from scorekeeper.family.solver import Measure, Solver
from scorekeeper.games.banking.coach.goal import Goal
from scorekeeper.games.banking.race import Race, RaceState


class Finish(Solver[RaceState]):
    """For the turn that its goal was set in."""

    measure = Measure.WIN

    def __init__(self, rules: Race, goal: Goal) -> None:
        self.rules, self.goal = rules, goal
        self.aim, self.exact = goal.aim, goal.aim is None
