from scorekeeper.core.correction import Correction
from scorekeeper.core.entries import TABLE, Leave
from scorekeeper.core.log import Log
from scorekeeper.core.state import Turn
from scorekeeper.table.pads import pad_for
from scorekeeper.table.position import Position
from scorekeeper.table.redo import Redo
from tests.rules.playing import entries, play, refused


def pad(setup, script="", faces="", every_throw=False):
    game = play(setup, script)
    return tapped(Position(game, Log(game.entries), every_throw=every_throw), faces)


def tapped(position, faces=""):
    for face in faces:
        position = pad_for(position).face(int(face))
    return pad_for(position)


def test_final_dice_offer_a_made_row_as_a_later_and_as_a_first_throw():
    choices = [(one.points, one.first_throw) for one in pad("poker", faces="66134").choices() if one.row == "pair"]
    assert choices == [(12, False), (24, True)]


def test_a_sum_that_can_never_be_thrown_on_is_only_offered_doubled():
    assert [one.points for one in pad("poker throw-on=none", faces="66134").choices() if one.row == "sum"] == [40]


def test_a_row_tapped_first_is_filled_by_its_fifth_face_unless_it_may_be_doubled():
    assert tapped(pad("poker").tap_row("sixes"), "66134").game.entries == entries("A: ?66134 sixes hold")
    assert len(tapped(pad("poker").tap_row("pair"), "66134").choices()) == 2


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
    assert pad("two-dice-pig", faces="5").position.seating(Leave(1)).draft.faces == (5,)
    assert pad("two-dice-pig", faces="5").position.seating(Leave(0)).draft is None


def test_everyone_sits_in_one_tap_and_stands_again_in_one():
    sat = pad_for(pad("skunk throws=shared", "*: 34").hold())
    assert (sat.state.totals, sat.undo().game.to_move) == ((7, 7), (0, 1))


def test_a_shared_throw_that_no_longer_ends_its_round_asks_for_the_rest_of_it():
    position = pad("skunk throws=shared", "*: 34 15 66").position
    redo = Redo.of(position, Turn(seat=TABLE, positions=(1,)))
    for face in (2, 5):
        redo = redo.after(redo.pad.face(face))
    done = redo.after(redo.pad.hold())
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
    joined = pad_for(position.seating(position.game.joining("Emil")))
    assert (joined.seat, joined.dice) == (0, (1, 2, 3, 4))


def test_a_row_that_a_correction_fills_is_no_longer_the_one_tapped():
    position = pad("poker", "A: ones=0; B: ones=0").tap_row("twos")
    assert pad_for(position.corrected(play("poker", "A: twos=0; B: ones=0"))).row is None
