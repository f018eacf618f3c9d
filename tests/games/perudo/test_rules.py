from fractions import Fraction
from itertools import product

import pytest

from scorekeeper.core.entries import Adjust
from scorekeeper.core.game import Record
from scorekeeper.features.play.views.menu import too_late
from scorekeeper.games.perudo.coach import bid_chance
from scorekeeper.notation.writer import write_game
from tests.games.playing import assert_last_refused, play, refused
from tests.notation.helpers import PIG, record, refusal

HEAD = "game: perudo\nplayers: Anna, Boris\n"


@pytest.mark.parametrize(
    ("script", "opener", "palifico", "on_table"),
    [
        ("", 0, False, 6),
        ("B: =-1", 1, True, 5),
        ("B: =-1 =1", 1, False, 6),
        ("B: =-1 =1 =-1", 1, False, 5),
        ("B: =-1; C: =-1", 2, True, 4),
        ("C: =-1 =-1", 0, False, 4),
        ("C: =-1 =-1; A: =-1", 0, False, 3),
        ("B: =-1 leaves", 2, False, 4),
        ("B: =-1; D: joins", 1, True, 7),
        ("B: =-1 leaves joins", 2, False, 5),
        ("B: =-1 =-1 leaves joins", 2, False, 4),
        ("D: joins; C: leaves; B: =-1 =-1", 3, False, 4),
    ],
)
def test_the_next_round(script, opener, palifico, on_table):
    game = play("perudo dice=2", script, players=3)
    assert (game.to_move, game.state.palifico, game.state.dice_on_table) == ((opener,), palifico, on_table)


def test_palifico_can_be_turned_off():
    assert not play("perudo dice=2 palifico=no", "B: =-1", players=3).state.palifico


@pytest.mark.parametrize(
    ("script", "places"),
    [
        ("B: =-1 =-1; A: =-1 =-1; D: =-1 =-1", (3, 4, 1, 2)),
        ("B: =-1 =-1; A: =-1; *: ends", (3, 4, 1, 1)),
        ("B: =-1 =-1; A: =-1 =-1; D: leaves", (2, 3, 1, 4)),
    ],
)
def test_players_rank_by_how_long_they_lasted(script, places):
    state = play("perudo dice=2", script, players=4).state
    assert (state.finished, state.places) == (True, places)


@pytest.mark.parametrize(
    ("code", "setup", "script"),
    [
        ("has-all-dice", "perudo", "A: =-1 =1 =1"),
        ("is-out", "perudo dice=1", "A: =-1 =1"),
        ("is-out", "perudo dice=1", "A: =-1 =-1"),
        ("no-exact-calls", "perudo exact=no", "A: =-1 =1"),
        *(("perudo-line", "perudo", f"A: {word}") for word in ("=0", "=-2", "5", "hold")),
    ],
)
def test_refusals(code, setup, script):
    assert_last_refused(code, setup, script, players=3)


def test_it_takes_no_adjustment():
    with refused("no-adjusting"):
        play("perudo").play(Adjust(0, 1))


def test_a_newcomer_is_never_too_late():
    game = play("perudo")
    assert not too_late(game, game.joining("Zoë"))


@pytest.mark.parametrize("name", ["perudo", "Dudo", "Liar's dice", "liar’s dice", "Pirate poker", "Пиратский покер"])
def test_its_names_and_words(name):
    game = record(f"game: {name}\nplayers: Anna, Boris\nAnna: Loses\nAnna: получает\nBoris: می‌بازد").game
    assert write_game(Record(game)) == f"{HEAD}\nAnna: loses\nAnna: gains\nBoris: loses\n"


@pytest.mark.parametrize("typed", ["= -1", "loses loses", "loses 2", "looses", "hold"])
def test_any_other_line_is_refused(typed):
    assert refusal(f"{HEAD}Anna: {typed}").code == "perudo-line"


def test_no_other_game_reads_its_words():
    assert refusal(f"{PIG}Anna: loses").code == "unknown-word"


@pytest.mark.parametrize("palifico", [False, True])
@pytest.mark.parametrize("held", [(), (1, 4), (4, 4, 2)])
def test_the_chance_of_a_bid_against_every_throw(held, palifico):
    tables = [held + hidden for hidden in product(range(1, 7), repeat=3)]
    for count, face in product(range(1, 8), range(1, 7)):
        shown = (dice.count(face) + (0 if palifico or face == 1 else dice.count(1)) for dice in tables)
        expected = Fraction(sum(found >= count for found in shown), len(tables))
        assert bid_chance(count, face, held, len(held) + 3, palifico) == expected
