from fractions import Fraction
from itertools import product

import pytest

from scorekeeper.core.dice import FACES
from scorekeeper.core.entries import End, Hold, Points, Throw
from scorekeeper.games.banking.lesson.figures import LIMITS, expected_total, trials, turns_without_dice
from tests.games.banking.solving import CLASS, THREE_ROUNDS
from tests.games.playing import play, rules

# The stakes run 6 11 15 21 and a 1; then 4 and a 1; then 5 10 16, where the last player sits.


def figures(game):
    return [(trial.scored, trial.ran_out, trial.at_stake) for trial in trials(game)]


def test_a_class_worked_by_hand():
    game = play(CLASS, THREE_ROUNDS)
    assert game.state.finished and game.state.totals == (27, 10)
    assert figures(game) == [(11 + 10, 0, 0), (15 + 16, 0, 0), (21, 1, 16), (0, 1, 16)]
    assert trials(game)[2].theory == pytest.approx(3 * 8.141794893727)  # the well-known mean of holding at 20


def test_own_dice_are_averaged_and_turns_without_dice_left_out():
    game = play("pig target=30", "A: 6 6 hold; B: 5 5 6 1; A: =9; B: 2 hold; A: 6 5 4 hold")
    assert game.state.finished and turns_without_dice(game) == 1
    assert figures(game) == [((12 + 11 + 10) / 2, 1, 1), ((15 + 16) / 2, 2, 7), (0, 3, 14.5), (0, 3, 14.5)]
    assert trials(game)[0].theory == pytest.approx(expected_total(game.rules, 10, 2))


def test_a_wipe_reaches_only_the_rules_that_still_stood():
    game = play("skunk throws=shared rounds=2", "*: 66 66 23; A: hold; B: hold; *: 56 11")
    assert figures(game) == [(12 + 11, 0, 0), (0, 0, 0), (0, 0, 0), (0, 0, 0)]


def test_doubles_that_must_be_thrown_on_keep_a_rule_going():
    assert figures(play("two-dice-pig", "A: 66 12; B: 55 23 hold; *: ends"))[0] == (15 / 2, 0, 0)


def test_a_turn_entered_as_lost_is_lost_for_the_rules_that_still_stood():
    game = play("two-dice-pig", "A: 65").play(Points(0, 0), End())
    assert figures(game) == [(11, 0, 0), (0, 0, 0), (0, 0, 0), (0, 0, 0)]


def test_a_game_of_points_has_no_trials():
    assert trials(play("pig", "A: =100")) == []


def by_brute_force(game, limit, turns, known):
    """Every throw is played through the rules themselves, for one player."""
    state = game.state
    if len(state.turns) == turns:
        return Fraction(state.totals[0])
    stake = game.rules.at_stake(state, 0)
    if stake >= limit and not game.rules.refusal(state, Hold(0)):
        return by_brute_force(game.play(Hold(0)), limit, turns, known)
    key = len(state.turns), state.totals[0], stake
    if stake > 250:  # only an absurd run of doubles gets here
        return Fraction(0)
    if key not in known:
        throws = list(product(FACES, repeat=game.rules.dice_per_throw))
        known[key] = sum(by_brute_force(game.play(Throw(0, dice)), limit, turns, known) for dice in throws) / len(
            throws
        )
    return known[key]


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize(
    ("setup", "turns"),
    [("pig", 2), ("pig bad-face=6", 1), ("skunk", 2), ("two-dice-pig target=1000", 1), ("big-pig double-ones=turn", 1)],
)
@pytest.mark.many_cases
def test_the_theory_against_brute_force(setup, turns, limit):
    found = by_brute_force(play(setup, players=1), limit, turns, {})
    assert expected_total(rules(setup), limit, turns) == pytest.approx(float(found), abs=1e-7)
