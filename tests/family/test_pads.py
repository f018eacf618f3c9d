import pytest

from scorekeeper.core.correction import Correction
from scorekeeper.core.entries import TABLE, Leave
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.state import Turn
from scorekeeper.family.input.pad import pad_for
from scorekeeper.family.input.reentry import Reentry
from scorekeeper.language.words import ENGLISH
from tests.family.tapping import pad, tapped
from tests.games.playing import entries, play, refused


def test_final_dice_score_as_the_first_throw_switch_says():
    later = pad("poker", faces="66134")
    choices = [one.choice_in("pair") for one in (later, pad_for(later.first_throw()))]
    assert [(one.points, one.first_throw) for one in choices] == [(12, False), (24, True)]


def test_a_sum_that_can_never_be_thrown_on_is_only_offered_doubled():
    assert [one.points for one in pad("poker throw-on=none", faces="66134").choices() if one.row == "sum"] == [40]


def test_a_row_tapped_first_is_filled_by_its_fifth_face():
    assert tapped(pad("poker").tap_row("sixes"), "66134").game.entries == entries("A: ?66134 sixes hold")
    assert tapped(pad("poker").tap_row("pair"), "66134").game.entries == entries("A: ?66134 pair hold")


def test_the_announcement_is_locked_until_undone():
    announced = pad_for(pad("poker", faces="22134", every_throw=True).tap_row("full-house"))
    with refused("already-announced"):
        announced.tap_row("pair")
    assert pad_for(announced.undo()).row is None


def test_proposed_dice_stay_unless_freed():
    announced = pad("poker", "A: 22134 four-of-a-kind")
    assert tapped(announced.position, "256").dice == (2, 2, 2, 5, 6)
    assert tapped(announced.keep(0), "6666").dice == (2, 6, 6, 6, 6)


def test_dice_that_must_stay_cannot_be_freed():
    with refused("stay-kept"):
        pad("poker rethrow-kept=no", "A: 22134 poker [22] 555").keep(0)


def test_faces_follow_a_tap_on_another_name():
    moved = pad_for(pad("poker", faces="66134").name(1))
    assert moved.take("pair").game.state.totals == (0, 12)


def test_someone_else_leaving_keeps_half_a_throw():
    assert pad("two-dice-pig", faces="5").position.entering_with_draft(Leave(1)).draft.faces == (5,)
    assert pad("two-dice-pig", faces="5").position.entering_with_draft(Leave(0)).draft is None


def test_everyone_sits_in_one_tap_and_stands_again_in_one():
    sat = pad_for(pad("skunk throws=shared", "*: 34").hold())
    assert (sat.state.totals, sat.undo().game.to_move) == ((7, 7), (0, 1))


def test_a_shared_throw_that_no_longer_ends_its_round_asks_for_the_rest_of_it():
    position = pad("skunk throws=shared", "*: 34 15 66").position
    reentry = Reentry.of(position, Turn(seat=TABLE, indexes=(1,)))
    for face in (2, 5):
        reentry = reentry.after(reentry.pad.face(face))
    done = reentry.after(reentry.pad.hold())
    assert isinstance(done, Correction)
    assert (done.game.entries, done.misfits) == (entries("*: 34 25; A: hold; B: hold; *: 66"), ())


def test_undo_takes_back_the_fifth_face_of_a_turn_announced_first():
    announced = tapped(pad("poker", every_throw=True).tap_row("sixes"), "66134")
    undone = pad_for(announced.undo())
    assert (undone.dice, undone.row) == ((6, 6, 1, 3), "sixes")


def test_a_tap_on_the_announced_row_does_not_end_the_turn():
    announced = pad("poker", "A: 66134 sixes", faces="6")
    assert announced.tap_row("sixes") == announced.position


def test_a_latecomer_does_not_take_the_movers_dice():
    position = pad("poker", "A: pair=2; B: pair=2", faces="1234").position
    joined = pad_for(position.entering_with_draft(position.game.joining("Emil")))
    assert (joined.seat, joined.dice) == (0, (1, 2, 3, 4))


def test_a_row_that_a_correction_fills_is_no_longer_the_one_tapped():
    position = pad("poker", "A: ones=0; B: ones=0").tap_row("twos")
    assert pad_for(position.corrected(play("poker", "A: twos=0; B: ones=0"))).row is None


JOKER = "A: yahtzee=50; B: ones=3"


def test_a_joker_is_offered_only_its_legal_rows():
    assert [(one.row, one.points) for one in pad("yahtzee", JOKER, "44444").choices()] == [("fours", 20)]
    lower = pad("yahtzee", f"{JOKER}; A: fours=8; B: twos=6", "44444")
    assert lower.joker.reason == "lower-row"
    assert {one.row: one.points for one in lower.choices()} == {
        **{"three-of-a-kind": 20, "four-of-a-kind": 20, "chance": 20},
        **{"full-house": 25, "small-straight": 30, "large-straight": 40},
    }


@pytest.mark.parametrize("every_throw", [False, True])
def test_a_tap_on_a_row_that_the_joker_may_not_fill_says_why(every_throw):
    with refused("joker-own-row"):
        pad("yahtzee", JOKER, "44444", every_throw).tap_row("chance")


