"""A winner that the table names: in the rules, as text, and on paper."""

import re

import pytest

from scorekeeper import api
from scorekeeper.cli.printing import sheet
from scorekeeper.core.correction import correct
from scorekeeper.core.entries import Total, Winner
from scorekeeper.core.game import Record
from scorekeeper.core.registry import RULESETS
from scorekeeper.family.narration import chat_lines, misfit_line, result_line
from scorekeeper.features.sharing.pictures import sheet_html, sheet_svg
from scorekeeper.language.words import ENGLISH
from tests.games.playing import assert_last_refused, entries, play, refused

PAD = "game: points\nplayers: Ines, Otto, Zoë\n"
ROUND = "Ines: = 30\nOtto: = 10\nZoë: = 20\n*: ends\n"


@pytest.mark.parametrize(
    ("setup", "named", "places"),
    [
        ("points", "B", (2, 1, 3)),
        ("points", "BC", (3, 1, 1)),
        ("points", "A", (1, 3, 2)),
        ("points wins=lowest", "A", (1, 2, 3)),
    ],
)
def test_the_named_share_first_place_and_the_others_follow_by_their_totals(setup, named, places):
    state = play(setup, f"A: =30; B: =10; C: =20; *: ends winner={named}", players=3).state
    assert (state.places, state.totals, state.scoreless) == (places, (30, 10, 20), False)


def test_a_leaver_who_is_not_named_stays_last():
    assert play("points", "A: =30 leaves; B: =1; C: =2; *: ends winner=B", players=3).state.places == (3, 1, 2)


@pytest.mark.parametrize("script", ["*: winner=B", "*: ends winner=B"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_winner_alone_is_a_finished_game_without_scores(ruleset, script):
    game = play(ruleset, script, players=3)
    state = game.state
    assert (state.finished, state.ended_early, state.scoreless, game.to_move) == (True, False, True, ())
    assert (state.places, state.counted_winners, state.totals) == ((2, 1, 2), (1,), (0, 0, 0))


@pytest.mark.parametrize(
    ("code", "script"),
    [
        ("winner-too-early", "A: =5; *: winner=A"),
        ("winner-twice", "A: =5; *: ends winner=A winner=B"),
        ("no-such-seat", "*: winner=C"),
        ("no-scores", "*: winner=A; A: =5"),
        ("no-scores", "*: winner=A; A: +5"),
        ("game-over", "A: =5; *: ends winner=A; B: =5"),
    ],
)
def test_refusals(code, script):
    assert_last_refused(code, "pig", script)


def test_a_winner_waits_for_every_total():
    with refused("total-missing"):
        play("pig").play(Total(0, 5), Winner(frozenset({0})))


def test_a_correction_that_reopens_the_game_reports_the_winner_as_dropped():
    game = play("pig target=20", "A: =25; *: winner=B")
    correction = correct(game, {0: entries("A: =5")})
    assert not correction.game.state.named_winners
    said = [misfit_line(ENGLISH, game, misfit) for misfit in correction.misfits]
    assert said == ["Naming the winner. The game would not be over."]


@pytest.mark.parametrize(
    "line",
    [
        "winner = Otto, Zoë",
        "WINNERS=zoe\u0308;otto,",
        'Sieger = "Otto", Zoë, Otto',
        "ganadores = Otto, Zoë",
        "победитель = Otto, Zoë",
        "\u200fبرنده = \u200eOtto\u200e، Zoë",
    ],
)
def test_the_line_is_read_in_any_language_and_written_in_one_way(line):
    (game,) = api.read(f"{PAD}{ROUND}*: {line}")
    assert game.to_dict()["winners"] == ["Otto", "Zoë"]
    assert [(one["total"], one["place"]) for one in game.to_dict()["players"]] == [(30, 3), (10, 1), (20, 1)]
    assert api.write(game).endswith("*: ends\n*: winner = Otto, Zoë\n")


@pytest.mark.parametrize("name", ['"Lee, Jr."', '"a ""b"""', '"*"', '"#1"', '"row"', '"a: b"', "12", "x = 3", "winner"])
def test_any_name_reads_back(name):
    text = f"game: pig\nplayers: Ines, {name}\n\n*: winner = {name}\n"
    (game,) = api.read(text)
    assert (game.winners, api.write(game)) == ((game.players[1].name,), text)


def test_a_latecomer_may_be_named():
    assert api.read(f"{PAD}Emil: joins\n{ROUND}*: winner = Emil")[0].winners == ("Emil",)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("*: winner", "winner-line"),
        ("*: winner =", "winner-line"),
        ("*: winner Otto", "winner-line"),
        ("*: winner: Otto", "winner-line"),
        ("*: winner = Otto,, Ines", "winner-line"),
        ("Otto: winner", "winner-line"),
        ("winner: Otto", "winner-line"),
        ("*: winner = Oto", "unknown-winner"),
        ("*: winner = Otto and Ines", "unknown-winner"),
    ],
)
def test_a_bad_line_is_refused_with_its_number(line, code):
    (refusal,) = api.score(f"{PAD}{ROUND}{line}")
    assert (refusal.code, refusal.line) == (code, 7)


def test_a_tables_own_row_may_still_be_called_winner():
    (game,) = api.read("game: yahtzee\nplayers: Ines\nrow: winner = free\nInes: winner = 12")
    assert game.players[0].total == 12


def shown(game):
    record = Record(game)
    drawn = (
        re.sub(r"<style.*?</style>|<[^>]*>", " ", draw(ENGLISH, record), flags=re.S) for draw in (sheet_html, sheet_svg)
    )
    texts = sheet(record, ENGLISH), *drawn, " ".join(chat_lines(ENGLISH, record)), result_line(ENGLISH, record)
    return [re.sub("[\u2066-\u2069]", "", " ".join(text.split())) for text in texts]


@pytest.mark.parametrize("ruleset", ["yahtzee", "perudo", "points"])
def test_no_sheet_shows_the_zeros_of_a_game_without_scores(ruleset):
    for text in shown(play(ruleset, "*: winner=B")):
        assert "Boris wins" in text and "0" not in text and "Total" not in text


def test_every_sheet_says_who_was_named_and_gives_them_no_winning_total():
    for text in shown(play("pig", "A: =30; B: =10; C: =20; *: ends winner=BC", players=3)):
        assert "Boris and Clara share the win" in text and " with " not in text
