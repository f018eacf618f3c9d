import random

import pytest

from scorekeeper.core.dice import FACES, digits
from scorekeeper.family.counting import fresh_throws
from scorekeeper.features.statistics.fairness import Fairness, Verdict, chi_squared_tail
from tests.games.playing import play


@pytest.mark.parametrize(
    ("statistic", "freedom", "tail"),
    [
        (3.841, 1, 0.05),
        (5.991, 2, 0.05),
        (1.145, 5, 0.95),
        (4.351, 5, 0.5),
        (11.070, 5, 0.05),
        (15.086, 5, 0.01),
        (20.515, 5, 0.001),
        (18.307, 10, 0.05),
        (124.342, 100, 0.05),
        (0, 5, 1),
        (1e6, 5, 0),
    ],
)
def test_the_tail_matches_the_tables_of_critical_values(statistic, freedom, tail):
    assert chi_squared_tail(statistic, freedom) == pytest.approx(tail, rel=1e-3)


@pytest.mark.parametrize(
    ("counts", "statistic", "verdict"),
    [
        ((0, 0, 0, 0, 0, 0), 0, Verdict.TOO_FEW),
        ((0, 0, 0, 0, 0, 29), 145, Verdict.TOO_FEW),
        ((5, 5, 5, 5, 5, 5), 0, Verdict.EVEN),
        ((5, 8, 9, 8, 10, 20), 13.4, Verdict.UNUSUAL),
        ((5, 5, 10, 10, 5, 25), 30, Verdict.UNEVEN),
    ],
)
def test_verdicts(counts, statistic, verdict):
    assert (Fairness(counts).chi_squared, Fairness(counts).verdict) == (pytest.approx(statistic), verdict)


def test_fair_dice_are_doubted_one_time_in_twenty_and_the_noticeable_share_is_noticed():
    chance, dice, trials = random.Random(1), 600, 1000

    def doubted(share):
        weights = [(1 - share) / 5] * 5 + [share]
        samples = (chance.choices(FACES, weights, k=dice) for _ in range(trials))
        return sum(Fairness([*map(faces.count, FACES)]).verdict is not Verdict.EVEN for faces in samples) / trials

    assert doubted(1 / 6) == pytest.approx(0.05, abs=0.02)
    assert doubted(Fairness([dice // 6] * 6).noticeable_share) == pytest.approx(0.8, abs=0.05)


@pytest.mark.parametrize(
    ("setup", "script", "fresh"),
    [
        ("pig", "A: 5 2 1; B: 6 leaves", {0: "5 2 1", 1: "6"}),
        ("pig", "A: 1; B: 4 hold; A: =22", {1: "4"}),
        ("hog", "A: 6423; B: 1", {}),
        ("skunk throws=shared", "*: 34; A: hold; *: 15", {-1: "34 15"}),
        ("zonk", "A: 152346 [1] 22346; B: 111234 [111] hold", {0: "152346 22346", 1: "111234"}),
        ("zonk", "A: 111234 [111] hold; B: =0; A: =0", {}),
        ("poker", "A: 22134 full-house [22] 556 [2255] 5", {0: "22134 556 5"}),
        ("poker", "A: 22134 sixes [] 12345 hold; A: 66134 pair; A: 12346", {0: "22134 66134 12346 12345"}),
        ("poker", "A: 22134 full-house 22556 22555", {0: "22134"}),
        ("poker", "A: 22134 twos [22] 256 hold; A: ?66134 pair hold", {0: "256"}),
        ("poker", "A: 22134 twos [22] 256 hold; A: pair=12; B: 12346 ones [1] 1135", {0: "256", 1: "12346 1135"}),
        ("poker", "A: 66134 pair", {}),
        ("yahtzee", "A: 66666 yahtzee; A: 23456 large-straight", {}),
    ],
)
def test_only_a_fair_sample_is_counted(setup, script, fresh):
    assert {seat: " ".join(map(digits, own)) for seat, own in fresh_throws(play(setup, script)).items()} == fresh
