"""The games that the benchmarks tap on, each with four players, and a history for them to lie in."""

import random
from contextlib import closing
from datetime import UTC, datetime, timedelta

from scorekeeper.core.entries import Points, Throw
from scorekeeper.core.game import Game, Record
from scorekeeper.core.registry import RULESETS
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game

NAMES = ("Anna", "Boris", "Dara", "Emil")
OPEN_ROWS = ("pair", "two-pairs", "full-house", "sum", "twos", "fives", "even", "poker", "chance", "yahtzee", "yatzy")
WARM_UP = ["Face 6", "Undo"]
# One whole turn of each.
TURNS = {
    "poker": [*(f"Face {face}" for face in "22555"), "Full house 19"],
    "yahtzee": [*(f"Face {face}" for face in "22555"), "Full house 25"],
    "six columns": [*(f"Face {face}" for face in "22555"), "Full house 19, column ×3"],
    "zonk": [*(f"Face {face}" for face in "333246"), "Hold"],
}


def sheet_game(name="poker", seed=1, open_rows=OPEN_ROWS, options=None):
    dice, game = random.Random(seed), Game.start(RULESETS[name](options), NAMES)
    for cell, row in game.rules.cell_rows.items():
        for seat in range(len(NAMES)) if row not in open_rows else ():
            throw = Throw(seat, tuple(dice.randint(1, 6) for _ in range(5)), late=dice.random() < 0.8)
            game = game.play(*game.rules.whole_turn(game.state, (throw,), game.rules.definition.target_of(cell)))
    return game


def half_played(name):
    if name == "six columns":
        return sheet_game(options={"columns": 6, "multiply": True})
    if name != "zonk":
        return sheet_game(name)
    return Game.start(RULESETS[name](), NAMES).play(*(Points(turn % 4, 350) for turn in range(20)))


def fill_history(path, games, runs):
    """That many finished poker games. Gives, for each run, the route of a half-played game of each kind."""
    finished = [sheet_game(seed=seed, open_rows=()) for seed in range(10)]
    with closing(Store(path)) as store, store.writing():
        for number in range(games):
            date = datetime(2012, 1, 1, tzinfo=UTC) + timedelta(days=number)
            add_game(store, Record(finished[number % len(finished)], date=date))
        return [{name: f"/game/{add_game(store, Record(half_played(name)))}" for name in TURNS} for _ in range(runs)]
