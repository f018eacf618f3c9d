"""A throw of which only the scoring dice are known."""

import pytest

from scorekeeper.core.game import Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.coach import coach_of
from scorekeeper.family.counting import fresh_throws
from scorekeeper.family.input.pad import pad_for
from scorekeeper.features.sharing.describe import describe
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.writer import write_game
from scorekeeper.store.games.codec import decode, encode
from tests.family.tapping import pad
from tests.games.playing import assert_last_refused, entries, play
from tests.notation.helpers import record, refusal

MIXED = "A: ?11 5556 [555] ?1 ?5 hold; B: ?15 =0"


def test_it_scores_as_the_whole_throw_would():
    state = play("zonk", MIXED).state
    assert (state.totals, state.turns[1].lost) == ((850, 0), 150)


@pytest.mark.parametrize(
    ("code", "setup", "script"),
    [
        ("aside-must-score", "zonk", "A: ?122"),
        ("too-many-aside", "zonk", "A: ?1111 ?555"),
        ("too-many-aside", "thousand", "A: ?111555"),
        ("aside-first", "zonk", "A: 115234 ?5"),
        ("aside-first", "zonk", "A: 115234 =0"),
        ("aside-once", "zonk", "A: ?11 [1]"),
        ("too-little", "zonk", "A: ?11 hold"),
        ("hot-dice", "thousand", "A: ?111 ?55 hold"),
        ("turn-begun", "zonk", "A: ?11 =300"),
    ],
)
def test_the_rules_still_check_it(code, setup, script):
    assert_last_refused(code, setup, script)


def test_it_is_written_stored_and_read_back():
    game = play("zonk", MIXED)
    text = write_game(Record(game))
    assert "Anna: ? [11] 5556 [555] ? [1] ? [5] hold\nBoris: ? [15] = 0" in text
    assert record(text).game == game
    assert decode(encode(game.entries, int), str) == game.entries


@pytest.mark.parametrize(
    ("code", "game", "line"),
    [("no-scoring-dice", "zonk", "? []"), ("stray-sign", "zonk", "? [1] ?"), ("stray-sign", "pig", "? [5]")],
)
def test_a_question_mark_needs_scoring_dice(code, game, line):
    assert refusal(f"game: {game}\nplayers: Anna\nAnna: {line}").code == code


def test_its_player_stays_out_of_the_test_of_fairness():
    assert list(fresh_throws(play("zonk", "A: ?111 hold; B: 223346"))) == [1]
    assert list(fresh_throws(play("two-dice-pig", "A: 34 =0; B: 15"))) == [1]


def test_a_printout_does_not_pass_it_off_as_the_whole_throw():
    turns = describe(ENGLISH, Record(play("zonk", "A: ?15 2346")), str).body.tables[0]
    assert [(row.cells[2].text, len(row.cells[2].throws), len(row.cells[3].throws)) for row in turns.rows] == [
        ("?", 0, 2),
        ("", 4, 0),
    ]


@pytest.mark.parametrize("setup", ["zonk", "thousand"])
def test_the_coach_speaks_of_the_dice_that_it_leaves(setup):
    tapping, entered = pad(setup, faces="15"), pad(setup, "A: ?15")
    coach = coach_of(tapping.rules)
    assert coach.odds(ENGLISH, tapping) == coach.odds(ENGLISH, entered) != coach.odds(ENGLISH, pad(setup))


def test_the_coach_advises_before_the_throw_is_closed():
    tapping, coach = pad("zonk", faces="1111"), coach_of(pad("zonk").rules)
    assert coach.advice(ENGLISH, tapping) == coach.advice(ENGLISH, pad("zonk", "A: ?1111"))
    assert coach.draft_key(tapping) != coach.draft_key(pad("zonk"))


def test_undo_hands_its_dice_back():
    undone = pad_for(pad_for(pad("zonk", "A: 115234", "555").hold()).undo())
    assert undone.game.entries == entries("A: 115234 [115] 555")
    undone = pad_for(pad_for(pad("zonk", "A: 115234", "55").hold()).undo())
    assert (undone.game.entries, undone.draft.faces) == (entries("A: 115234"), (5, 5))


@pytest.mark.parametrize(("kept", "shown"), [(2, "2"), ("125", "1 2 5")])
def test_dice_that_do_not_score_are_named(kept, shown):
    assert ENGLISH.refusal(Refusal("aside-must-score", kept=kept)).startswith(f"You can’t set aside {shown}:")
