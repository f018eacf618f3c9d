"""Opening the database, and transactions. Whatever SQLite raises leaves here as a refusal."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from scorekeeper.core.refusal import Refusal
from scorekeeper.store.schema import APPLICATION_ID, migrations

SMALLEST_FILE = 512  # one page; SQLite takes some shorter files for empty ones
# A wait holds up every screen, so it is short.
LOCK_WAIT_SECONDS = 2
_CAUSES = {
    "SQLITE_FULL": "storage-full",
    "SQLITE_BUSY": "storage-locked",
    "SQLITE_LOCKED": "storage-locked",
    "SQLITE_READONLY": "storage-read-only",
    "SQLITE_CANTOPEN": "storage-read-only",
    "SQLITE_CORRUPT": "storage-damaged",
    "SQLITE_NOTADB": "storage-damaged",
}


class Store:
    """One connection, used from one thread. The other modules of this package hold the queries."""

    def __init__(self, path: Path) -> None:
        """Opens the file or makes it. One that is damaged, foreign or newer is refused and left as it is."""
        self.path = path
        with self._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._inspect()
            self.db = _connect(path, "rwc")
            self.db.execute("PRAGMA journal_mode = WAL")
            self.db.execute("PRAGMA synchronous = FULL")
            if migrations.pending(self.db):
                with self.writing():
                    migrations.apply(self.db)
            self.db.execute("PRAGMA foreign_keys = ON")

    def close(self) -> None:
        self.db.close()

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[dict[str, Any]]:
        with self._explained():
            return list(self.db.query(sql, parameters))

    @contextmanager
    def writing(self) -> Iterator[Database]:
        """One transaction: all of it is saved, or none. An inner block joins the outer one."""
        if self.db.conn.in_transaction:
            yield self.db
            return
        with self._explained():
            # Taking the write lock first makes read-then-write safe beside another process.
            self.db.execute("BEGIN IMMEDIATE")
            try:
                yield self.db
                self.db.commit()
            finally:
                self.db.rollback()

    async def durable(self) -> None:
        """Returns once what was committed would survive a crash. On a disk, the commit saw to that."""

    def _inspect(self) -> None:
        if not self.path.exists() or not self.path.stat().st_size:
            return
        if self.path.stat().st_size < SMALLEST_FILE:
            raise Refusal("storage-damaged", path=str(self.path))
        # Closing a writable connection would fold a leftover write-ahead log into the file.
        has_log = self.path.with_name(f"{self.path.name}-wal").exists()
        with closing(_connect(self.path, "ro" if has_log else "rw")) as db:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Refusal("storage-damaged", path=str(self.path))
            if not db.table_names():
                return
            if db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise Refusal("storage-foreign", path=str(self.path))
            applied = {migration.name for migration in migrations.applied(db)}
            if applied - {migration.name for migration in migrations._migrations}:
                raise Refusal("storage-newer", path=str(self.path))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            family = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
            raise Refusal(_CAUSES.get(family, "storage-failed"), path=str(self.path), cause=str(error)) from error
        except OSError as error:
            raise Refusal("storage-failed", path=str(self.path), cause=error.strerror) from error


def _connect(path: Path, mode: str) -> Database:
    address = f"{path.resolve().as_uri()}?mode={mode}"
    connection = sqlite3.connect(address, uri=True, isolation_level=None, timeout=LOCK_WAIT_SECONDS)
    return Database(connection, execute_plugins=False)
