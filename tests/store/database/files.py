"""Database files, read and changed without the app."""

import sqlite3
from contextlib import closing
from pathlib import Path

SAMPLE = Path(__file__).parents[2] / "samples" / "database-1.sql"
NEWER = "INSERT INTO _sqlite_migrations (migration_set, name, applied_at) VALUES ('scorekeeper', '999', '')"


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def contents(folder):
    """Every file, but for the index that SQLite rebuilds whenever it reads a write-ahead log."""
    return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}
