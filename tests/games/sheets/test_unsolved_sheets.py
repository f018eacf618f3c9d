"""The coach and the statistics on sheets that no table of advice describes."""

import json
import random

import pytest
from click.testing import CliRunner

from scorekeeper.cli.main import main
from scorekeeper.core.entries import Adjust
from scorekeeper.core.game import Game
from scorekeeper.core.log import Log
from scorekeeper.family.coach import advise
from scorekeeper.family.input.position import Position
from scorekeeper.features.review.luck_and_skill import review
from scorekeeper.games.sheets.coach.coach import SheetCoach
from scorekeeper.games.sheets.counting import SheetCounting
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.yahtzee import Yahtzee
from scorekeeper.language.words import ENGLISH
from tests.games.playing import entries, play, random_move, refused, rules
from tests.notation.helpers import SAMPLES, record

COACH = SheetCoach()
OWN_ROWS = '"4+1" = 4+1 pays all\nTip = free\nZero = 2 pays 0\nAll = any pays all'


def pad(game):
    return SheetPad(Position(game, Log(game.entries), every_throw=True))


@pytest.mark.parametrize("throws", range(1, 7))
def test_the_chance_of_six_sixes_follows_the_throws(throws):
    game = record(f"game: maxi-yatzy\nplayers: A\noption: max-throws = {throws}\nrow: Top = only 6 pays 1").game
    assert COACH.chances(game).rows['"Top"'] == pytest.approx((1 - (5 / 6) ** throws) ** 6)


@pytest.mark.parametrize(
    ("setup", "script", "row", "chance"),
    [
        ("yatzy max-throws=1", "A: 12346", "small-straight", 0),
        ("yatzy max-throws=2", "A: 12346", "small-straight", 1 / 6),
        ("yatzy max-throws=2", "A: 12345", "small-straight", 1),
        ("yatzy max-throws=2", "A: 12345 [123]", "small-straight", 1 / 18),
        ("poker max-throws=4 rethrow-kept=no", "A: 12346 even [1] 2246", "even", 0),
        ("maxi-yatzy", "A: 123455 123455 123455 123455", "full-straight", 1 / 6),
    ],
)
def test_the_chance_in_an_open_turn(setup, script, row, chance):
    assert COACH.chances(play(setup, script)).rows[row] == pytest.approx(chance)


def test_with_saved_throws_the_odds_say_how_many_they_count():
    assert "Within 2 throws: " in COACH.odds(ENGLISH, pad(play("maxi-yatzy", "A: 123466")))
    assert "With one more throw: " in COACH.odds(ENGLISH, pad(play("maxi-yatzy", "A: 123466 123466 123466")))


@pytest.mark.parametrize(
    "setup",
    ["generala columns=2", "maxi-yatzy", "poker max-throws=1", "poker order=down rethrow-kept=no", "yahtzee columns=2"],
)
@pytest.mark.many_cases
async def test_a_whole_game_has_odds_and_says_that_it_has_no_advice(setup):
    chance, usual = random.Random(1), rules(setup)
    game = Game.start(type(usual)({**usual.options, "rows": OWN_ROWS}), ["Anna"])
    while game.to_move:
        COACH.odds(ENGLISH, pad(game))
        assert all(0 <= one <= 1 + 1e-9 for one in COACH.chances(game).rows.values())
        assert "no advice" in COACH.advice(ENGLISH, pad(game)).text
        game = game.play(random_move(game, 0, chance))
    assert (await review(game)).limit == "unsolved"


@pytest.mark.parametrize("option", ["upper-bonus=36", "upper-goal=60", "max-throws=4", "order=down", "columns=2"])
def test_a_changed_sheet_gets_no_advice(option):
    with refused("no-coach"):
        advise(play(f"yahtzee {option}"))


def test_a_title_changes_no_advice():
    titled = advise(play("yahtzee title=Ours", "A: 12346"))
    assert titled == advise(play("yahtzee", "A: 12346")) and titled.exact


async def test_an_adjustment_is_neither_luck_nor_skill():
    turns = entries("; ".join(f"A: 12346 {row}" for row in Yahtzee().rows))
    start = play("yahtzee", players=1)
    plain, fined = await review(start.play(*turns)), await review(start.play(*turns[:2], Adjust(0, -50), *turns[2:]))
    assert (fined.accounts[0].luck, fined.accounts[0].cost) == pytest.approx(
        (plain.accounts[0].luck, plain.accounts[0].cost)
    )
    assert fined.lines[0][-1] == plain.lines[0][-1] - 50


def test_advise_gives_the_odds_instead():
    text = 'game: yatzy\nplayers: Ines\nrow: "1 to 5" = has 12345 pays 9\nInes: 12346 12346'
    found = json.loads(CliRunner().invoke(main, ["advise", "--json", "-"], input=text).stdout)
    assert (found["error"], found["throws"], found["odds"]["1 to 5"]) == ("no-coach", 1, 0.166667)
    assert "1 to 5 16.67%" in " ".join(CliRunner().invoke(main, ["advise", "-"], input=text).stdout.split())


def test_statistics_count_own_rows_and_columns():
    counting = SheetCounting()
    yams, triple = (
        record((SAMPLES / "golden" / f"{name}.txt").read_bytes()).game for name in ("yams", "triple-yahtzee")
    )
    feats = counting.feats(yams, 0)
    missed = [row for row, bit in counting.rows(yams.rules).items() if not feats.rows_made & bit]
    assert (missed, feats.bonus, '"4+1"' in counting.rows(yams.rules)) == (
        ["ones", "twos", "threes", "yahtzee"],
        True,
        True,
    )
    assert counting.feats(triple, 0).best_turn == 390
    assert counting.bonus_name(rules("generala")) is None
