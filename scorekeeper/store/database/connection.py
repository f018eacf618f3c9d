"""Opens the database, and runs transactions and snapshots on it. SQLite's errors become refusals here."""

import errno
import os
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from scorekeeper.core.refusal import Refusal
from scorekeeper.store.database.copies import address, copy_before_migration
from scorekeeper.store.database.schema import APPLICATION_ID, migrations

SMALLEST_FILE = 512  # one page; SQLite takes some shorter files for empty ones
# Kept short, since waiting for the lock blocks every screen.
LOCK_WAIT_SECONDS = 2
_CAUSES = {
    "SQLITE_FULL": "storage-full",
    "SQLITE_IOERR_SHMSIZE": "storage-full",
    "SQLITE_BUSY": "storage-locked",
    "SQLITE_LOCKED": "storage-locked",
    "SQLITE_READONLY": "storage-read-only",
    "SQLITE_CANTOPEN": "storage-read-only",
    "SQLITE_CORRUPT": "storage-damaged",
    "SQLITE_NOTADB": "storage-damaged",
    "ENOSPC": "storage-full",
    "EACCES": "storage-read-only",
    "EROFS": "storage-read-only",
}


class Store:
    """An open database of games, for use from one thread. The other modules of `store` hold the queries."""

    copy_failure: Refusal | None = None
    """Why the safety copy before a migration failed, if it did.

    The migration still runs, since it is all or nothing.
    """
    _opened: tuple[os.stat_result, int] | None = None
    """The file's identity and its number of migrations when it was opened, to notice if either changes."""

    def __init__(self, path: Path) -> None:
        """Opens the database, creating it if needed. A damaged, foreign or newer one is refused and left as it is."""
        self.path = path
        with self._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._inspect()
            self._open()

    def close(self) -> None:
        self.db.close()

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[dict[str, Any]]:
        names, rows = self._select(sql, parameters)
        return [dict(zip(names, row, strict=True)) for row in rows]

    def columns(self, sql: str, parameters: Sequence[object] = ()) -> dict[str, list[Any]]:
        """Runs a query, and returns a list of values for each column.

        For thousands of rows it is quicker than `rows`.
        """
        names, rows = self._select(sql, parameters)
        return {name: [row[at] for row in rows] for at, name in enumerate(names)}

    def _select(self, sql: str, parameters: Sequence[object]) -> tuple[list[str], list[tuple[Any, ...]]]:
        with self._explained():
            # `Database.query` would wrap each read in a savepoint, which costs more than most of the reads.
            found = self.db.conn.execute(sql, parameters)
            return [column[0] for column in found.description], found.fetchall()

    @contextmanager
    def writing(self, *, dry_run: bool = False) -> Iterator[Database]:
        """Runs the block as one write transaction, saved whole or not at all. An inner block joins the outer one."""
        if self.db.conn.in_transaction:
            assert not dry_run, "the outer block would save it"
            yield self.db
            return
        with self._explained():
            # Taking the write lock first makes read-then-write safe beside another process.
            self.db.execute("BEGIN IMMEDIATE")
            try:
                self._check_same_file()
                yield self.db
                if not dry_run:
                    self.db.commit()
            finally:
                self.db.rollback()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Runs the block as one read transaction, so that no other program's write falls between its reads."""
        with self._explained():
            self.db.conn.execute("SAVEPOINT reading")
            try:
                yield
            finally:
                if self.db.conn.in_transaction:
                    self.db.conn.execute("RELEASE reading")

    async def durable(self) -> None:
        """Waits until every committed change would survive a crash.

        On a disk that is true at once; a browser takes longer.
        """

    def _open(self) -> None:
        self.db, self._opened = _connect(self.path, "rwc"), None
        try:
            self._prepare()
            self._opened = self.path.stat(), self._migration_count()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        self.db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync leaves the data in the drive's cache
        self.db.execute("PRAGMA journal_mode = WAL")
        self.db.execute("PRAGMA synchronous = FULL")
        if migrations.pending(self.db):
            with self.writing():
                migrations.apply(self.db)
        self.db.execute("PRAGMA foreign_keys = ON")

    def _check_same_file(self) -> None:
        """Refuses if the file has been deleted, replaced or migrated since it was opened.

        SQLite would write on regardless.
        """
        if self._opened is None:
            return
        file, migration_count = self._opened
        if not (self.path.exists() and os.path.samestat(file, self.path.stat())):
            raise Refusal("storage-moved", path=str(self.path))
        if self._migration_count() != migration_count:
            raise Refusal("storage-newer", path=str(self.path))

    def _migration_count(self) -> int:
        return int(self.db.execute("SELECT count(*) FROM _sqlite_migrations").fetchall()[0][0])

    def _inspect(self) -> None:
        size = self.path.stat().st_size if self.path.is_file() else 0
        if not size:
            return
        if size < SMALLEST_FILE:
            raise Refusal("storage-damaged", path=str(self.path))
        # Closing a writable connection would fold a leftover write-ahead log into the file.
        has_log = Path(f"{self.path.resolve()}-wal").exists()
        with closing(_connect(self.path, "ro" if has_log else "rw")) as db:
            # SQLite pads a last page that was cut short with zeros, and its check may not notice.
            if not has_log and size % _pragma(db, "page_size"):
                raise Refusal("storage-damaged", path=str(self.path))
            self._check_pages(db)
            self._check_owner(db)
            self._copy_if_outdated(db)

    def _copy_if_outdated(self, db: Database) -> None:
        if migrations.applied(db) and (due := migrations.pending(db)):
            try:
                copy_before_migration(self.path, db.conn, due[0].name)
            except Refusal as refusal:
                self.copy_failure = refusal

    def _check_pages(self, db: Database) -> None:
        if _pragma(db, "quick_check(1)") != "ok":
            raise Refusal("storage-damaged", path=str(self.path))

    def _check_owner(self, db: Database) -> None:
        owner = _pragma(db, "application_id")
        is_blank = not owner and not db.execute("SELECT 1 FROM sqlite_master").fetchall()
        if owner != APPLICATION_ID and not is_blank:
            raise Refusal("storage-foreign", path=str(self.path))
        if {migration.name for migration in migrations.applied(db)} - _known_migrations():
            raise Refusal("storage-newer", path=str(self.path))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            kind = name if name in _CAUSES else "_".join(name.split("_")[:2])
            raise Refusal(_CAUSES.get(kind, "storage-failed"), path=str(self.path), cause=str(error)) from error
        except UnicodeDecodeError as error:
            # SQLite's complaint quotes the damaged bytes, and Python fails to read it.
            raise Refusal("storage-damaged", path=str(self.path)) from error
        except UnicodeEncodeError as error:
            raise Refusal("broken-text") from error
        except OSError as error:
            kind = errno.errorcode.get(error.errno or 0, "")
            raise Refusal(_CAUSES.get(kind, "storage-failed"), path=str(self.path), cause=error.strerror) from error


