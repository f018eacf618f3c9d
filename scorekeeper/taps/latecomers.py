"""Whether someone who joins would still get to play."""

from scorekeeper.core.entries import Join, Leave
from scorekeeper.core.game import AnyGame


def too_late(game: AnyGame, join: Join) -> bool:
    """The last round is under way, and will end before this seat's turn. Refuses a join that the rules do."""
    game = game.play(join)
    if game.rules.any_order or game.rules.outcomes_only:
        return False  # such a game waits for everyone
    # Pretend that each mover leaves, to see whether the game's own rules give the newcomer a turn.
    while game.to_move and join.seat not in game.to_move:
        game = game.play(Leave(game.to_move[0]))
    return not game.to_move
