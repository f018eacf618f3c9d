"""No way of entering a sheet's turn loses its points."""

from dataclasses import replace

import pytest

from scorekeeper.core.correction import correct, replacing
from scorekeeper.core.draft import Draft
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.input.pad import pad_for
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.features.review.luck_and_skill import review
from scorekeeper.games.sheets.input.edits import unticking
from scorekeeper.games.sheets.rules.state import Extras
from scorekeeper.games.sheets.yahtzee import Yahtzee
from tests.family.tapping import pad, tapped
from tests.games.playing import entries, play, refused

FIFTY = "A: yahtzee=50; B: ones=1"


def at_row(row, script=FIFTY, setup="yahtzee", every_throw=False):
    return pad_for(pad(setup, script, every_throw=every_throw).tap_row(row))


@pytest.mark.parametrize("every_throw", [False, True])
@pytest.mark.parametrize(
    ("row", "points", "total"),
    [("sixes", 30, 180), ("ones", 5, 155), ("chance", 30, 180), ("four-of-a-kind", 20, 170), ("chance", 25, 75)],
)
def test_a_score_that_only_five_alike_give_earns_the_extra(row, points, total, every_throw):
    before = at_row(row, setup="yahtzee joker=free", every_throw=every_throw)
    after = before.points(points)
    assert after.game.state.totals[0] == total
    undone = pad_for(after).undo()
    assert (undone.game, undone.draft) == (before.game, Draft(0, row=row))


def test_such_a_score_obeys_the_joker_rule():
    with refused("joker-own-row"):
        at_row("chance").points(30)


@pytest.mark.parametrize(
    ("script", "row", "scores"),
    [
        (FIFTY, "full-house", {}),
        (FIFTY, "fours", {4: 20}),
        (f"{FIFTY}; A: twos=4; B: twos=4; A: fives=5; B: fives=5", "large-straight", {2: 40, 5: 40}),
    ],
)
def test_five_alike_are_taken_where_they_may_go(script, row, scores):
    offering = pad_for(at_row(row, script).enter_instead("alike"))
    for face in range(1, 7):
        if face in scores:
            assert offering.answer((face,)).game.state.totals[0] == offering.state.totals[0] + scores[face] + 100
        else:
            with pytest.raises(Refusal, match="joker"):
                offering.answer((face,))


def test_a_turn_entered_again_as_such_a_score_earns_the_extra():
    position = pad("yahtzee", f"{FIFTY}; A: chance=25").position
    turn = position.game.state.turns[-1]
    redo = Reentry.of(position, turn)
    redo = redo.after(redo.pad.tap_row("sixes"))
    assert redo.after(redo.pad.points(30)).game.state.totals[0] == 180


def test_ticks_are_taken_back_one_at_a_time_and_go_with_the_first_yahtzee():
    game = play("yahtzee", FIFTY).play(Extras(0, 200), *entries("A: ones=2"))
    for total in (152, 52):
        game = correct(game, unticking(game, 0)).game
        assert game.state.totals[0] == total
    game = game.play(Extras(0, 100))
    struck = correct(game, replacing(game.state.turns[0], entries("A: yahtzee=0")))
    assert (struck.game.state.totals[0], [misfit.entry for misfit in struck.misfits]) == (2, [Extras(0, 100)])


def test_a_tick_waits_for_a_half_entered_throw():
    with refused("half-a-throw"):
        pad("yahtzee", FIFTY, faces="12").tick(0)


async def test_the_review_counts_ticks_as_luck():
    rest = "; ".join(f"A: 12346 {row}" for row in Yahtzee().rows if row != "yahtzee")
    game = play("yahtzee", "A: 66666 yahtzee", players=1).play(Extras(0, 100), *entries(rest), Extras(0, 100))
    found = await review(game)
    account, total = found.accounts[0], game.state.totals[0]
    assert account.start + account.luck - account.cost == pytest.approx(total)
    assert (len(found.lines[0]), found.lines[0][-1]) == (14, pytest.approx(total))


@pytest.mark.parametrize("setup", ["yahtzee", "yatzy", "poker announce=no"])
def test_a_half_entered_rethrow_never_scores_the_old_throw(setup):
    keeping = pad(setup, "A: 55512")
    for index in range(3):
        keeping = pad_for(keeping.keep(index))
    half = tapped(keeping.position, "5")
    for tap in (half.tap_row, half.take):
        with refused("half-a-throw"):
            tap("fives")
    assert tapped(half.position, "1").tap_row("fives").game.state.turns[0].throws[-1] == (5, 5, 5, 5, 1)


@pytest.mark.parametrize("setup", ["yahtzee", "yatzy", "poker announce=no"])
def test_kept_dice_stay_kept_until_freed(setup):
    third = pad(setup, "A: 51525 [555] 34")
    assert tapped(third.position, "56").dice == (5, 5, 5, 5, 6)
    assert tapped(third.keep(0), "666").dice == (5, 5, 6, 6, 6)


@pytest.mark.parametrize(
    ("draft", "tap"),
    [
        (None, lambda guest: guest.face(3)),
        (None, lambda guest: guest.tap_row("ones")),
        (Draft(1, row="ones"), lambda guest: guest.points(3)),
        (Draft(1, (1, 2, 3, 4)), lambda guest: guest.face(5)),
        (Draft(1, (1, 2, 3, 4, 5)), lambda guest: guest.take("ones")),
    ],
)
@pytest.mark.parametrize("every_throw", [False, True])
def test_a_guest_cannot_go_out_of_turn(draft, tap, every_throw):
    guest = pad_for(replace(pad("yahtzee", every_throw=every_throw).position, guest=1, draft=draft))
    with refused("not-your-move"):
        tap(guest)
