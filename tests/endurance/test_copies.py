"""The dated copies that the served app keeps."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from scorekeeper.live.tables import Tables
from scorekeeper.store.database import copies
from scorekeeper.store.database.connection import Store
from scorekeeper.store.database.copies import copies_folder, copy_before_migration, copy_for_the_day, daily_copies
from tests.endurance.client import Client
from tests.endurance.histories import count_games, damage, entries_of, start_game
from tests.endurance.program import be_a_later_version, serving, until
from tests.games.playing import refused

DAY = date(2026, 3, 1)


@pytest.fixture
def path(tmp_path):
    start_game(path := tmp_path / "games.db")
    return path


def names(path):
    return sorted(file.name for file in copies_folder(path).glob("*"))


@pytest.mark.heavy
def test_the_app_makes_a_copy_that_restores_as_the_manual_says(path):
    with serving(path):
        until(lambda: list(copies_folder(path).glob("*.db")))
    for file in path.parent.glob("games.db*"):
        if file.is_file():
            file.unlink()
    shutil.copy(next(copies_folder(path).glob("*.db")), path)
    assert entries_of(path, 1) == ()


async def test_a_restored_copy_reopens_no_invitation(tables):
    path = tables.store.path
    token = (await tables.invitations.invite(start_game(path))).token
    copy_for_the_day(path, DAY)
    copy = copies_folder(path) / f"{DAY}.db"
    assert token.encode() not in copy.read_bytes()
    with closing(Store(copy)) as restored:
        assert Tables(restored).invitations.with_token(token) is None
    assert Tables(tables.store).invitations.with_token(token)


def test_the_last_few_are_kept_and_nothing_else_is_touched(path):
    copies_folder(path).mkdir()
    for name in ("mine.db", "2026-01-01.77.part"):
        (copies_folder(path) / name).touch()
    with closing(sqlite3.connect(path)) as source:
        for number in range(5):
            copy_before_migration(path, source, f"00{number}")
    for days in range(10):
        copy_for_the_day(path, DAY + timedelta(days))
    daily = [f"2026-03-{day:02}.db" for day in range(4, 11)]
    assert [name for name in names(path) if "before" not in name] == [*daily, "mine.db"]
    assert [name[-6:-3] for name in names(path) if "before" in name] == ["002", "003", "004"]


def test_a_running_app_copies_each_day_what_was_committed(path, monkeypatch):
    class Calendar:
        day = DAY
        today = classmethod(lambda cls: cls.day)

    monkeypatch.setattr(copies, "date", Calendar)
    monkeypatch.setattr(copies, "LOOK_SECONDS", 0.002)
    complaints = []
    with closing(Store(path)) as store, daily_copies(path, complaints.append):
        until(lambda: "2026-03-01.db" in names(path))
        start_game(path)
        with store.writing(dry_run=True) as db:
            db.execute("DELETE FROM seats")
            Calendar.day += timedelta(1)
            until(lambda: "2026-03-02.db" in names(path))
    made = [copies_folder(path) / name for name in names(path)]
    assert list(map(count_games, made)) == [1, 2] and entries_of(made[1], 2) == ()
    assert not complaints


def test_neither_an_empty_nor_a_damaged_history_is_copied(path):
    Store(empty := path.with_name("empty.db")).close()
    copy_for_the_day(empty, DAY)
    damage(path)
    with refused("no-copy"):
        copy_for_the_day(path, DAY)
    assert names(empty) == names(path) == []


@pytest.mark.heavy
def test_a_copy_that_fails_is_told_and_stops_neither_a_migration_nor_play(path):
    copies_folder(path).write_text("in the way")
    with serving(path) as server, Client(server.port, "/game/1") as client:
        server.said("No backup could be made")
        client.sees("Turn total 0")
        client.press("4")
        assert client.sees("Turn total 4")
    with serving(path, before=be_a_later_version) as server:
        assert server.port and server.said("(?s)migrating.*No backup could be made")
