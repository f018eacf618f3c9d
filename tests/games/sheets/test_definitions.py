"""Sheets of other shapes than the built-in ones, through the rules, the pad, the coach and the store."""

from dataclasses import replace

import pytest

from scorekeeper.core.game import Game, Record
from scorekeeper.core.log import Log
from scorekeeper.core.registry import RULESETS, GameName
from scorekeeper.family.input.position import Position
from scorekeeper.features.statistics.player_results import results, variants_played
from scorekeeper.games.sheets.coach.coach import SheetCoach
from scorekeeper.games.sheets.coach.row_odds import chance_to_make
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.input.turn_so_far import Phase
from scorekeeper.games.sheets.poker import Poker
from scorekeeper.games.sheets.rules.definition import Bonus, Definition, Section
from scorekeeper.games.sheets.rules.needs import Anything, Free, Groups
from scorekeeper.games.sheets.rules.rows import ALL_DICE, COUNTED_DICE, FIVE_ALIKE, PAIR, Pay, Row, upper_rows
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.games.sheets.yatzy import Yatzy
from scorekeeper.store.games.stored import add_game, load_game
from tests.family.tapping import moved
from tests.games.playing import entries, refused
from tests.games.registering import registered
from tests.ui.shortcuts import at_game

SIXES, CHANCE = upper_rows(par=3)[-1], Row("chance", Anything(), ALL_DICE)
UPPER = Section((SIXES,), Bonus(goal=18, reward=10, penalty=4))
SMALL = Definition(dice=5, most_throws=3, sections=(UPPER, Section((Row("pair", PAIR, COUNTED_DICE), CHANCE))))


def kind(base=Yatzy, definition=SMALL, **changes):
    return type("Changed", (base,), {"definition": replace(definition, **changes)})


def play(ruleset, script=""):
    return Game.start(ruleset(), ["Anna"]).play(*entries(script))


def tapped(position, faces=""):
    for face in faces:
        position = SheetPad(position).face(int(face))
    return SheetPad(position)


def pad(game, faces="", every_throw=False):
    return tapped(Position(game, Log(game.entries), every_throw=every_throw), faces)


def test_six_dice_and_four_throws_on_the_pad():
    now = pad(play(kind(dice=6, most_throws=4)), "123456", every_throw=True)
    for faces in ("123455", "123444", "666612"):
        assert now.phase is Phase.RETHROW
        now = tapped(now.position, faces)
    assert now.phase is Phase.PICK
    with refused("too-many-throws"):
        now.game.play(*entries("A: [6]"))
    assert now.take("sixes").game.state.totals == (24 + 10,)


async def test_six_dice_on_the_screen(tables):
    with registered(kind(dice=6)):
        phone = await at_game(tables, "yatzy")
        await phone.tap(*(f"Face {face}" for face in "123455"), "Chance 20")
        assert phone.screen.table.position.game.state.totals == (20, 0)


def test_one_throw_and_no_limit():
    assert pad(play(kind(most_throws=1)), "12344").take("pair").game.entries == entries("A: 12344 pair")
    assert play(kind(most_throws=None), "A: " + "12344 " * 9 + "pair").state.totals == (8,)


def test_each_column_has_its_own_bonus_and_multiplier():
    game = play(kind(multipliers=(1, 2)), "A: sixes@2=18 66123 sixes chance=20 chance=5")
    cells = {"sixes@1": 12, "chance@1": 20, "sixes@2": 18, "chance@2": 5}
    assert game.rules.facts(game.state, 0) == {"cells": cells, "bonus": -4 + 2 * 10}
    assert game.state.totals == (12 - 4 + 20 + 2 * (18 + 10 + 5),)
    with refused("row-taken"):
        game.play(*entries("A: chance@2=5"))
    with refused("unknown-row"):
        game.play(*entries("A: pair@3=2"))
    assert moved(game, 1, "pair@2").new_turn.cell == "pair@2"
    assert game.play(*entries("A: pair=2 pair=2")).state.finished


