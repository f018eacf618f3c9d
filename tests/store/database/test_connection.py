import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from sqlite_utils import Migrations

from scorekeeper.core.draft import Draft
from scorekeeper.core.game import Record
from scorekeeper.core.log import Kind
from scorekeeper.core.refusal import Refusal
from scorekeeper.store.database import connection as database
from scorekeeper.store.database import schema
from scorekeeper.store.database.connection import Store
from scorekeeper.store.database.copies import copies_folder
from scorekeeper.store.games.history import Filter, list_games
from scorekeeper.store.games.stored import add_game, load_changes, load_game
from scorekeeper.store.settings import setting
from tests.games.playing import play, refused
from tests.store.database.files import NEWER, SAMPLE, contents, run_sql


@pytest.fixture
def path(tmp_path):
    """The sample, as the app leaves a file."""
    path = tmp_path / "games.db"
    run_sql(path, SAMPLE.read_text(encoding="utf-8"))
    Store(path).close()
    shutil.rmtree(copies_folder(path))  # from before the migration
    return path


def assert_refused_and_untouched(code, path):
    before = contents(path.parent)
    with refused(code):
        Store(path)
    assert contents(path.parent) == before


def test_a_version_1_database_opens_whole(path):
    with closing(Store(path)) as store:
        summaries = list_games(store, Filter())
        stored = {summary.uid: load_game(store, summary.id) for summary in summaries}
        changes = [change for summary in summaries for change in load_changes(store, summary.id)]
        assert setting(store, "sample") == {"kept": ["as", "JSON"]}
    states = {uid: game.record.game.state for uid, game in stored.items()}
    assert {uid: (state.names, state.totals, state.winners) for uid, state in states.items()} == {
        "pig": (("Anna", "Борис", "علی"), (20, 9, 0), (0,)),
        "two-dice-pig": (("Anna", "Борис"), (0, 5), (1,)),
        "big-pig": (("Anna", "Борис"), (37, 25), ()),
        "hog": (("Anna", "Борис"), (21, 0), ()),
        "skunk": (("Anna", "Борис"), (7, 0), ()),
        "poker": (("Anna", "Борис"), (43, -3), ()),
    }
    assert all(tuple(seat.total for seat in game.standings) == states[game.uid].totals for game in summaries)
    assert (stored["poker"].draft, stored["poker"].every_throw) == (Draft(1, (6, 6), "pair"), True)
    assert (stored["pig"].record.note, stored["hog"].record.date) == ("Ёлка, Anna's", None)
    assert {change.kind for change in changes} == set(Kind)
    kinds = {type(entry).__name__ for change in changes for entry in change.entries}
    assert kinds == {"Throw", "Keep", "Choose", "Hold", "Points", "Leave", "Join", "End"}


def test_a_version_1_database_gets_the_tables_of_a_new_one(path):
    with closing(Store(path)) as old, closing(Store(path.with_name("new.db"))) as new:
        sql = "SELECT name, sql FROM sqlite_master ORDER BY name"
        assert old.rows(sql) == new.rows(sql)


@pytest.mark.parametrize("name", ["new/folder/games.db", "what? #1 100%.db", "игры.db", "empty.db"])
def test_a_new_file(tmp_path, name):
    (tmp_path / "empty.db").touch()
    with closing(Store(tmp_path / name)) as store:
        add_game(store, Record(play("pig", "A: =9")))
    with closing(sqlite3.connect(tmp_path / name)) as plain:
        assert plain.execute("SELECT player, total FROM results").fetchall() == [("Anna", 9), ("Boris", 0)]


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"x", id="one byte"),
        pytest.param(lambda data: b"game: pig\n" * 500, id="text"),
        pytest.param(lambda data: bytes(len(data)), id="zeros"),
        pytest.param(lambda data: data[:100], id="header only"),
        pytest.param(lambda data: data[:4096], id="first page only"),
        pytest.param(lambda data: data[: len(data) // 2], id="half"),
        pytest.param(lambda data: data[:-1], id="last byte gone"),
        pytest.param(lambda data: data[:8192] + b"\xaa" * 4096 + data[12288:], id="a page overwritten"),
        pytest.param(lambda data: data.replace(b"CREATE TABLE log", b"CREATE \xff\xfeBLE log"), id="schema"),
    ],
)
def test_a_damaged_file(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    assert_refused_and_untouched("storage-damaged", path)


def test_random_damage_is_refused_or_harmless_at_opening(path):
    whole, chance, refusals = path.read_bytes(), Random(1), 0
    for _ in range(40):
        at = chance.randrange(len(whole) - 200)
        damaged = whole[:at] + chance.randbytes(200) + whole[at + 200 :]
        path.write_bytes(damaged)
        try:
            Store(path).close()
        except Refusal:
            refusals += 1
        assert contents(path.parent) == {path.name: damaged}
    assert refusals


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE games (title)",
        "PRAGMA journal_mode = WAL; CREATE TABLE recipes (title)",
        "CREATE VIEW one AS SELECT 1",
        "PRAGMA application_id = 7",
    ],
)
def test_a_foreign_file(tmp_path, script):
    run_sql(tmp_path / "other.db", script)
    assert_refused_and_untouched("storage-foreign", tmp_path / "other.db")


