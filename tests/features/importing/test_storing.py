"""Results from spreadsheets in the history: never doubled, and gone again after Undo."""

from contextlib import closing

import pytest

from scorekeeper.features.backup.csv_export import csv_text
from scorekeeper.features.backup.whole_history import backup_text, restore
from scorekeeper.features.importing.known_results import ChangedGames
from scorekeeper.features.importing.reading import Changed
from scorekeeper.features.importing.storing import adding_results, undo_results
from scorekeeper.notation.steps import finish
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import TABLES
from tests.features.importing.helpers import read, sample
from tests.notation.helpers import SAMPLES

LOG = ["14.03.2025,Ann,212", "14.03.2025,Bo,240"] * 2 + ["15.03.2025,Ann,100", "15.03.2025,Bo,90"]
TOTALS = "Date,Zoë,Bo,Note\n2025-03-14,385,132,From the fridge"
WHOLE = "game: pig\nplayers: Ann\nid: g\noption: target = 10\nBo: joins\nAnn: 6 6 hold\n"
SUMMED = "game: pig\nplayers: Ann, Bo\nid: g\ndate: 2025-03-14\nAnn: total = 12\nBo: total = 0\n"


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "here.db")) as store:
        yield store


@pytest.fixture
def other(tmp_path):
    with closing(Store(tmp_path / "there.db")) as store:
        yield store


def add(store, text, names=None, **flags):
    reading = read(text)
    assert reading.refusal is None
    return finish(adding_results(store, reading.records, names, **flags))


def fates(added):
    return [game.fate for game in added.games]


def everything(store):
    return {table: store.rows(f"SELECT * FROM {table}") for table in (*TABLES, "players")}


def log(rows):
    return "\n".join(["Date,Player,Total", *rows])


def test_only_new_rows_arrive_however_they_are_sorted(store):
    assert fates(add(store, log(LOG[:4]))) == ["added", "added"]
    assert fates(add(store, log(LOG[::-1]))) == ["added", "already-there", "already-there"]
    assert fates(add(store, log(LOG + LOG[:2]))) == [*["already-there"] * 3, "added"]


def test_two_files_may_both_have_a_game_1(store):
    assert fates(add(store, "id,player,total\n1,Ann,1")) == fates(add(store, "id,player,total\n1,Ann,2")) == ["added"]


def test_nothing_is_stored_by_a_dry_run_or_before_the_last_step(store):
    before, preview = everything(store), add(store, log(LOG), dry_run=True)
    steps = adding_results(store, read(log(LOG)).records)
    for _ in preview.games:
        next(steps)
        assert not store.db.conn.in_transaction
    assert everything(store) == before
    added = finish(steps)
    assert (preview.games, preview.new_players) == (added.games, ["Ann", "Bo"])


def test_names_can_be_those_of_known_players(store):
    add(store, "Annie\n5")
    assert add(store, log(LOG), {"ann": "Annie"}).new_players == ["Bo"]
    assert set(fates(add(store, log(LOG)))) == {"already-there"}


def test_boxes_replace_totals_and_undo_brings_them_back(store):
    add(store, TOTALS)
    before = everything(store)
    added = add(store, sample("by-player").replace("21,Bo", "21,Cy"))
    assert (fates(added), added.new_players) == (["continued", "added"], ["Cy"])
    assert "note: From the fridge\n" in (text := "".join(backup_text(store))) and "total =" not in text
    assert fates(add(store, TOTALS)) == ["already-there"]
    undo_results(store, added)
    assert everything(store) == before


def test_undo_keeps_a_player_who_has_played_since(store):
    added = add(store, log(LOG))
    add(store, "Bo\n5")
    undo_results(store, added)
    assert store.rows("SELECT name FROM players") == [{"name": "Bo"}]


def test_a_whole_game_in_text_replaces_its_totals_and_never_the_reverse(store):
    assert [fates(restore(store, text)) for text in (SUMMED, WHOLE, SUMMED)] == [
        ["added"],
        ["continued"],
        ["already-there"],
    ]
    text = "".join(backup_text(store))
    assert ("joins" in text, "total =" in text, "date: 2025-03-14" in text) == (True, False, True)


def test_an_unfinished_game_does_not_replace_its_final_totals(store):
    restore(store, SUMMED)
    assert fates(restore(store, WHOLE.replace("6 6", "2"))) == ["kept-beside"]


def test_the_apps_csv_adds_nothing_here_and_the_same_results_elsewhere(store, other):
    for game in ("yahtzee", "poker", "perudo"):
        restore(store, (SAMPLES / "golden" / f"{game}.txt").read_text("utf-8"))
    players = "players: =1+1, Total, -\n=1+1: total = -3\nTotal: total = 9\n-: total = 4\n"
    for head in ["points\ntitle: +Skyjo\noption: wins = lowest", "points\ntitle: Pig", "zonk\ntitle: Ours"]:
        restore(store, f"game: {head}\n{players}")
    table = "".join(csv_text(store))
    assert [game for game in (",'+Skyjo,", ",points: Pig,", ",zonk: Ours,") if game not in table] == []
    assert set(fates(add(store, table))) == {"already-there"}
    add(other, table)
    assert [line.rpartition(",")[0] for line in "".join(csv_text(other)).splitlines()] == [
        line.rpartition(",")[0] for line in table.splitlines()
    ]
    assert ",'+Skyjo,yes,'=1+1,-3,1" in "".join(csv_text(other))
    assert fates(restore(other, "".join(backup_text(store)))).count("continued") == 3


