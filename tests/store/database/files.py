"""Database files, read and changed without the app."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scorekeeper.store.database.connection import Store
from scorekeeper.store.database.copies import copies_folder

SAMPLE = Path(__file__).parents[2] / "samples" / "database-1.sql"
NEWER = "INSERT INTO _sqlite_migrations (migration_set, name, applied_at) VALUES ('scorekeeper', '999', '')"


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def contents(folder):
    """Every file, but for the index that SQLite rebuilds whenever it reads a write-ahead log."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}


@pytest.fixture
def path(tmp_path):
    """The sample, as the app leaves a file."""
    path = tmp_path / "games.db"
    run_sql(path, SAMPLE.read_text(encoding="utf-8"))
    Store(path).close()
    shutil.rmtree(copies_folder(path))  # from before the migration
    return path
