"""A turn that can settle a race is played to win, not for its points."""

import json
import random
from itertools import product

import pytest
from click.testing import CliRunner

from scorekeeper.cli.main import main
from scorekeeper.core.dice import from_digits
from scorekeeper.core.entries import Hold, Keep, Throw
from scorekeeper.family.coach import advice_tip, advise
from scorekeeper.family.solver import Measure
from scorekeeper.language.words import ENGLISH
from tests.games.banking.solving import moves, throws
from tests.games.playing import play, random_game


def values(game):
    return {choice.move: choice.value for choice in advise(game).choices}


@pytest.mark.parametrize(
    ("setup", "script", "players", "line"),
    [
        ("pig", "A: =96; B: =0; C: =0; A: 5", 3, "Hold and win"),
        ("pig target=200", "A: =196; B: =0; A: 5", 2, "Hold and win"),
        ("pig equal-turns=yes", "A: =0; B: =96; A: =0; B: 5", 2, "Hold and win"),
        ("big-pig", "A: =96; B: =0; C: =0; A: 23", 3, "Hold and win"),
        ("zonk last-round=no min-hold=0", "A: =4900; B: =0; A: 123346 [1]", 2, "Hold and win"),
        ("pig", "A: =96 5", 1, "Hold. 100% to reach the target, against 83% for “Roll”."),
        ("hog", "A: =98; B: =0; C: =0", 3, "Throw 1 die. 83% to win this turn, against 69% for “2 dice”."),
        ("hog equal-turns=yes", "A: =0; B: =98; A: =102", 2, "Throw 2 dice. 68% to win, against 58% for “3 dice”."),
        ("pig equal-turns=yes", "A: =0; B: =94; A: =100; B: 5", 2, "Roll. 83% to win. Last turn: holding loses."),
        ("pig equal-turns=yes", "A: =0; B: =95; A: =100; B: 5", 2, "Roll. 83% to win, against 50% for “Hold”."),
        (
            "pig equal-turns=yes",
            "A: =0; B: =74; C: =0; A: =100; B: 5 5 5 5 5",
            3,
            "Roll. 83% to take the lead. Last turn: holding loses.",
        ),
        ("pig equal-turns=yes", "A: =1000; B: 6 6 6 6", 2, "Roll. 0% to win. Last turn: holding loses."),
    ],
)
def test_the_advice_at_the_end_of_a_race(setup, script, players, line):
    game = play(setup, script, players)
    assert advice_tip(ENGLISH, game, advise(game)).text == line


@pytest.mark.parametrize(
    ("setup", "script"),
    [
        ("pig", "A: =90; B: =0; C: =0; A: 5"),
        ("hog", "A: =60; B: =0; C: =0"),
        ("hog equal-turns=yes", "A: =98; B: =0; C: =0"),
        ("zonk", "A: =4900; B: =0; C: =0; A: 111346 [111]"),
    ],
)
def test_points_guide_a_turn_that_settles_nothing(setup, script):
    assert advise(play(setup, script, 3)).measure is Measure.TURN


def test_the_command_ranks_a_winning_hold_first():
    text = "game: pig\nplayers: A, B, C\nA: = 96\nB: 1\nC: 1\nA: 5\n"
    assert json.loads(CliRunner().invoke(main, ["advise", "-", "--json"], input=text).stdout) == {
        "measure": "win",
        "exact": False,
        "choices": [{"move": "hold", "value": 1}, {"move": "roll", "value": 0.833333}],
    }
    sheet = CliRunner().invoke(main, ["advise", "-"], input=text).stdout
    assert "A’s chance to win this turn\n  1  Hold    100.00%" in sheet


def zonk_moves(rules, state, seat):
    turn = state.open
    if turn and len(turn.kept) < len(turn.throws):
        sets = ("".join(map(str, part)) for part in rules.sets_in(turn.throws[-1]))
        return {f"[{part}]": [(1, rules.apply(state, Keep(seat, from_digits(part))))] for part in sets}
    found = {"roll": [(chance, rules.apply(state, Throw(seat, dice))) for chance, dice in throws(rules.dice_due(turn))]}
    if not rules.refusal(state, Hold(seat)):
        found["hold"] = [(1, rules.apply(state, Hold(seat)))]
    return found


