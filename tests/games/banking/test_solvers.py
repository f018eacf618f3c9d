"""The known values, which solver a game gets, and the choices that it offers."""

import random
from dataclasses import replace
from itertools import product

import pytest

from scorekeeper.core.dice import FACES
from scorekeeper.core.entries import Hold, Throw
from scorekeeper.family.solver import Measure, read_table
from scorekeeper.games.banking.coach import win as race_table
from scorekeeper.games.banking.coach.turn import chance_to_lose
from scorekeeper.games.hog.coach import chance_of_bad_face
from scorekeeper.games.zonk.coach import chance_of_zonk
from tests.games.banking.solving import solver_of
from tests.games.playing import play, random_game, rules


def advice(setup, script="", players=2):
    game = play(setup, script, players)
    choices = solver_of(game.rules, game.state).choices(game.state, game.to_move[0])
    return {choice.move: choice.value for choice in choices}


def best(setup, script="", players=2):
    return next(iter(advice(setup, script, players)))


def test_the_known_values():
    assert advice("pig") == {"roll": pytest.approx(0.530593, abs=1e-6)}
    assert advice("two-dice-pig doubles-roll-again=no") == {"roll": pytest.approx(0.519559, abs=1e-6)}
    assert advice("zonk") == {"roll": pytest.approx(548.74, abs=0.005)}


def test_pig_at_41_against_49_holds_at_22_but_rolls_at_27():
    assert best("pig", "A: =41; B: =49; A: 6 6 6 4") == "hold"
    assert best("pig", "A: =41; B: =49; A: 6 6 6 4 5") == "roll"


@pytest.mark.parametrize(
    ("setup", "script", "players", "measure"),
    [
        ("pig target=10", "", 2, Measure.WIN),
        ("pig", "A: leaves", 3, Measure.WIN),
        ("big-pig target=73 bad-face=6", "", 2, Measure.WIN),
        ("hog max-dice=7", "", 2, Measure.WIN),
        ("two-dice-pig", "", 2, Measure.WIN),
        ("two-dice-pig target=99", "", 2, Measure.TURN),
        ("pig target=101", "", 2, Measure.TURN),
        ("pig equal-turns=yes", "", 2, Measure.TURN),
        ("pig", "", 1, Measure.TURN),
        ("pig", "C: joins", 2, Measure.TURN),
        ("big-pig target=20", "A: 11 leaves joins", 2, Measure.TURN),
        ("skunk", "", 2, Measure.TURN),
        ("zonk", "", 2, Measure.TURN),
    ],
)
def test_the_measure(setup, script, players, measure):
    game = play(setup, script, players)
    read_table.cache_clear()
    solver = solver_of(game.rules, game.state)
    assert (solver.measure, solver.exact, bool(solver.tables)) == (measure, True, measure is Measure.WIN)
    assert not read_table.cache_info().currsize
    if solver.tables:  # it holds its table, so it is made once
        assert solver is solver_of(rules(setup), game.state)


def test_each_seat_has_a_chance_and_a_leaver_none():
    game = play("pig", "A: =90 leaves; B: =30; C: 6", players=3)
    solver = solver_of(game.rules, game.state)
    mover = advice("pig", "A: =0; B: =30; A: 6")["roll"]
    assert [solver.value(game.state, seat) for seat in range(3)] == [0, 1 - mover, mover]


def test_points_banked_past_the_target_have_won():
    assert list(advice("big-pig target=25", "A: 11").items()) == [("hold", 1), ("roll", 1)]
    assert advice("big-pig target=25 doubles-roll-again=yes", "A: 11") == {"roll": 1}
    assert advice("big-pig target=25 doubles-roll-again=yes double-ones=turn", "A: 11")["roll"] < 1


def test_skunk_may_hold_unthrown_and_counts_the_wipe():
    assert list(advice("skunk")) == ["roll", "hold"]
    assert advice("skunk", "A: =360", players=1) == {"hold": 0, "roll": pytest.approx((200 - 360) / 36)}


def test_hog_offers_every_count_and_fewer_dice_first_among_equals():
    assert sorted(advice("hog max-dice=3")) == ["dice 1", "dice 2", "dice 3"]
    assert list(advice("hog max-dice=100", players=3))[:2] == ["dice 5", "dice 6"]