def test_a_newer_file(path):
    run_sql(path, NEWER)
    assert_refused_and_untouched("storage-newer", path)


def copy_as_if_killed(path):
    return Path(shutil.copytree(path.parent, path.parent / "killed")) / path.name


def test_a_newer_file_keeps_its_write_ahead_log(path):
    with closing(Store(path)) as store:
        store.db.execute(NEWER)
        copy = copy_as_if_killed(path)
    assert_refused_and_untouched("storage-newer", copy)


def test_a_commit_survives_a_kill(path):
    with closing(Store(path)) as store:
        game_id = add_game(store, Record(play("pig", "A: =9")))
        copy = copy_as_if_killed(path)
    with closing(Store(copy)) as store:
        assert load_game(store, game_id).record.game.state.totals == (9, 0)


def test_a_migration_that_fails_leaves_nothing_behind(tmp_path, monkeypatch):
    failing = Migrations("scorekeeper")
    failing(name="001")(schema.first_tables)
    failing(name="002")(lambda db: db.execute("nonsense"))
    with monkeypatch.context() as patch, refused("storage-failed"):
        patch.setattr(database, "migrations", failing)
        Store(tmp_path / "games.db")
    with closing(sqlite3.connect(tmp_path / "games.db")) as plain:
        assert plain.execute("SELECT name FROM sqlite_master").fetchall() == []


@pytest.mark.parametrize(("code", "name"), [("storage-read-only", "."), ("storage-failed", "games.db/inner.db")])
def test_a_path_that_cannot_be_a_file(path, code, name):
    with refused(code):
        Store(path.parent / name)


def test_a_locked_database_reads_and_refuses_to_write_until_it_is_free(path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with closing(Store(path)) as store:
            before = list_games(store, Filter())
            with refused("storage-locked"):
                add_game(store, Record(play("pig")))
            other.rollback()
            add_game(store, Record(play("pig")))
            assert len(list_games(store, Filter())) == len(before) + 1


def test_a_full_disk(path):
    with closing(Store(path)) as store:
        before = list_games(store, Filter())
        store.db.execute("PRAGMA max_page_count = 1")
        with refused("storage-full"):
            add_game(store, Record(play("pig"), note="long " * 10_000))
        assert list_games(store, Filter()) == before


@pytest.mark.parametrize("replaced", [False, True])
def test_nothing_is_saved_to_a_file_that_was_taken_away_meanwhile(path, replaced):
    with closing(Store(path)) as store:
        moved = path.rename(path.with_name("moved.db"))
        if replaced:
            shutil.copy(moved, path)
        with refused("storage-moved"):
            add_game(store, Record(play("pig")))
        moved.replace(path)
        assert load_game(store, add_game(store, Record(play("pig")))).record.game == play("pig")


def test_nothing_is_saved_once_a_newer_version_has_migrated_the_open_file(path):
    with closing(Store(path)) as store:
        before = list_games(store, Filter())
        run_sql(path, NEWER)
        with refused("storage-newer"):
            add_game(store, Record(play("pig")))
        assert list_games(store, Filter()) == before
