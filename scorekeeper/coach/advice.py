"""The choices open to a player, ranked."""

from dataclasses import dataclass
from math import isclose
from typing import Any

from scorekeeper.coach.solver import Aim, Choice, Measure, Solver
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal

# Differences that the tables' own error could explain, or that no player would feel.
TOO_CLOSE = {Measure.WIN: 0.0002, Measure.POINTS: 0.25, Measure.TURN: 0.05}


@dataclass(frozen=True, slots=True)
class Advice:
    measure: Measure
    exact: bool
    choices: list[Choice]
    """Best first."""
    aim: Aim | None = None
    hold_loses: bool = False

    @property
    def hold_wins(self) -> bool:
        return self.measure is Measure.WIN and self.aim is not Aim.TARGET and self.choices[0] == Choice("hold", 1)

    def ranks(self) -> list[list[Choice]]:
        """Choices too close to call share a rank."""
        ranks: list[list[Choice]] = []
        for choice in self.choices:
            if ranks and self._too_close(ranks[-1][0].value, choice.value):
                ranks[-1].append(choice)
            else:
                ranks.append([choice])
        return ranks

    def _too_close(self, better: float, worse: float) -> bool:
        # However slim a chance is, it beats none; and a sure win beats any risk.
        if self.measure is Measure.WIN and (better == 1 or worse == 0):
            return isclose(better, worse)
        return better - worse < TOO_CLOSE[self.measure]


def solver_for(game: AnyGame) -> Solver[Any] | None:
    coach = game.rules.family.coach()
    return coach.solver(game) if coach else None


def advise(game: AnyGame, seat: int | None = None) -> Advice:
    """For this seat, or else the first to move."""
    if game.state.totalled:
        raise Refusal("no-advice-totals")
    if game.state.finished:
        raise Refusal("no-advice")
    if (solver := solver_for(game)) is None:
        coach = game.rules.family.coach()
        raise coach.why_no_advice(game) if coach else Refusal("no-coach", game=game.rules)
    choices = solver.choices(game.state, game.to_move[0] if seat is None else seat)
    return Advice(solver.measure, solver.exact, choices, solver.aim, solver.hold_loses)
