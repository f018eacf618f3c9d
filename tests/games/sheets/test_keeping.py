"""Which dice stay for the next throw: the player's keep, and that of a throw which an earlier release half saved."""

import json

import pytest

from scorekeeper.core.entries import TABLE
from scorekeeper.core.game import Record
from scorekeeper.core.log import Log
from scorekeeper.family.input.pad import pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.family.input.undoing import redo, undo
from scorekeeper.store.games.stored import add_game, load_game
from tests.games.playing import play

BEFORE_THE_UPDATE, AFTER_THE_UPDATE = 1e9, 1e11


def with_faces(position, faces):
    for face in faces:
        position = pad_for(position).face(int(face))
    return position


def kept(position):
    pad = pad_for(position)
    return "".join(str(pad.dice[index]) for index in pad.kept)


def test_a_players_keep_outranks_the_proposal():
    position = with_faces(Position(play("poker"), Log(), every_throw=True), "64421")
    position = pad_for(position).tap_row("sum")
    position = with_faces(pad_for(pad_for(position).keep(1)).keep(2), "31")
    assert kept(position) == "644"
    assert with_faces(position, "56").game.state.totals == (25, 0)


@pytest.mark.parametrize(
    ("setup", "script", "marked"),
    [
        ("poker", "A: 64421 sum [644] 51", "6445"),
        ("poker", "A: 66421 sixes [664] 61", "6646"),
        ("poker", "A: 22421 four-of-a-kind [4] 3331", "4333"),
        ("poker announce=no", "A: 64421 [44] 561", "44"),
        ("maxi-yatzy", "A: 644213 [44] 5614 [445] 111", "445"),
    ],
)
def test_kept_dice_stay_beside_new_ones_that_suit_the_row(setup, script, marked):
    assert kept(Position(play(setup, script), Log(), every_throw=True)) == marked


def test_new_faces_are_saved_with_their_keep_and_undone_with_it():
    start = Position(play("yahtzee", "A: 66612 [666] 34"), Log(), every_throw=True)
    half = with_faces(start, "1")
    assert half.draft.kept == (0, 1, 2)
    assert pad_for(half).undo() == start


def reopened(tables, setup, script, faces, seat=TABLE, trail=None, played=BEFORE_THE_UPDATE):
    """Both releases saved a throw's faces without their keep. Only the second saved a trail beside the owner's."""
    game_id, draft = add_game(tables.store, Record(play(setup, script))), {"seat": 0, "faces": list(map(int, faces))}
    with tables.store.writing() as db:
        db.execute("UPDATE games SET every_throw = 1, played = ?", [played])
        db.execute("INSERT INTO drafts VALUES (?, ?, ?)", [game_id, seat, json.dumps({**draft, "kept": None})])
        if trail:
            db.execute("INSERT INTO drafts VALUES (?, -2, ?)", [game_id, trail])
    assert load_game(tables.store, game_id).record.game == play(setup, script)
    return tables.open(game_id).position_of(None if seat == TABLE else seat)


def last_throw(position):
    state = position.game.state
    return "".join(map(str, (state.open or state.turns[-1]).throws[-1]))


@pytest.mark.parametrize("seat", [TABLE, 0])
@pytest.mark.parametrize(
    ("setup", "faces", "rest", "throw"),
    [
        ("yahtzee", "1", "2345", "12345"),
        ("yatzy", "1234", "5", "12345"),
        ("poker announce=no", "12", "345", "12345"),
        ("poker announce=no rethrow-kept=no", "1", "2", "66612"),
    ],
)
def test_a_third_throw_from_the_first_release(tables, setup, faces, rest, throw, seat):
    position = reopened(tables, setup, "A: 66612 [666] 34", faces, seat)
    assert last_throw(with_faces(position, rest)) == throw
    assert last_throw(with_faces(redo(pad_for(undo(pad_for(position)))), rest)) == throw


@pytest.mark.parametrize("saved", [{"trail": "[[[null,false,false]],[]]"}, {"seat": 0}])
@pytest.mark.parametrize(
    ("setup", "script", "faces", "rest", "throw"),
    [
        ("yahtzee", "A: 66612 [666] 34", "1", "2", "66612"),
        ("yahtzee", "A: 66612 [666] 34", "1234", "5", "12345"),
        ("poker", "A: 64421 sum [644] 31", "1", "234", "61234"),
    ],
)
def test_a_third_throw_from_the_second_release(tables, setup, script, faces, rest, throw, saved):
    position = reopened(tables, setup, script, faces, played=AFTER_THE_UPDATE, **saved)
    assert last_throw(with_faces(position, rest)) == throw
