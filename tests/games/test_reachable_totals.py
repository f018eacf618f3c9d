"""Which final totals a game's rules can give."""

import random

import pytest

from tests.games.playing import SETUPS, random_game, rules


@pytest.mark.parametrize(
    ("setup", "reachable", "unreachable"),
    [
        ("yahtzee", (0, 385, 1575), (-1, 1576, 2120)),
        ("yahtzee extra-yahtzee=0", (375,), (376,)),
        ("yahtzee columns=3 multiply=yes", (2120, 9450), (9451,)),
        ("yatzy", (374,), (375,)),
        ("generala", (360,), (361,)),
        ("poker", (-63,), (-64, 2120)),
        ("poker school-penalty=50", (-113,), (-114,)),
        ("pig", (0, 2, 2120), (-2, 1)),
        ("pig bad-face=6", (1,), (-1,)),
        ("two-dice-pig", (5,), (4,)),
        ("hog max-dice=5", (129,), (130, -2)),
        ("skunk", (4,), (3, -4)),
        ("zonk", (0, 300, 10_250), (250, 5025, -50)),
        ("zonk three-zonks=500", (-500, 50), (5025,)),
        ("zonk exact-target=yes", (5000,), (5050,)),
        ("thousand", (-50, 1005), (1002,)),
        ("thousand three-zonks=0 overtake=0 barrel-fall=0", (0,), (-50,)),
        ("perudo", (0, 5), (-1, 6)),
        ("points", (-(10**7), 2120), ()),
    ],
)
def test_the_limits_follow_the_rules_and_their_options(setup, reachable, unreachable):
    assert tuple(filter(rules(setup).can_total, reachable + unreachable)) == reachable


@pytest.mark.parametrize("setup", SETUPS)
def test_no_total_of_a_played_game_is_out_of_reach(setup):
    game = random_game(setup, random.Random(setup), length=150)
    assert all(map(game.rules.can_total, game.state.totals))