def test_a_joker_is_judged_by_the_sheet_whose_cell_is_tapped():
    boris_is_due = pad("yahtzee", "A: yahtzee=50", "44444")
    annas = pad_for(boris_is_due.tap_row("chance", seat=0))  # the first tap only moves the dice to her
    assert annas.game == boris_is_due.game
    with refused("joker-own-row"):
        annas.tap_row("chance", seat=0)
    assert annas.tap_row("fours", seat=0).game.state.totals == (170, 0)


def test_a_row_tapped_first_gives_way_when_its_dice_turn_out_to_be_a_joker():
    waiting = tapped(pad("yahtzee", JOKER).tap_row("chance"), "44444")
    assert (waiting.state.totals, [one.row for one in waiting.choices()]) == ((50, 3), ["fours"])
    assert (waiting.row, pad_for(waiting.undo()).row) == (None, "chance")


@pytest.mark.parametrize("every_throw", [False, True])
def test_one_undo_takes_back_the_joker_and_its_extra(every_throw):
    taken = pad_for(pad("yahtzee", JOKER, "44444", every_throw).tap_row("fours"))
    undone = pad_for(taken.undo())
    assert (taken.state.totals, undone.state.totals, undone.dice) == ((170, 3), (50, 3), (4,) * 5)
    assert undone.rules.facts(undone.state, 0) == {"cells": {"yahtzee": 50}, "bonus": None, "extra": 0}


def test_zonk_proposes_the_best_set_and_marks_what_scores():
    thrown = pad("zonk", faces="252231")
    assert (thrown.kept, thrown.scoring, thrown.stake) == ((0, 1, 2, 3, 5), {1, 2, 5}, 350)
    assert thrown.hold().game.entries == entries("A: 252231 [25221] hold")


def test_a_tap_changes_the_set_and_the_size_of_the_next_throw():
    fewer = pad_for(pad("zonk", faces="115234").keep(2))
    assert (fewer.kept, fewer.stake) == ((0, 1), 200)
    assert tapped(fewer.position, "555").game == fewer.game
    assert tapped(fewer.position, "5556").game.entries == entries("A: 115234 [11] 5556")


def test_a_die_put_back_and_taken_again_leaves_nothing_to_undo():
    thrown = pad("zonk", faces="115234")
    assert pad_for(thrown.keep(2)).keep(2) == thrown.position


@pytest.mark.parametrize(("faces", "code"), [("222346", "aside-first"), ("123346", "aside-first")])
def test_a_set_that_does_not_score_stops_the_keys(faces, code):
    broken = pad_for(pad("zonk min-hold=0", faces=faces).keep(0))
    assert (broken.trouble.code, broken.stake) == (code, 0)
    with refused(code):
        broken.face(1)
    with refused(code):
        broken.hold()


def test_what_zonks_pad_refuses():
    thrown = pad("zonk", faces="115234")
    with refused("aside-must-score"):
        thrown.keep(3)
    with refused("too-little"):
        thrown.hold()
    with refused("turn-begun"):
        thrown.switch_points()
    with refused("aside-settled"):
        tapped(thrown.position, "5").keep(0)
    with refused("hold-before-throw"):
        pad("zonk").hold()


@pytest.mark.parametrize(("faces", "why"), [("22", "4 other dice"), ("11523453", "1 other die")])
def test_a_hold_on_dice_that_do_not_score_says_so_and_how_many_are_missing(faces, why):
    with pytest.raises(Refusal) as caught:
        pad("zonk", faces=faces).hold()
    assert ENGLISH(f"why.{caught.value.code}", **caught.value.facts) == "Not every die scores"
    assert why in ENGLISH.refusal(caught.value)


def test_hot_dice_take_six_faces_and_a_zonk_passes_the_dice_by_itself():
    hot = pad("zonk", faces="123456" + "22334")
    assert (hot.seat, hot.stake) == (0, 1500)
    zonked = tapped(hot.position, "6")
    assert (zonked.seat, zonked.stake, zonked.state.totals) == (1, 0, (0, 0))


def test_undo_brings_back_the_set_that_was_chosen():
    before = tapped(pad("zonk", faces="115234").keep(2), "234")
    undone = pad_for(tapped(before.position, "6").undo())
    assert (undone.game, undone.draft, undone.kept) == (before.game, before.draft, (0, 1))


def test_an_imported_turn_goes_on_from_the_dice_already_set_aside():
    resumed = pad("zonk", "A: 115234 [1]")
    assert (resumed.kept, resumed.stake) == ((0,), 100)
    with refused("aside-settled"):
        resumed.keep(1)
    assert tapped(resumed.position, "55523").stake == 600


def test_a_zonk_turn_typed_as_points():
    typing = pad_for(pad("zonk").switch_points())
    for digit in (1, 0, 5):
        typing = pad_for(typing.digit(digit))
    with refused("zonk-points"):
        typing.hold()
    typing = pad_for(typing.digit(0))
    assert (typing.stake, typing.hold().game.state.totals) == (1050, (1050, 0))
    with refused("too-many-points"):
        pad_for(typing.digit(0)).digit(0)


def test_a_zonk_die_that_scores_only_in_a_group_takes_the_group_with_it():
    without = pad_for(pad("zonk", "A: 522234").keep(1))
    assert (without.kept, pad_for(without.keep(3)).kept) == ((0,), (0, 1, 2, 3))
    assert pad_for(pad("zonk", "A: 123456").keep(2)).kept == (0, 4)


def test_an_imported_turn_that_ends_in_a_keep_cannot_stop_before_the_throw():
    with refused("throw-after-keep"):
        pad("yatzy", "A: 22134 [22]").stop()
