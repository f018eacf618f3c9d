"""One turn of each game in a real browser. They are played to their ends in tests/games/test_whole_games.py."""

import pytest

from scorekeeper.core.registry import RULESETS
from tests.browser.games import add_game, stored_turns

# The dice, the keys after them, and the turn as it is stored.
TURNS = {
    "pig": ("53", ["Hold 8, makes 8"], "Anna: 5 3 hold"),
    "two-dice-pig": ("26", ["Hold 8, makes 8"], "Anna: 26 hold"),
    "big-pig": ("33", ["Hold 12, makes 12"], "Anna: 33 hold"),
    "hog": ("642", ["Score 12, makes 12"], "Anna: 6 4 2"),
    "skunk": ("34", ["Hold 7, makes 7"], "Anna: 34 hold"),
    "zonk": ("555236", ["Hold 500, makes 500"], "Anna: 555236 [555] hold"),
    "thousand": ("11123", ["Hold 100"], "Anna: 11123 [111] hold"),
    "poker": ("66134", ["First throw", "Pair 24"], "Anna: 66134 pair"),
    "yahtzee": ("44444", ["Yahtzee 50"], "Anna: ? 44444 yahtzee"),
    "yatzy": ("33355", ["Two pairs 16"], "Anna: ? 33355 two pairs"),
    "triple-yahtzee": ("22555", ["Full house 25, column ×3"], "Anna: ? 22555 full house @3"),
    "maxi-yatzy": ("666655", ["Tower 34"], "Anna: ? 666655 tower"),
    "generala": ("13456", ["First throw", "Straight 25"], "Anna: 13456 straight"),
    "points": ("", ["Minus", "Digit 5", "Score −5, makes −5"], "Anna: = -5"),
    "perudo": ("", ["Boris loses"], "Boris: loses"),
}


def test_no_game_is_left_out():
    assert set(RULESETS) <= set(TURNS)


@pytest.mark.parametrize("game", TURNS)
def test_a_turn_is_tapped_and_stored(warm_phone, shared_server, game):
    dice, keys, turn = TURNS[game]
    warm_phone.go(add_game(shared_server, game))
    warm_phone.throw(dice)
    warm_phone.press(*keys)
    assert stored_turns(shared_server) == [turn]


def test_a_real_keyboard_enters_a_negative_score(warm_phone, shared_server):
    warm_phone.go(add_game(shared_server, "points"))
    for key in ("1", "2", "-", "Enter"):
        warm_phone.page.keyboard.press(key)
    assert warm_phone.sees("Anna, round 1, −12")