def test_zonk_offers_sets_and_then_roll_or_hold():
    sets = advice("zonk", "A: 512346 [15] 1523")
    assert sorted(sets) == ["[15]", "[1]", "[5]"]
    assert list(advice("zonk", "A: 512346 [15] 1523 [1]").items()) == [("roll", pytest.approx(sets["[1]"]))]
    assert next(iter(advice("zonk", "A: 512346 [15] 1523 [15]").items())) == ("hold", sets["[15]"])
    assert "hold" not in advice("zonk min-first=500", "A: 333246 [333]")
    assert "hold" in advice("zonk min-first=500", "A: =500 333246 [333]", players=1)


def test_only_the_third_zonk_costs():
    first, second, third, fourth = (advice("zonk three-zonks=500", "A:" + " =0" * n, 1)["roll"] for n in range(4))
    assert third < first == second == fourth


def test_huge_turn_totals():
    assert best("pig", "A:" + " 6" * 1500) == "hold"
    assert list(advice("big-pig target=1000 doubles-roll-again=yes", "A:" + " 66" * 400)) == ["roll"]
    hostile = "zonk target=100000 more-alike=double straight=5000 three-pairs=5000 two-triples=5000 min-hold=5000"
    assert best(hostile, "A: 111111 [111111]") == "roll"
    assert advice(hostile, "A:" + " 111111 [111111]" * 50)["hold"] == 400_000


@pytest.mark.parametrize(
    "setup",
    ["pig target=20", "two-dice-pig", "big-pig target=25 doubles-roll-again=yes", "hog", "skunk throws=shared", "zonk"],
)
@pytest.mark.thorough
def test_any_position_gets_ranked_legal_choices(setup):
    chance = random.Random(setup)
    for _ in range(60):
        game = random_game(setup, chance, chance.randrange(40))
        for seat in game.to_move:
            choices = solver_of(game.rules, game.state).choices(game.state, seat)
            values = [choice.value for choice in choices]
            assert values and values == sorted(values, reverse=True)
            assert any(choice.move == "hold" for choice in choices) == (not game.rules.refusal(game.state, Hold(seat)))


@pytest.mark.parametrize("face", [1, 6])
def test_every_max_dice_has_its_own_chances(face):
    """The far corner wants the most dice, so a table made for another limit shows there."""
    for most in (*range(1, 37), 100):
        game = play(f"hog bad-face={face} max-dice={most}")
        solver = solver_of(game.rules, game.state)
        table = race_table.load(*solver.tables, most - 1)
        for totals in (0, 0), (0, 99):
            value = solver.value(replace(game.state, totals=totals), 0)
            assert value == pytest.approx(table[100 - totals[0]][100 - totals[1]], abs=1e-6)


def test_tables_survive_packing(monkeypatch):
    chance, side = random.Random(1), range(race_table.SIZE + 1)
    tables = [[[chance.random() for _ in side] for _ in side] for _ in range(2)]
    packed = race_table.pack(tables)
    monkeypatch.setattr(race_table, "read_table", lambda name: packed)
    for index, table in enumerate([*tables, tables[-1]]):
        loaded = race_table.load("any", index)
        assert max(abs(loaded[row][cell] - table[row][cell]) for row in side[1:] for cell in side[1:]) < 5e-7


@pytest.mark.parametrize(
    ("setup", "script", "dice"),
    [
        *((setup, "", 2) for setup in ("two-dice-pig", "big-pig", "skunk bad-face=6")),
        ("pig", "A: 5", 1),
        ("hog", "", 3),
        ("zonk", "A: 111246 [111]", 3),
        ("zonk", "A: 111556 [11155]", 1),
        ("zonk", "A: 111555 [111555]", 6),
        ("zonk three-pairs=0", "", 6),
    ],
)
@pytest.mark.thorough
def test_the_chance_to_lose_is_the_share_of_losing_throws(setup, script, dice):
    game = play(setup, script)
    turn, throws = game.rules.open_turn(game.state, 0), list(product(FACES, repeat=dice))
    lost = [game.play(Throw(0, throw)).state.turns for throw in throws]
    share = sum(turns[0].outcome != "scored" for turns in lost if turns) / len(throws)
    if setup.startswith("zonk"):
        assert chance_of_zonk(game.rules, turn) == pytest.approx(share)
    elif setup == "hog":
        assert chance_of_bad_face(game.rules, dice) == pytest.approx(share)
    else:
        assert chance_to_lose(game.rules) == pytest.approx(share)
