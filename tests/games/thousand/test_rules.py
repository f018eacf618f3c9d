from collections import Counter

import pytest

from scorekeeper.core.correction import correct, replacing
from scorekeeper.core.dice import all_throws
from tests.games.playing import assert_last_refused, entries, play, rules


def plain_worth(dice):
    if dice in ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6)):
        return 125 if 1 in dice else 250
    points = 0
    for face, count in Counter(dice).items():
        if count < 3 and face not in (1, 5):
            return 0
        points += (10 if face == 1 else face) * {3: 10, 4: 20, 5: 100}.get(count, count)
    return points


def test_every_set_against_a_plain_scorer():
    thousand = rules("thousand")
    sets = [dice for count in range(1, 6) for dice in all_throws(count)]
    assert [thousand.worth(dice) for dice in sets] == [plain_worth(dice) for dice in sets]


@pytest.mark.parametrize(
    ("code", "script"),
    [
        ("too-little", "A: =45"),
        ("too-little", "A: =200; B: =0; A: =95"),
        ("too-little", "A: =695; B: =0; A: +0 -5 =5"),
        ("too-little", "A: =900; B: =0; A: =115"),
        ("too-little", "A: =100 +101; B: =0; A: =95"),
        ("hot-dice", "A: 11111 [11111] hold"),
        ("zonk-points", "A: =52"),
        ("dice-count", "A: 111234"),
        ("game-over", "A: =1000; B: =0"),
    ],
)
def test_refusals(code, script):
    assert_last_refused(code, "thousand", script)


THREE_LOST = "B: =0; A: =0; " * 3


@pytest.mark.parametrize(
    ("options", "script", "totals", "causes"),
    [
        ("", "A: =50; B: =0; A: =5", (55, 0), ""),
        ("", "A: =295; B: =0; A: =5", (300, 0), ""),
        ("pits=no min-first=0", "A: =5; B: =0; A: =195; B: =0; A: =5", (205, 0), ""),
        ("", "A: =995", (880, 0), "barrel"),
        ("barrel=0", "A: =995; B: =0; A: =5", (1000, 0), ""),
        ("", "A: =880; B: =900", (780, 880), "barrel knocked-off"),
        ("", "A: =880; B: =1000", (880, 1000), ""),
        ("", "A: =100; B: =1000", (100, 1000), ""),
        ("", f"A: =880; {THREE_LOST}", (780, 0), "fell-off"),
        ("", f"A: =880; {THREE_LOST} B: =0; A: =0; B: =0; A: =0", (780, 0), ""),
        ("", f"A: =880; {THREE_LOST * 2}", (730, 0), "three-zonks"),
        ("", "A: =880; B: =0; A: =0; B: =0; A: =0; B: =880; A: =0", (780, 880), ""),
        ("barrel-fall=0", f"A: =880; {THREE_LOST} B: =0; A: =5", (880, 0), "barrel"),
        ("barrel-fall=325", "A: =880; B: =880", (0, 880), "barrel knocked-off dump-truck"),
        ("barrel-fall=325", f"A: =880; {THREE_LOST}", (0, 0), "fell-off dump-truck"),
        ("", "A: =100; B: =105", (50, 105), "overtaken"),
        ("", "A: =100; B: =100; A: =5", (105, 100), ""),
        ("overtake=0", "A: =100; B: =105", (100, 105), ""),
        ("overtake=100", "A: =50; B: =55", (-50, 55), "overtaken"),
        ("overtake=100", "A: =50; B: =55; A: =5; B: -105 =100", (-45, 50), ""),
        ("", "A: =605; B: =700", (0, 700), "overtaken dump-truck"),
        ("", "A: =100; B: =555", (100, 0), "dump-truck"),
        ("dump-truck=no", "A: =100; B: =555", (50, 555), "overtaken"),
        ("", f"A: =605; {THREE_LOST}", (0, 0), "three-zonks dump-truck"),
        ("three-zonks=0", f"A: =100; {THREE_LOST}", (100, 0), ""),
        ("", "A: =50; B: =0; A: =0; B: =0; A: =0; B: =0; A: =5; B: =0; A: =0", (55, 0), ""),
        ("", "A: =100 +800; B: =950", (900, 880), "barrel"),
        ("", "A: =100 +455; B: =0; A: =0", (555, 0), ""),
        ("", "A: =100; B: +150 =50", (100, 200), ""),
        ("", "A: =880 -80; B: =850", (800, 850), ""),
        ("", "A: =100 leaves; B: =105", (100, 105), ""),
        ("", "A: =880 leaves; B: =880; A: joins; B: =0; A: =5", (880, 780), "barrel knocked-off"),
    ],
)
def test_the_obstacles(options, script, totals, causes):
    state = play(f"thousand {options}", script).state
    assert (state.totals, [one.cause for one in state.turns[-1].consequences]) == (totals, causes.split())
    assert state.finished == (1000 in totals)


def test_the_order_of_settling():
    turn = play("thousand barrel-fall=325", "A: =880; B: =605; C: =900", players=3).state.turns[-1]
    assert [(one.seat, one.cause, one.total) for one in turn.consequences] == [
        (2, "barrel", 880),
        (1, "overtaken", 555),
        (0, "knocked-off", 555),
        (1, "dump-truck", 0),
        (0, "dump-truck", 0),
    ]


def test_a_correction_settles_the_later_turns_again():
    game = play("thousand", "A: =100; B: =150; A: =10; B: =5")
    assert game.state.totals == (60, 155)
    fixed = correct(game, replacing(game.state.turns[0], entries("A: =200")))
    assert fixed.game.state.totals == (200, 155)
    assert [(misfit.reason.code, misfit.lost) for misfit in fixed.misfits] == [("too-little", True)]