PLAYED = "game: pig\nplayers: Ann, Bo\ndate: 2025-03-14 19:58\noption: target = 10\nAnn: 6 6 hold\n"
ROW = "Game,Date,Bo,Ann\nPig,2025-03-14,0,12"
UUID = "7a1c0000-0000-4000-8000-00000000000"


def with_id(number, ann=212):
    return f"id,Date,Ann,Bo\n{UUID}{number},2025-03-14,{ann},240"


def test_a_row_equal_to_a_game_that_came_another_way_is_that_game_once(store):
    restore(store, PLAYED)
    assert fates(add(store, ROW)) == ["already-there"]
    assert fates(add(store, "Game,Date,Bo,Ann\n" + "Pig,2025-03-14,0,12\n" * 2)) == ["already-there", "added"]


@pytest.mark.parametrize(("old", "new"), [("03-14", "03-15"), ("Pig", "Hog"), ("Bo", "Cy"), ("0,12", "0,13")])
def test_a_row_that_differs_from_a_played_game_is_another(store, old, new):
    restore(store, PLAYED)
    assert fates(add(store, ROW.replace(old, new))) == ["added"]


def test_a_row_is_compared_under_the_names_that_it_gets_here(store):
    restore(store, PLAYED)
    assert fates(add(store, ROW.replace("Ann", "Mum"), {"Mum": "Ann"})) == ["already-there"]


def test_two_ids_from_files_never_match_but_a_row_without_one_does(store):
    assert fates(add(store, with_id(1))) == fates(add(store, with_id(2))) == ["added"]
    assert fates(add(store, with_id(3, ann=252))) == ["added"]
    assert fates(add(store, "Date,Ann,Bo\n2025-03-14,212,240")) == ["already-there"]


@pytest.mark.parametrize(
    "again",
    [
        "Date,Ann,Bo\n2025-03-14,252,240",
        "Date,Bo,Ann\n2025-03-14,240,252",
        "Date,Ann,Bo,Winner\n2025-03-14,212,240,Ann",
        with_id(1, 252),
    ],
)
def test_a_row_that_looks_like_a_correction_is_asked_about(store, again):
    add(store, "Date,Ann,Bo,Note\n2025-03-14,212,240,Rain")
    before = everything(store)
    with pytest.raises(ChangedGames):
        add(store, again)
    assert everything(store) == before
    for changed, count in [(Changed.REPLACE, 1), (Changed.ADD, 2)]:
        added = add(store, again, changed=changed)
        assert [row["note"] for row in store.rows("SELECT note FROM games")] == ["Rain", ""][:count]
        assert count == 2 or store.rows("SELECT date FROM games")[0]["date"].startswith("2025-03-14")
        assert fates(add(store, again)) == ["already-there"]
        undo_results(store, added)
        assert everything(store) == before


@pytest.mark.parametrize("step", [1, -1])
def test_a_result_with_and_without_its_date_may_be_one_game_which_keeps_the_date(store, step):
    first, second = ["Date,Ann,Bo\n2025-03-14,212,240", "Ann,Bo\n212,240"][::step]
    add(store, first)
    with pytest.raises(ChangedGames):
        add(store, second)
    add(store, second, changed=Changed.REPLACE)
    assert [row["date"][:10] for row in store.rows("SELECT date FROM games")] == ["2025-03-14"]


def test_a_game_that_the_file_still_holds_is_not_in_doubt(store):
    add(store, "Date,Ann,Bo\n2025-03-14,212,240")
    assert fates(add(store, "Date,Ann,Bo\n2025-03-14,252,240\n2025-03-14,212,240")) == ["added", "already-there"]


def test_another_phone_follows_a_replaced_result(store, other):
    add(store, "Date,Ann,Bo\n2025-03-14,212,240")
    restore(other, "".join(backup_text(store)))
    add(store, "Date,Bo,Ann\n2025-03-14,240,252", changed=Changed.REPLACE)
    restore(other, "".join(backup_text(store)))
    assert [row["total"] for row in other.rows("SELECT total FROM seats")] == [252, 240]


def test_totals_fill_in_a_game_of_which_only_the_winner_was_known(store):
    add(store, f"id,Ann,Bo,Winner\n{UUID}1,0,0,Bo")
    assert fates(add(store, with_id(1))) == ["continued"]
    assert fates(add(store, f"id,Ann,Bo,Winner\n{UUID}1,0,0,Bo")) == ["already-there"]
