"""Games with enough recorded to be reviewed."""

import random

from scorekeeper.core.entries import Keep, Points, Throw
from tests.games.playing import play, random_move

SOLVED = ["pig", "pig target=30 bad-face=6", "two-dice-pig", "big-pig target=60", "hog", "poker", "yahtzee", "yatzy"]


def recorded_game(setup, seed):
    """Random play, with every throw and every kept die entered."""
    chance, game = random.Random(seed), play(setup, players=1 if setup in SOLVED[-3:] else 2)
    while not game.state.finished:
        move = random_move(game, game.to_move[0], chance)
        turn = game.state.open
        unkept = (
            isinstance(move, Throw) and turn and hasattr(game.rules, "rows") and not isinstance(game.entries[-1], Keep)
        )
        if not (isinstance(move, Points) or getattr(move, "late", False) or unkept):
            game = game.play(move)
    return game
