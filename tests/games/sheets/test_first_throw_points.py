"""A score without dice that was made with the first throw, such as `pair = 12!`."""

import pytest

from scorekeeper.core.dice import all_throws
from scorekeeper.core.entries import Points, Throw
from scorekeeper.core.game import Game
from scorekeeper.features.sharing.describe import describe
from scorekeeper.games.sheets.text.wording import SheetNarrator
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.writer import write_game
from scorekeeper.store.games import codec
from tests.games.playing import NAMES, entries, play, rules
from tests.notation.helpers import PIG, POKER, record, refusal

GENERALA = "game: generala\nplayers: Anna, Boris\n"


@pytest.mark.many_cases
@pytest.mark.parametrize("setup", ["poker announce=no", "generala", "yahtzee"])
def test_it_takes_just_what_a_first_throw_of_dice_gives(setup):
    game = Game.start(rules(setup), NAMES[:2])
    sheet, start = game.rules, game.state

    def outcome(state):
        return state.turns[0].points, state.turns[0].first_throw, state.finished

    for row in dict.fromkeys(sheet.rows):
        turns = (sheet.whole_turn(start, (Throw(0, dice),), row) for dice in all_throws(5))
        by_dice = {outcome(game.play(*turn).state) for turn in turns}
        marked = (Points(0, points, row, first_throw=True) for points in range(-20, 120))
        assert {outcome(game.play(one).state) for one in marked if not sheet.refusal(start, one)} == by_dice


@pytest.mark.parametrize("typed", ["pair = 12!", "pair=12 !", "= 12! pair", "Пара = 12！"])
def test_it_is_read_written_and_logged(typed):
    read = record(f"{POKER}Anna: {typed}")
    assert read.game.entries == entries("A: pair=12!")
    assert "Anna: pair = 12!\n" in write_game(read)
    assert codec.decode(codec.encode(read.game.entries, int), str) == read.game.entries


def test_plain_points_stay_plain_even_where_only_a_first_throw_gives_them():
    read = record(f"{POKER}Anna: pair = 24")
    assert not read.game.state.turns[0].first_throw and "!" not in write_game(read)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (POKER + "Anna: pair = 6!", "impossible-first-throw"),
        (GENERALA + "Anna: full house = 30!", "impossible-first-throw"),
        (GENERALA + "Anna: double generala = 100!", "impossible-first-throw"),
        (POKER + "Anna: ? 66134 pair = 12!", "not-first-throw"),
        (POKER + "Anna: pair = 12!!", "stray-sign"),
        (POKER + "row: bet = free\nAnna: bet = 5!", "points-only"),
        ("game: yahtzee\nplayers: Anna\nAnna: yahtzee = 50\nAnna: yahtzee bonus = 100!", "extras-line"),
        (PIG + "Anna: = 12!", "stray-sign"),
    ],
)
def test_it_is_refused_where_no_first_throw_gives_it(text, code):
    assert refusal(text).code == code


def test_it_may_follow_the_dice_of_a_first_throw():
    assert record(f"{POKER}Anna: 66134 pair = 24!").game.entries == entries("A: 66134 pair")


def test_it_wins_generala_unless_the_table_plays_on():
    script = "A: sixes=30; B: generala=0!; A: four-of-a-kind=45!; B: ones=1; A: ones=1; B: twos=2; A: generala=50!"
    assert play("generala", script).state.finished and not play("generala served-wins=no", script).state.finished
    assert play("generala", "A: sixes=30; B: ones=1; A: fives=25; B: generala=50!").state.winners == (1,)


def test_it_is_marked_in_print_and_among_a_corrections_changes():
    plain, marked = (record(f"{POKER}Anna: pair = 12{mark}") for mark in ("", "!"))
    assert "* made on the first throw" in repr(describe(ENGLISH, marked, str).body)
    assert "first throw" not in repr(describe(ENGLISH, plain, str).body)
    assert SheetNarrator().changes(ENGLISH, plain.game, marked.game) == ["Anna, Pair: 12 → 12, first throw"]
