"""The choices open to a player, ranked."""

from dataclasses import dataclass
from typing import Any

from scorekeeper.coach.solver import Choice, Measure, Solver
from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.rules.banking import Banking
from scorekeeper.rules.sheet import Sheet

# Differences that the tables' own error could explain, or that no player would feel.
TOO_CLOSE = {Measure.WIN: 0.0002, Measure.POINTS: 0.25, Measure.TURN: 0.05}


@dataclass(frozen=True, slots=True)
class Advice:
    measure: Measure
    exact: bool
    choices: list[Choice]
    """Best first."""

    def ranks(self) -> list[list[Choice]]:
        """Choices too close to call share a rank."""
        ranks: list[list[Choice]] = []
        for choice in self.choices:
            if ranks and ranks[-1][0].value - choice.value < TOO_CLOSE[self.measure]:
                ranks[-1].append(choice)
            else:
                ranks.append([choice])
        return ranks


def solver_for(game: AnyGame) -> Solver[Any]:
    # Imported late: most games are played without the coach.
    if isinstance(game.rules, Sheet):
        from scorekeeper.coach.sheets import sheet_solver

        return sheet_solver(game.rules)
    from scorekeeper.coach.banking import banking_solver

    assert isinstance(game.rules, Banking)
    return banking_solver(game.rules, game.state)


def advise(game: AnyGame, seat: int | None = None) -> Advice:
    """For this seat, or else the first to move."""
    if game.state.finished:
        raise Refusal("no-advice")
    solver = solver_for(game)
    return Advice(solver.measure, solver.exact, solver.choices(game.state, game.to_move[0] if seat is None else seat))
