"""The game that the benchmarks tap on: a four-player poker sheet, half full."""

import random

from scorekeeper.core.entries import Throw
from scorekeeper.core.game import Game
from scorekeeper.rules.poker import Poker

NAMES = ("Anna", "Boris", "Dara", "Emil")
OPEN_ROWS = ("pair", "two-pairs", "full-house", "sum", "twos", "fives", "even", "poker")


def turn_taps(dice, row):
    return [*(f"Face {face}" for face in dice), row]


WARM_UP = turn_taps("66134", "Pair 24")
MEASURED = turn_taps("22555", "Full house 19") + turn_taps("55523", "Fives")


def poker_game(seed=1, open_rows=OPEN_ROWS):
    dice, game = random.Random(seed), Game.start(Poker(), NAMES)
    for row in Poker.rows:
        for seat in range(len(NAMES)) if row not in open_rows else ():
            throw = Throw(seat, tuple(dice.randint(1, 6) for _ in range(5)), late=dice.random() < 0.8)
            game = game.play(*game.rules.whole_turn(game.state, (throw,), row))
    return game
