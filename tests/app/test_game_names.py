"""A game has one name on every screen, and is counted under it alone."""

import pytest

import scorekeeper
from scorekeeper.core.refusal import Refusal
from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.statistics.evening import evening_up_to
from scorekeeper.features.statistics.records import head_to_head, records_set
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.reader import read_games
from scorekeeper.store.games.history import Filter, list_games
from tests.ui.stand_in import StandIn

PRESETS = [("zonk", "farkle"), ("yahtzee", "triple-yahtzee"), ("skunk", "pig-for-a-class")]


def result(game, total, header=""):
    return f"game: {game}\n{header}\nplayers: A, B\ndate: 2025-03-14 20:00\nA: total = {total}\nB: total = 50\n"


@pytest.mark.parametrize(("plain", "preset"), PRESETS)
async def test_a_preset_is_apart_on_a_player_s_page_and_in_history(tables, tmp_path, plain, preset):
    restore(tables.store, result(plain, 350) + result(preset, 1650))
    for name, own, other in ((plain, "350", "1650"), (preset, "1650", "350")):
        phone = await StandIn.open(tables, "/players/1")
        await phone.tap(f"{ENGLISH(f'game.{name}')} 1 game")
        assert own in phone.text() and other not in phone.text()
        phone = await StandIn.open(tables, f"/history?game={name}")
        assert own in phone.text() and other not in phone.text()
    assert head_to_head(tables.store, 2) == (1, 0)
    assert [game.ruleset for game in scorekeeper.history(db=tmp_path / "games.db", ruleset=plain)] == [plain] * 2
    assert len(list_games(tables.store, Filter(ruleset=preset))) == 1


def test_pig_for_a_class_shares_no_record_and_no_points_with_skunk(tables):
    restore(tables.store, result("skunk", 60, "option: dice = 1") + result("pig-for-a-class", 90))
    assert (records_set(tables.store, 2), evening_up_to(tables.store, 2).points) == ([], {})


async def test_a_title_is_one_game_however_it_is_capitalised(tables):
    restore(tables.store, result("points", 60, "title: Rummy") + result("points", 90, "title: RUMMY"))
    assert head_to_head(tables.store, 2) == (2, 0)
    assert [record.before for record in records_set(tables.store, 2)] == [60]
    assert evening_up_to(tables.store, 2).points == {0: 150, 1: 100}
    assert "2 games · 2 wins" in (await StandIn.open(tables, "/players/1")).text()


def test_a_title_is_not_the_game_that_it_spells(tables, tmp_path):
    restore(tables.store, result("yahtzee", 350) + result("points", 1650, "title: Yahtzee"))
    names = ("yahtzee", "points: Yahtzee")
    assert [scorekeeper.standings(db=tmp_path / "games.db", game=name)[0].best for name in names] == [350, 1650]


async def test_the_dice_of_a_class_are_set_beside_the_theory_of_one_die(tables):
    restore(tables.store, "game: pig-for-a-class\nplayers: A, B\n*: 4\n")
    text = (await StandIn.open(tables, "/dice")).text()
    assert "Pig for a class" in text and "Skunk" not in text.partition(ENGLISH("fairness.counted"))[0]


@pytest.mark.parametrize(("typed", "title"), [(" Goat  Cards ", "Goat Cards"), ("q" * 41, "")])
async def test_home_s_search_hands_an_unknown_game_to_the_score_pad(tables, typed, title):
    phone = await StandIn.open(tables, "/new")
    await phone.type(typed, "change")
    await phone.tap(title or "Score pad")
    rules = phone.screen.lineup.rules
    assert (rules.name, rules.title) == ("points", title)


def test_an_unknown_game_points_to_the_score_pad():
    (refusal,) = read_games("game: rummy\nplayers: A\n")
    assert isinstance(refusal, Refusal) and "score pad" in ENGLISH.refusal(refusal)
