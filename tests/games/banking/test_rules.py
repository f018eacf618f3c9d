from itertools import product

import pytest

from scorekeeper.core.entries import Hold, Points, Throw
from scorekeeper.games.banking.rules import Outcome
from tests.games.playing import assert_last_refused, play, rules


@pytest.mark.parametrize(
    ("setup", "script", "totals", "mover"),
    [
        ("pig", "A: 5 2 1; B: 5 5 3 5 4 hold", (0, 22), 0),
        ("pig", "A: 5 2", (0, 0), 0),
        ("pig", "A: 5 hold; B: 1; A: 6 1", (5, 0), 1),
        ("pig", "A: =22; B: =0", (22, 0), 0),
        ("pig bad-face=6", "A: 1 1 5 hold; B: 5 6", (7, 0), 0),
        ("two-dice-pig", "A: 34 55 26 hold", (25, 0), 1),
        ("two-dice-pig", "A: =25; B: =0; A: 34 16", (25, 0), 1),
        ("two-dice-pig", "A: =25; B: =9; A: 34 11", (0, 9), 1),
        ("two-dice-pig doubles-roll-again=no", "A: 55 hold", (10, 0), 1),
        ("two-dice-pig bad-face=6", "A: 11 12 hold; B: =9; A: 16; B: 66", (5, 0), 0),
        ("big-pig", "A: 33 hold", (12, 0), 1),
        ("big-pig", "A: 11", (25, 0), 0),
        ("big-pig", "A: 11 hold", (25, 0), 1),
        ("big-pig", "A: 34 11 23 hold; B: 34 11 15", (37, 25), 0),
        ("big-pig double-ones=turn", "A: 11", (0, 0), 0),
        ("big-pig double-ones=turn", "A: 34 11 hold; B: 11 15", (32, 0), 0),
        ("big-pig bad-face=6", "A: 11 66 12 hold; B: 66 61", (32, 25), 0),
        ("big-pig doubles-roll-again=yes", "A: 11 22 23 hold", (38, 0), 1),
        ("hog", "A: 64425; B: 6661", (21, 0), 0),
        ("hog", f"A: {'2' * 25}; B: 3", (50, 3), 0),
        ("hog bad-face=6", "A: 115; B: 56", (7, 0), 0),
    ],
)
def test_scoring(setup, script, totals, mover):
    game = play(setup, script)
    assert (game.state.totals, game.to_move) == (totals, (mover,))


@pytest.mark.parametrize(
    ("code", "setup", "script"),
    [
        ("bad-face", "pig", "A: 7"),
        ("bad-face", "hog", "A: 230"),
        ("dice-count", "pig", "A: 55"),
        ("dice-count", "big-pig", "A: 5"),
        ("hog-dice-count", "hog", f"A: {'2' * 26}"),
        ("hog-dice-count", "hog max-dice=2", "A: 234"),
        ("hold-before-throw", "pig", "A: hold"),
        ("hold-before-throw", "hog", "A: hold"),
        ("out-of-turn", "pig", "A: 5 1 hold"),
        ("turn-not-over", "pig", "A: 5 4; B: 3"),
        ("must-throw-again", "two-dice-pig", "A: 34 55 hold"),
        ("must-throw-again", "two-dice-pig target=10", "A: 66 hold"),
        ("must-throw-again", "big-pig doubles-roll-again=yes", "A: 33 hold"),
        ("must-throw-again", "big-pig doubles-roll-again=yes", "A: 11 hold"),
        ("turn-begun", "pig", "A: 5 =5"),
        ("impossible-points", "pig", "A: =1"),
        ("impossible-points", "pig", "A: =1001"),
        ("impossible-points", "two-dice-pig", "A: =25; B: =0; A: =-25"),
        ("needs-player", "pig", "*: 5"),
        ("no-such-seat", "pig", "C: 5"),
        *(("not-in-this-game", "pig", f"A: {word}") for word in ("pair", "[5]", "?5", "pair=4")),
    ],
)
def test_refusals(code, setup, script):
    assert_last_refused(code, setup, script)


