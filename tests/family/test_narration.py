import pytest

from scorekeeper.core.game import Record
from scorekeeper.family.narration import last_event, winners_line
from scorekeeper.family.printout import Tone
from scorekeeper.features.sharing.describe import describe
from scorekeeper.language.words import ENGLISH
from tests.games.playing import play


def printed(game):
    sheet = describe(ENGLISH, Record(game), str)
    return sheet.verdict, [row.cells for table in sheet.body.tables for row in table.rows]


@pytest.mark.parametrize(
    ("setup", "script", "said"),
    [
        ("two-dice-pig", "A: 11", "Anna: rolled two 1s"),
        ("two-dice-pig", "A: =9; B: =5; A: 34 11", "Anna: rolled two 1s, lost all 16"),
        ("big-pig", "A: 11 12", "Anna: rolled a 1, kept 25"),
        ("big-pig", "A: 11 34 12", "Anna: rolled a 1, lost 7, kept 25"),
        ("skunk", "A: 11", "Anna: rolled two 1s"),
        ("skunk throws=shared", "*: 12", "A 1: the round is over"),
        ("skunk throws=shared", "*: 11", "Two 1s: the round is over"),
        ("skunk throws=shared", "*: 34; A: hold; *: 12 11", "Two 1s: all who stood lost everything"),
    ],
)
def test_only_a_real_loss_is_told(setup, script, said):
    assert last_event(ENGLISH, play(setup, script)).replace("\xa0", " ") == said


def test_the_printout_tells_no_loss_of_nothing():
    assert printed(play("two-dice-pig", "A: 11"))[1][0][-1].text == ""


@pytest.mark.parametrize(
    ("setup", "script", "players", "headline", "verdict"),
    [
        ("pig", "A: =100", 1, "Anna finishes", "Anna finishes with 100."),
        ("pig", "*: ends", 1, "No winner", "No turn was played, so nobody wins."),
        ("skunk", "A: 34; *: ends", 2, "No winner", "No turn was played, so nobody wins."),
    ],
)
def test_nobody_wins_alone_or_before_any_turn(setup, script, players, headline, verdict):
    game = play(setup, script, players)
    said, rows = printed(game)
    assert (winners_line(ENGLISH, game), said) == (headline, verdict)
    assert Tone.WINNER not in {cell.tone for cells in rows for cell in cells}


@pytest.mark.parametrize("cut", ["A: leaves", "*: ends"])
def test_big_pigs_banked_25_are_printed_in_a_turn_that_the_json_lacks(cut):
    game = play("big-pig", f"A: =7; B: =5; A: 11 34; {cut}")
    assert [cell.text for cell in printed(game)[1][2]] == ["2", "Anna", "", "+25", "32", "unfinished"]
    assert game.rules.facts(game.state, 0) == {"turns": [7], "turn_total": 0}
