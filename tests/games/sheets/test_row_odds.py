"""The chance to make a row, against sums short enough to check on paper."""

import pytest

from scorekeeper.games.sheets.coach.row_odds import chance_to_make
from scorekeeper.games.sheets.poker import Poker


@pytest.mark.parametrize(
    ("row", "kept", "throws_left", "chance"),
    [
        ("poker", (4, 4, 4, 4), 1, 1 / 6),
        ("poker", (4, 4, 4, 4), 2, 11 / 36),
        ("poker", (), 3, 2783176 / 6**10),
        ("small-straight", (5, 1, 3, 2), 2, 11 / 36),
        ("small-straight", (6,), 1, 0),
        ("full-house", (2, 2, 5, 5), 1, 1 / 3),
        ("even", (2, 4), 2, (3 / 4) ** 3),
        ("fives", (5, 5), 2, 1 - (5 / 6) ** 6),
        ("fives", (5, 5, 5), 1, 1),
        ("pair", (1, 2, 3, 4, 6), 0, 0),
        ("pair", (1, 2, 3, 4, 4), 0, 1),
    ],
)
def test_the_chance(row, kept, throws_left, chance):
    assert chance_to_make(Poker(), row, kept, throws_left) == pytest.approx(chance)


def test_a_sum_has_no_chance():
    assert chance_to_make(Poker(), "sum", (6,), 2) is None


def test_the_options_count():
    assert chance_to_make(Poker({"five-as-full-house": True}), "full-house", (3, 3, 3, 3), 1) == pytest.approx(1 / 6)
    assert chance_to_make(Poker(), "even", (1,), 2) > 0
    assert chance_to_make(Poker({"rethrow-kept": False}), "even", (1,), 2) == 0
