from scorekeeper.core.game import Game
from scorekeeper.family.coach import coach_of


def solver_of(rules, state):
    """The solver for the game as a whole, and not the one for a race's last turns."""
    coach = coach_of(rules)
    return (
        coach.solver(Game(rules, state.names, (), state))
        if rules.all_at_once
        else coach.whole_game_solver(rules, state)
    )
