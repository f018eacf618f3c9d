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


def in_old_format(store, number, path):
    """Writes a history's games and players as a database of the first or second format, which will be migrated."""
    with closing(sqlite3.connect(":memory:")) as old, closing(sqlite3.connect(path)) as file:
        old.executescript(SAMPLE.with_name(f"database-{number}.sql").read_text("utf-8"))
        for table in ("players", "games", "seats", "log", "dice", "drafts", "settings"):
            columns = [column[1] for column in old.execute(f"PRAGMA table_info({table})")]
            rows = store.db.execute(f"SELECT {', '.join(columns)} FROM {table}").fetchall()
            old.execute(f"DELETE FROM {table}")
            old.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)
        old.commit()
        file.execute("PRAGMA synchronous = OFF")
        old.backup(file)
    return path
