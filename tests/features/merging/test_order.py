"""Games that began at once, such as a day's without a time, are in one order on every phone."""

from contextlib import closing

import pytest

from scorekeeper import Refused, import_games, import_results
from scorekeeper.features.backup.part import writing_part
from scorekeeper.features.statistics.contests import Contests, Days
from scorekeeper.features.statistics.records import head_to_head
from scorekeeper.features.statistics.rivalry import Rivalry
from scorekeeper.notation.steps import finish
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.history import Filter, list_games, neighbours
from scorekeeper.store.games.stored import add_game, find_game
from scorekeeper.store.people.players import find_player
from tests.features.statistics.season import result
from tests.notation.helpers import SAMPLES, record
from tests.store.database.files import run_sql
from tests.store.phones import backup, send


def game(uid, day="2026-03-06"):
    """A game that A won if its id is in lower case, and otherwise B."""
    return result("yatzy", day, f"id: {uid}", A=200 if uid.islower() else 100, B=150)


def enter(store, uids, day="2026-03-06"):
    for uid in uids:
        add_game(store, record(game(uid, day)))


def order(store):
    return "".join(one.uid for one in reversed(list_games(store, Filter())))


def winners(store):
    players = [find_player(store, name) for name in "AB"]
    return Rivalry(store, Contests(store, None, Days(), [one.id for one in players]), players).winners


@pytest.mark.parametrize("day", ["2026-03-06", "2026-03-06 19:00", None])
def test_two_phones_agree_and_each_one_s_games_stay_in_the_order_entered(phones, day):
    one, other = phones[:2]
    enter(one, "zyx", day)
    enter(other, "CBA", day)
    files = backup(one), backup(other)
    send(files[1], one)
    send(files[0], other)
    assert order(one) == order(other) == "CzByAx"
    assert winners(one) == winners(other) == [1, 0] * 3
    for store in (one, other):
        assert head_to_head(store, find_game(store, "y")) == (2, 2)
        assert neighbours(store, find_game(store, "y")) == (find_game(store, "B"), find_game(store, "A"))


def test_games_sent_one_by_one_in_any_order_take_the_sender_s(phones):
    enter(sender := phones[0], "mZa")
    for uid in "amZ":
        send(finish(writing_part(sender, [find_game(sender, uid)])), phones[1])
    assert order(phones[1]) == "mZa"


def test_typed_files_keep_their_order_and_two_orders_of_the_same_games_become_one(phones):
    one, other = phones[:2]
    for store, files in ((one, ["c", "Ba"]), (other, ["aB", "c"])):
        for uids in files:
            send("".join(map(game, uids)), store)
        assert order(store) == "".join(files)
    send(one, other)
    send(other, one)
    assert order(one) == order(other)


def test_a_spreadsheet_s_rows_keep_their_order_when_one_is_corrected(phones, tmp_path):
    for first in (200, 201):
        rows = "".join(f"2026-03-06,{totals}\n" for totals in (f"{first},150", "90,160", "80,170", "210,180"))
        (file := tmp_path / "results.csv").write_text(f"Date,A,B\n{rows}")
        import_results(file, db=phones[0].path, game="yatzy", changed="replace")
        assert winners(phones[0]) == [0, 1, 1, 0]


def test_a_released_database_keeps_its_order(tmp_path):
    undated = "UPDATE games SET date = NULL, began = -1e12;"
    run_sql(tmp_path / "games.db", (SAMPLES / "database-2.sql").read_text("utf-8") + undated)
    with closing(Store(tmp_path / "games.db")) as store:
        assert [one.uid for one in list_games(store, Filter())] == ["card", "g"]


@pytest.mark.parametrize("number", ["-1", '"2"'])
def test_a_damaged_number_refuses_the_file(phones, number):
    with pytest.raises(Refused) as caught:
        import_games(f'{game("a")}#@sequence {{"id": "a", "number": {number}}}\n', db=phones[0].path)
    assert caught.value.code == "bad-backup-line"
