import pytest

from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.statistics.periods import evenings_by_game, tally
from scorekeeper.store.games.history import Filter, list_games, neighbours
from tests.features.statistics.season import result


def played(store, *dates):
    restore(store, "".join(result("pig", date, f"id: {at}", Ines=100, Otto=at) for at, date in enumerate(dates)))


@pytest.mark.parametrize(
    ("dates", "evenings"),
    [
        (["24 18:00", "24 23:30", "25 05:30", "25 11:31"], [[1, 2, 3], [4]]),
        (["24 10:00", "24 16:00", "24 22:00", "25 04:00", "25 10:00", "25 10:01"], [[1, 2, 3, 4, 5], [6]]),
        (["24 23:00", "25", "25", "25 01:00", "26"], [[1, 4], [2, 3], [5]]),
    ],
)
def test_which_games_share_an_evening(tables, dates, evenings):
    played(tables.store, *(f"2025-12-{date}" for date in dates))
    assert [one.games for one in dict.fromkeys(evenings_by_game(tables.store).values())] == evenings


def test_the_tally_counts_wins_at_any_table_but_no_game_alone_or_unfinished(tables):
    games = [
        result("pig", "2025-12-24 18:00", Ines=100, Otto=40),
        result("yatzy", "2025-12-24 19:00", Otto=200, Zoe=200),
        result("pig", "2025-12-24 20:00", Otto=100, Ali=4),
        result("yatzy", "2025-12-24 21:00", Ali=150),
        "game: pig\nplayers: Ali, Zoe\ndate: 2025-12-24 22:00\nAli: 6 hold\n",
    ]
    restore(tables.store, "".join(games))
    wins = tally(tables.store, evenings_by_game(tables.store)[1])
    assert [(player.name, count) for player, count in wins] == [("Otto", 2), ("Ines", 1), ("Zoe", 1)]


@pytest.mark.parametrize(
    ("search", "found"), [("2019", [3, 2]), ("ines ۲۰۱۹", [3, 2]), ("1397", [2, 1]), ("2020", []), ("2999", [])]
)
def test_a_search_finds_a_year_of_either_calendar(tables, search, found):
    played(tables.store, "2018-12-31 23:59", "2019-01-01", "2019-12-31 23:59")
    assert [game.id for game in list_games(tables.store, Filter(search=search))] == found


def test_a_game_s_neighbours_go_by_date_and_are_finished(tables):
    played(tables.store, "2019-03-01", "2019-01-01", "2019-03-01")
    restore(tables.store, "game: pig\nplayers: Ali, Zoe\ndate: 2019-02-01\nAli: 6 hold\n")
    assert [neighbours(tables.store, one) for one in (2, 1, 3)] == [(None, 1), (2, 3), (1, None)]
