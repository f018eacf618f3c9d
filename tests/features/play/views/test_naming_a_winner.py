"""Naming a winner on screen, and being asked whether that holds once the scores change."""

import random
import re
from dataclasses import replace

import flet as ft
import pytest

from scorekeeper.core.entries import Adjust, Total, Winner
from scorekeeper.core.game import Record
from scorekeeper.core.log import Log
from scorekeeper.core.registry import RULESETS
from scorekeeper.core.results_only import is_winner_in_doubt, without_winner
from scorekeeper.family.input.position import Position
from scorekeeper.features.play.ending import naming
from scorekeeper.features.play.views.totals import TotalsScreen
from scorekeeper.live.tables import Tables
from scorekeeper.store.games.stored import add_game, load_game
from tests.games.playing import play, random_move, random_winner, refused
from tests.ui.shortcuts import party
from tests.ui.stand_in import StandIn

ROLL_OFF, DOUBT = "Who won the roll-off?", "Does first place still go to Boris?"
NAMED = "A: =10; B: =10; *: ends winner=B"


async def at(tables, game, view=""):
    return await StandIn.open(tables, f"/game/{add_game(tables.store, Record(game))}{view}")


def with_totals(*totals, setup="yahtzee"):
    return play(setup).play(*map(Total, range(2), totals))


def state(tables):
    return load_game(tables.store, 1).record.game.state


def fields(phone):
    return [control for control in phone.controls() if isinstance(control, ft.TextField)]


def tied(ruleset):
    game, chance = play(ruleset), random.Random(ruleset)
    while not game.state.turns:
        game = game.play(random_move(game, game.to_move[0], chance))
    ahead = game.state.totals[0] - game.state.totals[1]
    if Adjust not in game.rules.takes:
        return play(ruleset, "A: =-1; B: =-1; *: ends")
    return game.play(Adjust(1, ahead), *play("pig", "*: ends").entries)


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_a_tie_offers_the_roll_off_which_can_be_undone_and_redone(tables, ruleset):
    phone = await at(tables, tied(ruleset))
    await phone.tap(ROLL_OFF, "Boris")
    assert state(tables).winners == (1,)
    assert "Boris wins" in phone.text() and "by the table’s word" in phone.text() and ROLL_OFF not in phone.text()
    await phone.tap("Undo")
    await phone.tap(phone.ui.words("confirm.undo-past-game"))
    assert state(tables).winners == (0, 1) and ROLL_OFF in phone.text()
    await phone.tap("Redo")
    assert state(tables).winners == (1,)
    for view in ("turns", "review", "tv"):
        await phone.ui.navigation.go(f"/game/1/{view}")
        assert re.search("Boris w(ins|on)", phone.text())


async def test_the_roll_off_is_between_those_who_tied_and_only_the_owner_is_asked(tables):
    _, owner, guest, _ = await party(tables, "points", "A: =5; B: =1; C: =5; *: ends")
    assert ROLL_OFF not in guest.text()
    await owner.tap(ROLL_OFF)
    assert "Boris" not in owner.text()
    await owner.tap("Clara")
    assert "Clara wins" in guest.text()
    with refused("owner-only"):
        naming(replace(owner.screen.table.position, guest=0), ())


async def test_tied_totals_offer_the_roll_off_too(tables):
    phone = await at(tables, with_totals(200, 200))
    await phone.tap(ROLL_OFF, "Boris")
    assert state(tables).places == (2, 1) and "Boris won" in phone.text()


@pytest.mark.parametrize("game", [play("pig target=20", "A: =25", players=2), with_totals(250, 200)])
async def test_any_finished_game_can_have_its_winners_named_changed_and_unnamed(tables, game):
    phone = await at(tables, game)
    assert ROLL_OFF not in phone.text()
    await phone.tap("Menu", "More", "Name the winner", "Boris", "Save")
    assert state(tables).winners == (1,)
    await phone.tap("Menu", "More", "Change the winner", "Anna", "Save")
    assert state(tables).winners == (0, 1) and ROLL_OFF not in phone.text()
    await phone.tap("Menu", "More", "Change the winner", "Let the scores decide")
    assert load_game(tables.store, 1).record.game == game


async def test_a_game_that_changed_under_the_question_gets_no_winner(tables):
    phone = await at(tables, play("points", "A: =5; B: =5; *: ends"))
    await phone.tap(ROLL_OFF)
    await tables.open(1).submit(lambda position: position.entering_with_draft(Adjust(0, 1)))
    await phone.tap("Boris")
    assert not state(tables).named_winners


async def correct_a_turn(phone):
    await phone.tap("Anna, turn 1", "Correct", "Face 6", "Face 6", "Hold", "Save")


async def adjust(phone):
    await phone.tap("Menu", "More", "Adjust a total")
    fields(phone)[0].value = "2"
    await phone.tap(phone.ui.words("adjust.give", name="Anna"))


