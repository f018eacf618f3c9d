"""Games of which only the totals are known."""

import pytest

import scorekeeper
from scorekeeper.core.registry import RULESETS, GameName
from scorekeeper.features.statistics.player_results import results, tallies, variants_played
from scorekeeper.store.games.summaries import Sample, faces_thrown
from scorekeeper.store.people.players import find_player

TOTALS = "Ines: total = 231\nOtto: Total = 197\n"


def text(game, lines=TOTALS):
    return f"game: {game}\nplayers: Ines, Otto\n{lines}"


@pytest.mark.parametrize("name", RULESETS)
def test_any_game_may_be_its_totals_alone(name, tables, tmp_path):
    (game,) = scorekeeper.read(text(name))
    assert (game.finished, game.winners, [one.total for one in game.players]) == (True, ("Ines",), [231, 197])
    assert list(scorekeeper.read(scorekeeper.write(game))) == [game]

    scorekeeper.import_games(text(name), db=tmp_path / "games.db")
    store, ines = tables.store, find_player(tables.store, "Ines").id
    assert tallies(store, ines) == {GameName(name): (1, 1)}
    found = results(store, ines, *variants_played(store, ines, GameName(name)))
    assert (found.totals, found.rows_made, faces_thrown(store, Sample())) == ([231], {}, {})


def test_the_lowest_may_win():
    (game,) = scorekeeper.read(text("points", f"option: wins = lowest\n{TOTALS}"))
    assert game.winners == ("Otto",)


def test_an_adjustment_and_an_empty_box_of_extras_may_follow():
    (game,) = scorekeeper.read(text("yahtzee", f"{TOTALS}Otto: adjust = 40\nInes: yahtzee bonus = 0"))
    assert [one.total for one in game.players] == [231, 237]


@pytest.mark.parametrize(
    ("lines", "code", "line"),
    [
        ("Ines: total = 231", "total-missing", 3),
        ("Ines: total = 231\nInes: total = 5", "total-twice", 4),
        ("Ines: total = 231\nOtto: chance = 20", "totals-only", 4),
        ("Otto: chance = 20\nInes: total = 231", "totals-only", 4),
        ("Ines: total = 231\n*: ends", "totals-only", 4),
        (f"{TOTALS}Ines: yahtzee bonus = 100", "totals-only", 5),
        ("Ines: total", "total-line", 3),
        ("Ines: total = 99999999", "total-range", 3),
        ("*: total = 5", "needs-player", 3),
    ],
)
def test_what_is_refused(lines, code, line):
    with pytest.raises(scorekeeper.Refused) as caught:
        list(scorekeeper.read(text("yahtzee", lines)))
    assert (caught.value.code, caught.value.line) == (code, line)