@pytest.mark.parametrize(
    ("setup", "script", "players"),
    [
        ("pig target=20 equal-turns=yes", "A: =22; B: 3", 2),
        ("pig target=20 equal-turns=yes", "A: =22; B: =22; C: 3", 3),
        ("two-dice-pig target=20 equal-turns=yes", "A: =0; B: =5; A: =24; B: 23", 2),
        ("two-dice-pig target=20 equal-turns=yes", "A: =0; B: =5; C: =9; A: =20 leaves; B: =0; C: 23", 3),
        ("big-pig target=20 equal-turns=yes", "A: =30; B: 23", 2),
        ("big-pig target=20 equal-turns=yes doubles-roll-again=yes", "A: =25; B: 23", 2),
        ("hog target=10 equal-turns=yes max-dice=4 bad-face=6", "A: =11", 2),
        ("zonk target=500", "A: =500; B: 115346", 2),
        ("zonk target=500 min-hold=500", "A: =0; B: =0; A: =550; B: 115346 [115]", 2),
        ("zonk rounds=2 dice=5 full-house=500", "A: =300; B: =0; A: =300; B: 11534", 2),
        ("zonk target=500 dice=5", "A: =500 -275; B: 11534", 2),
        ("two-dice-pig target=20 equal-turns=yes", "A: =20 -25; B: -9 23", 2),
    ],
)
@pytest.mark.thorough
def test_brute_force_agrees_on_the_last_turn(setup, script, players):
    game = play(setup, script, players)
    rules, seat, known = game.rules, game.state.mover, {}
    lead = max(game.state.totals)

    def worths(state):
        legal = (zonk_moves if rules.name == "zonk" else moves)(rules, state, seat)
        return {move: sum(chance * worth(to) for chance, to in after) for move, after in legal.items()}

    def worth(state):
        if state.finished:
            return (seat in state.winners) / len(state.winners)
        turn = state.open
        if not rules.refusal(state, Hold(seat)) and rules.apply(state, Hold(seat)).winners == (seat,):
            return 1
        if rules.name == "zonk":
            key = turn.stake, rules.dice_due(turn), turn.throws[-1] if len(turn.kept) < len(turn.throws) else None
        elif state.totals[seat] + turn.stake > lead + 150:
            return 1  # only a long run of forced throws gets here
        else:
            key = turn.stake, turn.points, rules.effect(turn.throws[-1]).throw_again
        if key not in known:
            known[key] = max(worths(state).values())
        return known[key]

    assert advise(game).exact
    assert values(game) == pytest.approx(worths(game.state), abs=1e-5)


@pytest.mark.parametrize(
    "setup",
    [
        *map(" ".join, product(["pig", "two-dice-pig", "big-pig"], ["target=20"], ["", "equal-turns=yes"])),
        "zonk target=500 three-zonks=500",
        "zonk target=500 min-hold=0 last-round=no",
        "zonk rounds=2 dice=5 hot-dice-must-throw=yes min-hold=0",
    ],
)
@pytest.mark.thorough
def test_a_winning_hold_is_always_first_and_a_losing_one_never(setup):
    chance, seen = random.Random(setup), 0
    for _ in range(40):
        whole = random_game(setup, chance, 60)
        game = whole.before(0)
        for entry in whole.entries:
            seat, state = game.state.mover, game.state
            if not game.rules.refusal(state, Hold(seat)):
                after, advice = game.play(Hold(seat)).state, advise(game)
                behind = after.totals[seat] < max(after.totals[other] for other in after.playing)
                if after.winners == (seat,) and (after.contested or game.rules.shown_target):
                    seen += 1
                    assert advice.choices[0].move == "hold"
                elif behind and (after.finished or (state if game.rules.rounds else after).last_round):
                    assert [choice.move for choice in advice.ranks()[0]] == ["roll"]
            game = game.play(entry)
    assert seen
