import random
from collections import Counter

import pytest

from scorekeeper.core.correction import rounds_of
from scorekeeper.core.entries import TABLE, Throw
from scorekeeper.core.registry import RULESETS
from scorekeeper.family.counting import DEPTH, counting_of
from tests.games.playing import play, random_game, rules


def theory_of(rules):
    return counting_of(rules).theory(rules)


def seen_in(game):
    return counting_of(game.rules).seen(game)


def test_the_games_that_have_a_theory():
    assert [name for name in RULESETS if theory_of(rules(name))] == ["pig", "two-dice-pig", "big-pig", "skunk"]


@pytest.mark.parametrize("face", [1, 6])
@pytest.mark.parametrize(("name", "lost", "wiped"), [("pig", 6, 0), ("skunk", 11, 1), ("big-pig", 10, 0)])
def test_the_chances_in_36(name, lost, wiped, face):
    theory = theory_of(rules(f"{name} bad-face={face}"))
    assert (36 * theory.lost, 36 * theory.wiped) == pytest.approx((lost, wiped))
    assert [round(36 * one) for one in theory.sums] == ([] if name == "pig" else [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1])
    assert theory.survival(2) == pytest.approx((1 - lost / 36) ** 2)


def test_a_hold_is_no_loss_and_an_open_turn_counts():
    seen = seen_in(play("two-dice-pig", "A: 34 hold; B: 12; A: 25 11; B: 16; A: 13; B: 23 hold; A: 56 24 36"))[0]
    assert (seen.throws, seen.lost, seen.wiped) == (7, 2, 1)
    assert seen.sums == [1, 0, 1, 0, 1, 2, 0, 1, 0, 1, 0]
    assert (seen.tried[:4], seen.survived[:4]) == ([4, 2, 1, 0], [3, 1, 1, 0])
    assert seen.survival == [3 / 4, 3 / 8, 3 / 8]


def test_shared_throws_count_once_and_by_round():
    chance = random.Random(1)
    for _ in range(100):
        game = random_game("skunk throws=shared", chance)
        rounds = Counter(one for one, entry in zip(rounds_of(game), game.entries, strict=False) if type(entry) is Throw)
        seen = seen_in(game)[TABLE]
        assert seen.throws == rounds.total()
        assert seen.tried == [sum(length > depth for length in rounds.values()) for depth in range(DEPTH)]
