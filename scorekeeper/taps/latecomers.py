"""Whether someone who joins would still get to play."""

from scorekeeper.core.entries import Join, Leave
from scorekeeper.core.game import AnyGame


def too_late(game: AnyGame, join: Join) -> bool:
    """The last round is under way, and will end before this seat's turn. Refuses a join that the rules do."""
    game = game.play(join)
    if game.rules.any_order:
        return False  # such a game waits for everyone
    # Sending away whoever is due passes the dice on by the game's own rules, and scores nothing.
    while game.to_move and join.seat not in game.to_move:
        game = game.play(Leave(game.to_move[0]))
    return not game.to_move