def _pragma(db: Database, name: str) -> Any:
    return db.execute(f"PRAGMA {name}").fetchall()[0][0]


def _known_migrations() -> set[str]:
    with closing(Database(memory=True, execute_plugins=False)) as blank:
        return {migration.name for migration in migrations.pending(blank)}


def _connect(path: Path, mode: str) -> Database:
    connection = sqlite3.connect(address(path, mode), uri=True, isolation_level=None, timeout=LOCK_WAIT_SECONDS)
    return Database(connection, execute_plugins=False)


class TemporaryStore(Store):
    """An empty private database, on disk or in memory, that leaves nothing behind, even after a kill."""

    def __init__(self, *, on_disk: bool) -> None:
        self.path = Path(tempfile.gettempdir() if on_disk else ":memory:")
        with self._explained():
            connection = sqlite3.connect("" if on_disk else ":memory:", isolation_level=None)
            _empty_database().backup(connection)
            self.db = Database(connection, execute_plugins=False)


@cache
def _empty_database() -> sqlite3.Connection:
    """An empty database in memory, with every table. Copying it is much quicker than running the migrations."""
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    migrations.apply(Database(connection, execute_plugins=False))
    return connection


class _Copy(Store):
    """A copy of a store in memory, which later writes don't change."""

    def __init__(self, store: Store) -> None:
        self.path = store.path
        with self._explained():
            self.db = Database(sqlite3.connect(":memory:", isolation_level=None), execute_plugins=False)
            store.db.conn.backup(self.db.conn)


@contextmanager
def snapshot(store: Store, *, alone: bool) -> Iterator[Store]:
    """Gives a view of the store that doesn't change during a long read.

    It is a read transaction if nothing else uses the connection (`alone`), and otherwise a copy in memory.
    """
    if alone:
        with store.reading():
            yield store
    else:
        with closing(_Copy(store)) as copy:
            yield copy
