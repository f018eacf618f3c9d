import pytest

import scorekeeper
from scorekeeper.core.correction import correct, replacing
from scorekeeper.core.entries import Adjust
from scorekeeper.features.sharing.describe import describe
from scorekeeper.language.words import ENGLISH
from tests.games.playing import assert_last_refused, entries, play
from tests.notation.helpers import SAMPLES, record, refusal

HEAD = "game: points\nplayers: Anna, Boris\n"


@pytest.mark.parametrize(
    ("setup", "script", "winners"),
    [
        ("points target=50", "A: =50", ()),
        ("points target=50", "A: =50; B: =49", (0,)),
        ("points target=50", "A: =50; B: =60", (1,)),
        ("points target=50", "A: =49; B: =49", ()),
        ("points target=50", "A: =60 =-20; B: =0 =0", ()),
        ("points target=50", "A: =50; B: leaves", (0,)),
        ("points target=50", "A: =50; C: joins; B: =1", ()),
        ("points target=50 wins=lowest", "A: =50; B: =49", (1,)),
        ("points rounds=2", "B: =1 =2; A: =3", ()),
        ("points rounds=2", "B: =1 =2; A: =3 =0", (0, 1)),
        ("points rounds=2 target=5", "A: =5; B: =0", (0,)),
        ("points rounds=1 target=5", "A: =-2; B: =-1", (1,)),
        ("points wins=lowest", "A: =9; B: =1 leaves; *: ends", (0,)),
    ],
)
def test_when_it_ends_and_who_wins(setup, script, winners):
    state = play(setup, script).state
    assert (state.winners, state.ended_early) == (winners, False)


@pytest.mark.parametrize(
    ("setup", "script"), [("points", ""), ("points target=50", "A: =1;"), ("points rounds=3", "A: =1;")]
)
def test_an_end_is_early_before_any_turn_the_target_or_the_last_round(setup, script):
    assert play(setup, f"{script} *: ends").state.ended_early


@pytest.mark.parametrize(("script", "mover"), [("B: =1", 0), ("A: =1", 1), ("A: =1; B: =1; C: joins", 2)])
def test_whoever_has_had_the_fewest_turns_is_due(script, mover):
    assert play("points", script).to_move == (mover,)


def test_an_adjustment_ends_nothing_until_the_next_round_is_in():
    game = play("points target=50", "A: =1; B: =1").play(Adjust(0, 60))
    assert not game.state.finished
    assert game.play(*entries("A: =0; B: =0")).state.winners == (0,)


@pytest.mark.parametrize(
    ("code", "script"),
    [
        ("points-range", "A: =100000; B: =100001"),
        ("points-range", "A: =-100000; B: =-100001"),
        ("rounds-played", "A: =1 =1 =1"),
        ("points-line", "A: 5"),
        ("points-line", "A: pair=5"),
    ],
)
def test_refusals(code, script):
    assert_last_refused(code, "points rounds=2", script)


@pytest.mark.parametrize(("typed", "points"), [("= -5", -5), ("=−5", -5), ("= +7", 7), ("= ۱۲", 12), ("= -", 0)])
def test_a_line(typed, points):
    assert record(f"{HEAD}Anna: {typed}").game.state.totals == (points, 0)


@pytest.mark.parametrize("typed", ["-5", "5", "120", "hold", "3 = 5", "loses"])
def test_a_line_without_its_sign_is_not_guessed(typed):
    assert refusal(f"{HEAD}Anna: {typed}").code == "points-line"


def test_the_json_of_the_usual_end():
    (game,) = scorekeeper.read(f"{HEAD}title: Skat\nAnna: = -5\nBoris: = 3\n*: ends")
    found = game.to_dict()
    assert (found["title"], found["winners"], found["ended_early"]) == ("Skat", ["Boris"], False)
    assert found["players"][0]["turns"] == [-5]


def test_a_correction_may_end_the_game_sooner():
    game = play("points target=50", "A: =5; B: =1; A: =2")
    correction = correct(game, replacing(game.state.turns[0], entries("A: =50")))
    assert (correction.game.state.winners, [one.reason.code for one in correction.misfits]) == ((0,), ["game-over"])


def test_the_printout_adds_up():
    sheet = describe(ENGLISH, record((SAMPLES / "golden" / "points.txt").read_text("utf-8")), str)
    rows = [" ".join(cell.text for cell in row.cells) for row in sheet.body.tables[0].rows]
    assert rows == ["1 13 4 9", "2 26 −10 0", "3 11 2 13", "Adjusted — +20 —", "Total 50 16 22"]
    assert (sheet.title, sheet.verdict) == ("Hearts", "Otto wins with 16.")
