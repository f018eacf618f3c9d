import pytest

from tests.games.playing import assert_last_refused, play

SHARED = "skunk throws=shared"


@pytest.mark.parametrize(
    ("setup", "script", "columns", "standing"),
    [
        ("skunk", "B: 34; A: 55; B: 26 hold", [[], [15]], (0,)),
        ("skunk", "A: 55 hold; B: hold", [[10], [0]], (0, 1)),
        ("skunk", "A: =9; B: =8; A: 66 13", [[9, 0], [8]], (1,)),
        ("skunk", "A: =9; B: =8; A: =7; B: =6; A: 34 11; B: =5; A: =4", [[0, 0, 0, 4], [8, 6, 5]], (1,)),
        ("skunk bad-face=6", "A: 11 hold; B: 11 hold; A: 61; B: 66", [[2, 0], [0, 0]], (0, 1)),
        (SHARED, "*: 34; A: hold; *: 55; B: hold", [[7], [17]], (0, 1)),
        (SHARED, "*: 34; A: hold; *: 15", [[7], [0]], (0, 1)),
        (SHARED, "*: 34; A: hold; B: hold; A: hold; *: 11", [[7, 0], [0, 0]], (0, 1)),
        (SHARED, "*: 34; A: hold; B: hold; *: 11", [[0, 0], [0, 0]], (0, 1)),
        ("skunk", "A: 34; C: joins", [[], [], []], (0, 1)),
        ("skunk", "A: 34; C: joins; A: hold; B: hold; C: =5", [[7], [0], [None, 5]], (0, 1)),
        ("skunk", "C: joins", [[], [], []], (0, 1, 2)),
        ("skunk", "A: =5; B: =5; C: joins", [[5], [5], []], (0, 1, 2)),
        ("skunk", "A: 34 leaves joins", [[], []], (1,)),
        ("skunk", "A: =5; B: 34 leaves", [[5], []], (0,)),
        (SHARED, "*: 34; A: hold; B: hold; B: leaves; *: 11", [[0, 0], [7]], (0,)),
    ],
)
def test_columns(setup, script, columns, standing):
    game = play(setup, script)
    state = game.state
    assert [game.rules.columns(state, seat) for seat in state.seats] == [(own + [None] * 5)[:5] for own in columns]
    assert state.totals == tuple(sum(filter(None, own)) for own in columns)
    assert game.to_move == standing


@pytest.mark.parametrize(
    ("code", "setup", "script"),
    [
        ("not-standing", "skunk", "A: 34 hold 34"),
        ("not-standing", "skunk", "A: 13 hold"),
        ("not-standing", "skunk", "A: 34; C: joins 34"),
        ("not-standing", SHARED, "A: hold hold"),
        ("needs-player", "skunk", "*: 34"),
        ("needs-player", SHARED, "*: hold"),
        ("shared-dice", SHARED, "A: 34"),
        ("shared-dice", SHARED, "A: =7"),
        ("dice-count", SHARED, "*: 345"),
        ("turn-begun", "skunk", "A: 34 =7"),
        ("impossible-points", "skunk", "A: =9; B: =9; A: =-9"),
    ],
)
def test_refusals(code, setup, script):
    assert_last_refused(code, setup, script)


@pytest.mark.parametrize("last", ["B: =200", "B: leaves"])
def test_ends_after_five_rounds_whatever_the_totals(last):
    rounds = "A: =200; B: =200;" * 4 + "A: =200;"
    assert not play("skunk", rounds).state.finished
    game = play("skunk", rounds + last)
    assert (game.state.finished, game.to_move, game.rules.progress(game.state)) == (True, (), (5, 5))


def test_with_one_die_nothing_wipes_and_the_rounds_are_as_chosen():
    game = play("skunk throws=shared dice=1 rounds=2", "*: 4 6; A: hold; *: 3; B: hold; *: 5 1")
    assert (game.state.totals, game.state.finished, game.rules.progress(game.state)) == ((10, 13), True, (2, 2))
    assert game.rules.called == "pig-for-a-class"
    assert_last_refused("dice-count", "skunk dice=1", "A: 34")
