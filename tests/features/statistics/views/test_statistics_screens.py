import random
import re

import flet as ft
import pytest

import scorekeeper
from scorekeeper.core.game import Record
from scorekeeper.core.registry import RULESETS
from scorekeeper.language.words import LANGUAGES
from scorekeeper.store.games.stored import add_game
from scorekeeper.ui.widgets.charts import axis_ends
from scorekeeper.ui.widgets.figures import figure_table
from tests.games.playing import play, random_move
from tests.ui.stand_in import StandIn


def add(tables, setup, script, players=2):
    return add_game(tables.store, Record(play(setup, script, players)))


async def test_from_a_player_to_the_game_of_a_record(tables):
    add(tables, "pig target=20", "A: =25")
    add(tables, "pig target=20", "A: =4; B: =20")
    add(tables, "pig", "A: =104")
    phone = await StandIn.open(tables, "/players")
    await phone.tap("Anna", "Pig 3 games · 2 wins")
    said = " ".join(phone.text().split())
    assert "Played 3 Won 2 Win rate 67%" in said and "Average 14.5 Best 25" in said  # played most, not last
    assert "Boris Ahead 2 · Level 0 · Behind 1" in said
    assert "The last 2 games · 25, 4" in said
    await phone.tap("Play to: 20", "Usual rules")
    assert "Average 104.0 Best 104" in " ".join(phone.text().split())
    await phone.tap("Usual rules", "Play to: 20", "Best turn: 25")
    assert phone.ui.navigation.route == "/game/1"


async def test_with_nothing_to_show_the_screen_says_why(tables):
    add(tables, "pig", "A: =5; *: ends")
    phone = await StandIn.open(tables, "/players/1/pig")
    assert "is in no average" in phone.text() and "Average" not in phone.text()
    await phone.ui.navigation.go("/players/1/zonk")
    await phone.tap("Play a game")
    assert phone.ui.navigation.route == "/new/zonk"


async def test_the_verdict_follows_the_filters(tables):
    add(tables, "pig target=1000", f"A: {'6 ' * 60} hold; B: {'2 3 4 5 6 ' * 6} 1")
    add(tables, "skunk", "A: 34 11")
    phone = await StandIn.open(tables, "/players")
    await phone.tap("Are these dice fair?")
    assert "These dice look uneven" in phone.text() and "less than 0.1% of the time" in phone.text()
    await phone.tap("Skunk")
    assert "Wipes the score too (1) · Seen 50.0% · Theory 2.8%" in phone.text()
    assert "Sum 7: seen 1, theory 0.3" in phone.text()
    await phone.tap("Everyone", "Boris")
    assert "No sign of unfair dice" in phone.text() and "Face 1: 1 · Face 2: 6" in phone.text()
    await phone.tap("Any time", "Today")
    assert "Too few throws to tell" in phone.text()
    assert phone.ui.navigation.route == "/dice?theory=skunk&player=2&days=1"


async def test_only_a_player_who_has_thrown_dice_is_offered_the_test(tables):
    add(tables, "points rounds=1", "A: =5; B: =7")
    assert "dice fair" not in (await StandIn.open(tables, "/players/1")).text()
    add(tables, "pig", "A: 5 1")
    assert "dice fair" in (await StandIn.open(tables, "/players/1")).text()


async def test_unknown_filters_are_ignored(tables):
    add(tables, "pig", "A: 5 1")
    phone = await StandIn.open(tables, "/dice?player=99&days=x&game=chess&theory=zonk")
    assert "Dice counted: 2." in phone.text()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_game_opens_in_the_digits_of_the_language(tables, language):
    chance = random.Random(1)
    phone = await StandIn.open(tables, "/", (320, 568), language)
    for name in RULESETS:
        game = play({"zonk": "zonk target=500", "points": "points rounds=3"}.get(name, name))
        while game.to_move:
            game = game.play(random_move(game, game.to_move[0], chance))
        for _ in range(2):
            add_game(tables.store, Record(game))
        figure = "statistics.win-share" if name == "perudo" else "statistics.average"
        for route, key in {f"/players/1/{name}": figure, f"/dice?game={name}": "fairness.title"}.items():
            await phone.ui.navigation.go(route)
            assert phone.ui.words(key) in phone.text()
            assert bool(re.search("[0-9]", phone.text())) == (language != "fa")


@pytest.mark.parametrize(
    ("values", "given", "ends"),
    [
        ([], (None, None), (0, 2)),
        ([7], (None, None), (6, 8)),
        ([73, 172], (None, None), (60, 180)),
        ([-500, 5150], (None, None), (-2000, 6000)),
        ([0, 0], (0, None), (0, 2)),
        ([0.4], (0, 1), (0, 1)),
    ],
)
def test_an_axis_has_round_ends_and_some_length(values, given, ends):
    assert axis_ends(values, *given) == ends


async def test_a_name_that_would_break_stands_above_its_figures(tables):
    phone = await StandIn.open(tables, "/", (320, 568))
    table = figure_table(phone.ui, ["Ahead", "Behind"], [("Boris", "5", "1"), ("Konstantinopolskaya", "1", "0")])
    assert [type(line.content) for line in table.controls[1:]] == [ft.Row, ft.Column]


async def test_a_preset_is_named_with_its_house_rules(tables, tmp_path):
    scorekeeper.import_games("game: farkle\nplayers: A\noption: target = 700\nA: total = 900", db=tmp_path / "games.db")
    phone = await StandIn.open(tables, "/players/1/farkle")
    assert "Farkle · A" in phone.text() and "1 game · Play to: 700" in phone.text()


async def test_a_game_of_rounds_has_a_highest_total_and_no_fastest_win(tables):
    add_game(tables.store, Record(play("zonk rounds=1", "A: =6000; B: =0")))
    phone = await StandIn.open(tables, "/players/1/zonk")
    records = [name for name, _ in phone.buttons() if name.startswith(("Highest", "Fastest"))]
    assert [name.partition(":")[0] for name in records] == ["Highest total"]