def test_the_pad_fills_the_tapped_column():
    aimed = pad(play(kind(multipliers=(1, 2)))).tap_row("chance@2")
    assert tapped(aimed, "12345").state.totals == SheetPad(aimed).points(15).game.state.totals == (30,)


@pytest.mark.parametrize(("second", "extra"), [(50, 200), (0, 0)])
def test_a_joker_looks_at_every_column(second, extra):
    game = play(kind(Yahtzee, Yahtzee().definition, multipliers=(1, 2)), "A: yahtzee=50 fours=4")
    assert game.rules.joker(game.state.cells[0], (4,) * 5) is None
    game = game.play(*entries(f"A: yahtzee={second}"))
    with refused("joker-own-row"):
        game.play(*entries("A: 44444 full-house"))
    turns = game.play(*entries("A: 44444 fours 44444 full-house")).state.turns[-2:]
    found = [(turn.cell, turn.points, turn.extra) for turn in turns]
    assert found == [("fours@2", 20, extra), ("full-house@1", 25, extra // 2)]


def test_each_column_is_filled_from_the_top():
    game = play(kind(multipliers=(1, 1), top_down=True), "A: sixes=6")
    assert game.rules.open_rows(game.state, 0) == ["sixes", "pair"]
    with refused("top-down"):
        game.play(*entries("A: pair@2=2"))


def test_a_repeated_upper_row_keeps_the_bonus():
    game = play(kind(sections=(UPPER._replace(rows=(SIXES, SIXES)),)), "A: sixes=12 sixes=6")
    assert game.state.totals == (18 + 10,)


def test_a_free_row_takes_only_points():
    game = play(kind(sections=(UPPER, Section((Row("chance", Free()),)))))
    assert [choice.row for choice in pad(game, "12345").choices()] == ["sixes"]
    assert game.play(*entries("A: chance=1000")).state.totals == (1000,)
    refusals = {"12345 chance": "points-only", "sixes=6 12345": "points-only", "chance=1001": "free-row-range"}
    for script, code in refusals.items():
        with refused(code):
            game.play(*entries(f"A: {script}"))


def test_a_row_may_wait_for_another_in_its_column():
    lower = Section((Row("yatzy", FIVE_ALIKE, Pay(50)), Row("poker", FIVE_ALIKE, Pay(100), once="yatzy")))
    game = play(kind(sections=(UPPER, lower), multipliers=(1, 1)), "A: yatzy@2=50")
    with refused("impossible-score"):
        game.play(*entries("A: poker=100"))
    assert [turn.points for turn in game.play(*entries("A: 22222 poker 22222 poker")).state.turns] == [50, 0, 100]


def test_seventy_rows_are_stored_and_counted(tables):
    rows = tuple(Row(f"pair{number}", PAIR, Pay(1)) for number in range(70))
    with registered(kind(sections=(UPPER, Section(rows)))):
        game = play(RULESETS["yatzy"], "A: sixes=18 " + " ".join(f"pair{number}={number % 2}" for number in range(70)))
        assert load_game(tables.store, add_game(tables.store, Record(game))).record.game.state.totals == (18 + 10 + 35,)
        found = results(tables.store, 1, *variants_played(tables.store, 1, GameName("yatzy")))
        assert found.rows_made == {"sixes": 1, **{f"pair{number}": number % 2 for number in range(70)}}
        assert found.bonuses == 1


@pytest.mark.parametrize("rethrow", [True, False])
def test_the_odds_follow_the_dice_and_throws(rethrow):
    six = kind(Poker, dice=6, most_throws=5, sections=(UPPER, Section((Row("poker", Groups((6,)), Pay(100)),))))
    assert chance_to_make(six({"rethrow-kept": rethrow}), "poker", (4,) * 5, 4) == pytest.approx(1 - (5 / 6) ** 4)


def test_only_the_solved_sheets_have_a_solver():
    assert SheetCoach().solver(play(Yatzy)) is not None
    for changes in ({"dice": 6}, {"most_throws": 4}, {"multipliers": (1, 1)}, {"top_down": True}):
        assert SheetCoach().solver(play(kind(Yatzy, Yatzy().definition, **changes))) is None
