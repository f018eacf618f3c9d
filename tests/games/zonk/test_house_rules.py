import pytest

from scorekeeper.core.dice import from_digits
from scorekeeper.family.coach import advise
from scorekeeper.family.narration import game_title, last_event
from scorekeeper.family.rulebook import rulebook
from scorekeeper.family.solver import Measure
from scorekeeper.language.words import ENGLISH
from tests.games.playing import assert_last_refused, play, refused, rules


@pytest.mark.parametrize(
    ("dice", "worth"),
    [
        *{"12345": 500, "65432": 500, "123451": 600, "234565": 550, "123456": 600, "123452": 0, "12346": 0}.items(),
        *{"22333": 700, "223335": 750, "223334": 0, "111122": 800, "11155": 1100, "22222": 600, "222233": 0}.items(),
    ],
)
def test_combinations_of_five(dice, worth):
    assert rules("zonk short-straight=500 full-house=700 straight=0").worth(from_digits(dice)) == worth


@pytest.mark.parametrize(
    ("code", "options", "script"),
    [
        ("dice-count", "dice=5", "A: 111234"),
        ("dice-count", "dice=5", "A: 11155 [11155] 111234"),
        ("hot-dice", "hot-dice-must-throw=yes", "A: 123456 [123456] hold"),
        ("hot-dice", "hot-dice-must-throw=yes dice=5", "A: 11123 [111] 15 [15] hold"),
        ("too-little", "exact-target=yes", "A: =4900; B: =0; A: =50"),
        ("too-little", "exact-target=yes", "A: =4900; B: =0; A: =150"),
    ],
)
def test_refusals(code, options, script):
    assert_last_refused(code, f"zonk {options}", script)


@pytest.mark.parametrize(
    ("options", "script", "totals", "finished"),
    [
        ("equal-turns=yes last-round=no", "A: =5000", (5000, 0), False),
        ("equal-turns=yes", "A: =0; B: =5000", (0, 5000), True),
        ("exact-target=yes last-round=no", "A: =5050", (0, 0), False),
        ("exact-target=yes last-round=no", "A: =4950; B: =0; A: 523466 [5] hold", (5000, 0), True),
        ("exact-target=yes three-zonks=500", "A: =0; B: =300; A: =0; B: =300; A: =6000; B: =0; A: =0", (0, 600), False),
        ("rounds=1", "A: =300; B: =0", (300, 0), True),
        ("rounds=2 exact-target=yes last-round=no", "A: =6000; B: =0; A: =300", (6300, 0), False),
        ("rounds=2", "A: =0; B: =0; A: =0; B: leaves", (0, 0), True),
        ("rounds=2", "A: =0; B: =0; A: leaves", (0, 0), False),
        ("rounds=1", "A: =0; C: joins; B: =0", (0, 0, 0), False),
    ],
)
def test_the_end(options, script, totals, finished):
    state = play(f"zonk {options}", script).state
    assert (state.totals, state.finished) == (totals, finished)


def test_rounds_replace_the_target():
    game = play("zonk rounds=3", "A: =4900; B: =9000; A: 111234 [111]")
    assert (game_title(ENGLISH, game), game.rules.progress(game.state)) == ("Zonk", (2, 3))
    assert advise(game).measure is Measure.TURN
    assert "5000" not in str(rulebook(ENGLISH, game.rules))


def test_an_exact_target_is_explained_and_gets_no_advice():
    game = play("zonk exact-target=yes", "A: =5050")
    assert last_event(ENGLISH, game) == "Anna: 5050 is past the target"
    with refused("no-advice-exact"):
        advise(game)
