from collections import Counter
from functools import cache
from itertools import product

from scorekeeper.core.dice import FACES
from scorekeeper.core.entries import Hold, Throw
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


CLASS = "skunk throws=shared dice=1 rounds=3"
THREE_ROUNDS = "*: 6 5; A: hold; *: 4 6 1; *: 4 1; *: 5 5; B: hold; *: 6; A: hold"


@cache
def throws(count):
    ways = Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count))
    return [(times / 6**count, dice) for dice, times in ways.items()]


def moves(ruleset, state, seat):
    """Each legal move of the Pig family and Skunk, with the states that follow it and their chances."""
    if ruleset.name != "hog":
        counts = {"roll": ruleset.dice_per_throw}
    else:
        counts = {f"dice {count}": count for count in range(1, ruleset.number("max-dice") + 1)}
    found = {
        move: [(chance, ruleset.apply(state, Throw(seat, dice))) for chance, dice in throws(count)]
        for move, count in counts.items()
    }
    if not ruleset.refusal(state, Hold(seat)):
        found["hold"] = [(1, ruleset.apply(state, Hold(seat)))]
    return found
