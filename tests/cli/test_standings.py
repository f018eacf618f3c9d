"""The expected figures were worked out by hand from the season."""

import json
from datetime import date, datetime

import pytest
from click.testing import CliRunner

import scorekeeper
from scorekeeper.cli.main import main
from tests.features.statistics.season import CLUB_EVENING, HEARTS, SEASON, result


@pytest.fixture
def db(tmp_path):
    scorekeeper.import_games(SEASON, db=tmp_path / "games.db")
    return tmp_path / "games.db"


def run(db, *arguments):
    return CliRunner().invoke(main, ["standings", "--db", str(db), *arguments])


def lines(db, *arguments):
    return [tuple(value for field, value in one.items() if field != "place_points") for one in players(db, *arguments)]


def players(db, *arguments):
    return list(map(json.loads, run(db, "--json", *arguments).stdout.splitlines()))


def ranking(db, by, field, *arguments):
    return [(one["place"], one["player"], one[field]) for one in players(db, "--by", by, *arguments)]


def test_all_games(db):
    assert players(db)[0] == {"place": 1, "player": "Ines", "played": 8, "wins": 5, "place_points": 6.5}
    assert lines(db)[1:] == [(2, "Otto", 8, 3), (3, "Mia", 4, 2)]
    assert run(db).stdout.splitlines()[2].split() == ["1", "Ines", "5", "8", "62%"]


@pytest.mark.parametrize("name", ["yahtzee", "Kniffel", "ЯХТЗИ"])
def test_one_game_by_any_name_and_equal_wins_by_their_share(db, name):
    assert lines(db, "--game", name) == [
        (1, "Ines", 3, 2, 3, 600, 200, 250),
        (2, "Otto", 4, 2, 4, 780, 195, 250),
        (3, "Mia", 2, 1, 2, 401, 200.5, 301),
    ]


def test_a_preset_is_a_game_of_its_own(db):
    assert lines(db, "--game", "Triple Yahtzee")[0] == (1, "Ines", 1, 1, 1, 1500, 1500, 1500)


@pytest.mark.parametrize("name", ["hearts", "Score pad"])
def test_the_lowest_is_best_where_it_wins_and_equals_share_a_place(db, name):
    assert lines(db, "--game", name) == [(1, "Ines", 2, 1, 2, 131, 65.5, 30), (1, "Otto", 2, 1, 2, 159, 79.5, 55)]


def test_a_title_is_counted_apart(db):
    scorekeeper.import_games(result("yahtzee", None, "title: Yams", Ida=900, Otto=1), db=db)
    assert (len(lines(db, "--game", "yahtzee")), lines(db, "--game", "yams")[0][1]) == (3, "Ida")


def test_a_game_left_or_ended_early_counts_for_wins_but_not_for_totals(db):
    assert lines(db, "--game", "pig") == [
        (1, "Ines", 2, 1, 1, 5, 5, 5),
        (1, "Mia", 2, 1, 1, 21, 21, 21),
        (3, "Otto", 1, 0, 0, 0, None, None),
    ]
    printed = run(db, "--game", "pig").stdout
    assert "ended early" in printed and "different house rules" in printed


def test_pirate_poker_has_no_totals(db):
    scorekeeper.import_games(result("perudo", None, Ines=2, Otto=0), db=db)
    assert lines(db, "--game", "dudo")[0] == (1, "Ines", 1, 1, None, None, None, None)


def test_places_give_a_point_for_each_player_behind_and_a_half_for_a_tie(db):
    assert ranking(db, "places", "place_points") == [(1, "Ines", 6.5), (2, "Otto", 3.5), (3, "Mia", 3)]
    assert run(db, "--by", "places").stdout.splitlines()[2].split() == ["1", "Ines", "6.5", "8", "5"]


def test_places_tell_apart_a_club_that_wins_leave_in_heaps(tmp_path):
    db = tmp_path / "club.db"
    scorekeeper.import_games(CLUB_EVENING, db=db)
    assert [one.place for one in scorekeeper.standings(db=db)] == [1] * 2 + [3] * 5 + [8] * 5
    by_places = scorekeeper.standings(db=db, by="places")
    assert [one.place_points for one in by_places] == [8, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 1]
    assert [one.place for one in by_places] == [1, 2, 3, 3, 5, 5, 7, 7, 9, 9, 11, 12]


