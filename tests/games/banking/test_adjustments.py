"""Whatever adjustments make of a total in a banking game, it adds up in sight, and the coach copes."""

import asyncio
import random

import pytest

from scorekeeper.core.correction import correct, replacing
from scorekeeper.core.entries import Adjust, Hold
from scorekeeper.core.game import Record
from scorekeeper.core.log import Log
from scorekeeper.family.coach import advise, coach_of, solver_for
from scorekeeper.family.counting import counting_of
from scorekeeper.family.input.pad import pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.family.narration import last_event
from scorekeeper.family.printout import printout_of
from scorekeeper.features.review.luck_and_skill import review
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.reader import read_games
from scorekeeper.notation.writer import write_game
from tests.games.playing import entries, play, random_move
from tests.length import rounds

SETUPS = [
    *("pig", "two-dice-pig", "big-pig", "hog max-dice=6", "pig equal-turns=yes"),
    *("skunk", "skunk throws=shared", "skunk dice=1 rounds=3", "zonk target=1000", "zonk rounds=2 dice=5", "thousand"),
]


def printed(game):
    """The first table's cells."""
    table = printout_of(game.rules)(ENGLISH, game.rules, game.state, str).tables[0]
    return [[cell.text for cell in row.cells] for row in table.rows]


def figure(text):
    return int(text.replace("−", "-").replace("—", "0") or 0)


def assert_adds_up(game):
    if game.rules.all_at_once:
        for (_, *columns, total, _, _), expected in zip(printed(game), game.state.totals, strict=True):
            assert sum(map(figure, columns)) == figure(total) == expected
        return
    totals, name = dict.fromkeys(game.state.names, 0), None
    for _, named, *_, points, total, _ in printed(game):
        name = named or name
        totals[name] += figure(points)
        assert not total or figure(total) == totals[name]
    assert tuple(totals.values()) == game.state.totals


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.many_cases
def test_random_play_with_adjustments(setup):
    chance = random.Random(setup)
    for _ in range(rounds(6)):
        game = play(setup, players=chance.randint(1, 3))
        coach, most = coach_of(game.rules), game.rules.shown_target or 100
        while game.to_move and len(game.entries) < 40:
            if chance.random() < 0.25:
                game = game.play(Adjust(chance.choice(game.state.seats), chance.randint(-most, most) or 1))
                assert game.to_move
            assert coach.odds(ENGLISH, pad_for(Position(game, Log(game.entries))))
            if solver_for(game):
                advice, seat = advise(game), game.to_move[0]
                may_hold = not game.rules.refusal(game.state, Hold(seat))
                assert any(choice.move == "hold" for choice in advice.choices) == may_hold
                if advice.hold_wins and not advice.aim:
                    assert game.play(Hold(seat)).state.winners == (seat,)
            game = game.play(random_move(game, chance.choice(game.to_move), chance))
            assert "−" not in last_event(ENGLISH, game).partition("lost")[2].partition("·")[0]
        game = game.play(*entries("*: ends" if game.to_move else ""), Adjust(0, -7))
        assert game.state.finished
        assert_adds_up(game)
        assert [line[-1] for line in asyncio.run(review(game)).lines] == list(game.state.totals)
        assert next(iter(read_games(write_game(Record(game))))).game == game


@pytest.mark.parametrize(
    ("setup", "script", "totals", "finished"),
    [
        ("pig", "A: +100", (100, 0), False),
        ("pig", "A: 5 +95 hold", (100, 0), True),
        ("pig", "A: +100; A: 5 -10 hold", (95, 0), False),
        ("pig", "A: =100 -150", (-50, 0), True),
        ("big-pig", "A: 11 -5 12", (20, 0), False),
        ("two-dice-pig", "A: 34 +30 11", (0, 0), False),
        ("skunk", "A: =9; B: =0; A: +30 11 -4", (-4, 0), False),
        ("thousand", "A: +1000", (1000, 0), False),
    ],
)
def test_totals(setup, script, totals, finished):
    game = play(setup, script)
    assert (game.state.totals, game.state.finished) == (totals, finished)
    assert_adds_up(game)


@pytest.mark.parametrize("setup", ["two-dice-pig", "skunk"])
def test_a_wipe_from_below_zero_is_neither_a_loss_of_less_than_nothing_nor_a_best_turn(setup):
    game = play(setup, "A: -50 11")
    assert last_event(ENGLISH, game) == "Anna: rolled two 1s, back to 0"
    assert counting_of(game.rules).feats(game, 0).best_turn == 0
    assert_adds_up(game)


@pytest.mark.parametrize(("script", "won_in"), [("A: +90 =10", None), ("A: +5 =100", 1), ("A: -5 =105", 1)])
def test_points_given_make_no_fastest_win(script, won_in):
    game = play("pig", script)
    assert counting_of(game.rules).feats(game, 0).won_in == won_in


def test_a_correction_keeps_an_adjustment_made_in_mid_turn():
    game = play("pig", "A: 5 -3 4 hold; B: 1")
    assert correct(game, replacing(game.state.turns[0], entries("A: =20"))).game.state.totals == (17, 0)
    assert correct(game, {1: ()}).game.state.totals == (9, 0)


def test_the_printout_gives_each_fall_its_cause():
    assert [row[1:2] + row[-3:] for row in printed(play("thousand", "A: =605; B: =900 -5"))[2:]] == [
        ["Boris", "−20", "880", "onto the barrel at 880"],
        ["Anna", "−50", "555", "overtaken by Boris"],
        ["Anna", "−555", "0", "dump truck at 555"],
        ["Boris", "−5", "875", "adjustment"],
    ]