@pytest.mark.parametrize(
    ("setup", "script", "winners"),
    [
        ("pig", "A: =99", ()),
        ("pig", "A: =100", (0,)),
        ("pig", "A: =95; B: 1; C: 1; A: 6", ()),
        ("pig", "A: =95; B: 1; C: 1; A: 6 1", ()),
        ("pig", "A: =95; B: 1; C: 1; A: 6 hold", (0,)),
        ("hog target=10", "A: 1; B: 55", (1,)),
        ("big-pig target=25", "A: 11", ()),
        ("big-pig target=25", "A: 11 13", (0,)),
        ("pig equal-turns=yes", "A: =100; B: =0", ()),
        ("pig equal-turns=yes", "A: =100; B: =0; C: =101", (2,)),
        ("pig equal-turns=yes", "A: =0; B: =100; C: =100", (1, 2)),
        ("pig equal-turns=yes", "A: =0; B: =0; C: =100", (2,)),
        ("pig equal-turns=yes", "A: =100; B: =5; C: leaves", (0,)),
        ("pig equal-turns=yes", "A: =100 leaves; B: =5; C: =2", (1,)),
        ("pig equal-turns=yes", "A: =100; D: joins; B: =5; C: =2", ()),
        ("pig equal-turns=yes", "A: =100; D: joins; B: =5; C: =2; D: =2", (0,)),
    ],
)
def test_the_end(setup, script, winners):
    state = play(setup, script, players=3).state
    assert (state.winners, state.finished, state.ended_early) == (winners, bool(winners), False)


def test_turns_are_reported_as_changes_in_the_total():
    game = play("two-dice-pig", "A: =25; B: 16; A: 34 11; B: 23")
    assert game.rules.facts(game.state, 0) == {"turns": [25, -25], "turn_total": 0}
    assert game.rules.facts(game.state, 1) == {"turns": [0], "turn_total": 5}
    assert [turn.outcome for turn in game.state.turns] == [Outcome.SCORED, Outcome.BUST, Outcome.WIPED]
    assert game.rules.progress(game.state) == (2, None)


def scores_by_dice(setup, most):
    """What turns score when they are played out, throw by throw."""
    start = play(setup)
    ruleset = start.rules
    counts = [ruleset.dice_per_throw] if ruleset.name != "hog" else range(1, ruleset.number("max-dice") + 1)
    moves = [Hold(0), *(Throw(0, dice) for count in counts for dice in product(range(1, 7), repeat=count))]
    scores, seen, states = set(), set(), [start.state]
    while states:
        state = states.pop()
        for move in moves:
            if ruleset.refusal(state, move):
                continue
            after = ruleset.apply(state, move)
            if turn := ruleset.open_turn(after, 0):
                key = (turn.points, turn.stake, len(set(move.dice)))
                if key not in seen and turn.points + turn.stake <= most:
                    seen.add(key)
                    states.append(after)
            else:
                scores.add(after.totals[0])
    return {score for score in scores if score <= most}


@pytest.mark.parametrize("face", [1, 6])
@pytest.mark.parametrize(
    "setup",
    [
        "pig",
        "two-dice-pig",
        "two-dice-pig doubles-roll-again=no",
        "big-pig",
        "big-pig doubles-roll-again=yes",
        "big-pig doubles-roll-again=yes double-ones=turn",
        "hog max-dice=1",
        "hog max-dice=3",
        "skunk",
    ],
)
@pytest.mark.thorough
def test_points_are_what_dice_can_give(setup, face):
    game = play(f"{setup} bad-face={face}")
    accepted = {points for points in range(-30, 56) if not game.rules.refusal(game.state, Points(0, points))}
    assert accepted == scores_by_dice(f"{setup} bad-face={face}", 55)


@pytest.mark.parametrize(
    ("setup", "most"), [("pig", 1000), ("big-pig", 1000), ("skunk", 1000), ("hog", 150), ("hog max-dice=100", 600)]
)
def test_most_points(setup, most):
    assert max(rules(setup).possible_points) == most