def test_those_behind_a_winner_without_scores_are_tied_and_have_no_total(db):
    scorekeeper.import_games("game: yatzy\nplayers: A, B, C\n*: winner = B\n", db=db)
    assert ranking(db, "places", "place_points", "--game", "yatzy") == [(1, "B", 2), (2, "A", 0.5), (2, "C", 0.5)]
    scorekeeper.import_games(result("yatzy", None, C=90, A=80), db=db)
    assert ranking(db, "average", "average", "--game", "yatzy") == [(1, "C", 90), (2, "A", 80), (3, "B", None)]


def test_by_total_and_by_average(db):
    assert ranking(db, "total", "total", "--game", "yahtzee") == [(1, "Otto", 780), (2, "Ines", 600), (3, "Mia", 401)]
    assert [one[:2] for one in ranking(db, "average", "average", "--game", "yahtzee")] == [
        (1, "Mia"),
        (2, "Ines"),
        (3, "Otto"),
    ]
    assert run(db, "--by", "total", "--game", "yahtzee").stdout.splitlines()[2].split()[:3] == ["1", "Otto", "780"]


@pytest.mark.parametrize("by", ["total", "average"])
def test_the_lowest_ranks_first_where_it_wins_but_not_for_having_no_total(db, by):
    scorekeeper.import_games("\n".join(["game: points", *HEARTS, "players: Abe, Otto", "*: winner = Abe"]), db=db)
    assert [one[:2] for one in ranking(db, by, by, "--game", "hearts")] == [(1, "Ines"), (2, "Otto"), (3, "Abe")]


@pytest.mark.parametrize(
    ("game", "name", "code"),
    [
        (result("perudo", None, Ines=2, Otto=0), "perudo", "totals-not-compared"),
        (result("points", None, "title: Hearts", Ines=2, Otto=0), "hearts", "lowest-and-highest"),
        (result("points", None, "title: Rummy", Ines=2, Otto=0), "points", "needs-one-game"),
    ],
)
def test_totals_that_cannot_be_compared_are_not_ranked(db, game, name, code):
    scorekeeper.import_games(game, db=db)
    with pytest.raises(scorekeeper.Refused) as refused:
        scorekeeper.standings(db=db, game=name, by="total")
    assert refused.value.code == code and scorekeeper.standings(db=db, game=name, by="places")


def test_days_are_included_and_local_to_the_game(db):
    assert lines(db, "--to", "31 December 2025") == [(1, "Ines", 1, 1), (2, "Otto", 1, 0)]
    assert lines(db, "--from", "۱۴۰۴/۱۰/۱۱", "--to", "5.3.2026") == [
        (1, "Ines", 1, 1),
        (2, "Mia", 2, 1),
        (2, "Otto", 2, 1),
    ]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--game", "Harts"], "Did you mean “Hearts”"),
        (["--game", "yahtze"], "Did you mean “yahtzee”"),
        (["--game", "\udcff"], "There is no game"),
        (["--by", "total"], "one game"),
        (["--by", "average", "--to", "2025-12-31"], "--game"),
        (["--from", "soon"], "not a date"),
        (["--to", "03/04/2026"], "either the day or the month"),
        (["--from", "2026-02-01", "--to", "2026-01-01"], "Swap"),
    ],
)
def test_what_is_refused(db, arguments, said):
    refused = run(db, *arguments)
    assert (refused.exit_code, refused.stdout) == (1, "") and said in refused.stderr


def test_asking_makes_no_database(tmp_path):
    db = tmp_path / "none.db"
    assert (run(db).stderr, lines(db), scorekeeper.standings(db=db)) == ("No games found.\n", [], [])
    assert run(db, "--game", "chess").exit_code == 1
    assert not db.exists()


def test_the_function_takes_dates_or_text(db):
    days = {"since": datetime(2026, 3, 5, 22).astimezone(), "until": date(2026, 3, 5)}
    first = scorekeeper.Ranked(place=1, player="Mia", played=1, wins=1, place_points=1)
    assert scorekeeper.standings(db=db, **days)[0] == first
    assert scorekeeper.standings(db=db, game="yahtzee", by="total")[0].player == "Otto"
    with pytest.raises(ValueError, match="luck"):
        scorekeeper.standings(db=db, by="luck")
    assert scorekeeper.standings(db=db, game="yahtzee", since="2026-03-05")[0].best == 301
    with pytest.raises(scorekeeper.Refused, match="no game"):
        scorekeeper.standings(db=db, game="chess")