async def change_the_totals(phone):
    await phone.tap("Change the totals")
    fields(phone)[0].value = "12"
    await phone.tap("Save")


@pytest.mark.parametrize(("answer", "winners"), [("Yes, it holds", (1,)), ("No, by scores", (0,))])
@pytest.mark.parametrize(
    ("game", "change"),
    [
        (play("pig", NAMED), correct_a_turn),
        (play("pig", NAMED), adjust),
        (with_totals(10, 10, setup="pig").play(Winner(frozenset({1}))), change_the_totals),
        (with_totals(10, 10, setup="pig").play(Winner(frozenset({1}))), adjust),
    ],
)
async def test_a_change_asks_whether_the_winner_holds_until_that_is_answered(tables, game, change, answer, winners):
    phone = await at(tables, game, "/turns")
    assert DOUBT not in phone.text()
    await change(phone)
    assert f"{DOUBT} By the scores alone: Anna wins." in phone.text()
    restarted = await StandIn.open(Tables(tables.store), "/game/1")
    await restarted.tap(answer)
    assert DOUBT not in restarted.text()
    assert (state(tables).totals, state(tables).winners) == ((12, 10), winners)
    assert not is_winner_in_doubt(load_game(tables.store, 1).log)


def test_the_question_stands_exactly_while_the_scores_are_not_those_that_the_table_last_judged():
    """The model keeps, for each step that Undo can return to, whether the table has judged it."""
    chance, asked = random.Random(1), 0
    game = play("points", "A: =5; B: =5; *: ends")
    position, judged = Position(game, Log(game.entries)), [True]
    for _ in range(300):
        before, step = position, chance.choice(["name", "hold", "unname", "adjust", "undo", "undo"])
        if step == "undo":
            if len(judged) > 1:
                position, judged = position.undone(), judged[:-1]
        elif step == "adjust":
            position = position.entering_with_draft(Adjust(0, 1))
            judged.append(not position.game.state.named_winners)
        else:
            seats = {"name": random_winner(game, chance).seats, "hold": before.game.state.named_winners, "unname": ()}
            position = naming(position, seats[step])
            assert position.game.state.named_winners == set(seats[step])
            assert without_winner(position.game.entries) == without_winner(before.game.entries)
            judged += [True] * (position.log.revision - before.log.revision)
            assert judged[-1]
        assert position.log.entries == position.game.entries
        assert is_winner_in_doubt(position.log) != judged[-1]
        asked += not judged[-1]
    assert asked > 20


@pytest.mark.parametrize("ruleset", ["perudo", "yahtzee"])
async def test_no_screen_shows_the_zeros_of_a_game_without_scores(tables, ruleset):
    phone = await at(tables, play(ruleset, "*: winner=B"))
    for route in ("/game/1", "/game/1/review", "/game/1/tv", "/history"):
        await phone.ui.navigation.go(route)
        assert re.search("Boris w(ins|on)", phone.text()) and "0" not in phone.text(), route


async def test_a_game_without_scores_can_lose_its_winner_and_get_another(tables):
    phone = await at(tables, play("perudo", "*: winner=B"))
    await phone.tap("Change the winner", "No winner")
    assert state(tables).finished and not state(tables).counted_winners and "No winner" in phone.text()
    await phone.tap("Menu", "More", "Name the winner", "Anna", "Save")
    assert isinstance(phone.screen, TotalsScreen) and state(tables).winners == (0,)


async def test_a_game_without_scores_can_be_given_its_totals(tables):
    phone = await at(tables, play("yahtzee", "*: winner=B"))
    await phone.tap("Add the totals")
    fields(phone)[0].value, fields(phone)[1].value = "231", "198"
    await phone.tap("Save", "Yes, it holds")
    assert (state(tables).shown_totals, state(tables).winners) == ((231, 198), (1,))


async def test_a_leaver_stays_last_when_the_totals_are_added(tables):
    phone = await at(tables, play("yahtzee", "C: leaves; *: ends winner=B", 3))
    await phone.tap("Add the totals")
    for field, total in zip(fields(phone), ("150", "198", "160"), strict=True):
        field.value = total
    await phone.tap("Save")
    assert (state(tables).shown_totals, state(tables).places) == ((150, 198, 160), (2, 1, 3))


async def test_a_total_that_the_game_cannot_reach_is_questioned_once(tables):
    phone = await at(tables, with_totals(212, 200))
    await phone.tap("Change the totals")
    fields(phone)[0].value = "2120"
    await phone.tap("Save")
    assert "The rules never give" in fields(phone)[0].error and state(tables).totals == (212, 200)
    await phone.tap("Save", "Change the totals")
    fields(phone)[1].value = "201"
    await phone.tap("Save")
    assert state(tables).totals == (2120, 201)
