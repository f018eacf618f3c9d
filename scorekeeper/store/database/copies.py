"""Dated copies of the database, in a folder beside it. A copy gets its name only once it is complete and checked."""

import os
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from urllib.parse import quote

from scorekeeper.core.refusal import Refusal
from scorekeeper.store.database.schema import INVITATIONS


def address(path: Path, mode: str) -> str:
    """Returns the URI by which SQLite opens the file in this mode.

    `Path.as_uri` would put a Windows network host where SQLite refuses one, and on a phone import an HTTP client.
    """
    name = path.resolve().as_posix().removeprefix("/")
    return f"file:///{quote(os.fsencode(name), safe='/:')}?mode={mode}"


DAILY_KEPT = 7
BEFORE_UPDATES_KEPT = 3
LOOK_SECONDS = 600
_DAY = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"


def copies_folder(database: Path) -> Path:
    return database.with_name(f"{database.name}-backups")


def copy_for_the_day(database: Path, day: date) -> None:
    """Makes the day's copy of the database if it is missing.

    An empty one is skipped, or it would push out useful copies.
    """
    copy = copies_folder(database) / f"{day}.db"
    with _explained(database):
        if copy.exists():
            return
        with closing(_reading(database)) as source:
            if source.execute("SELECT 1 FROM games LIMIT 1").fetchall():
                _copy(source, database, copy)
                _prune(copy, f"{_DAY}.db", DAILY_KEPT)


def copy_before_migration(database: Path, source: sqlite3.Connection, migration: str) -> None:
    copy = copies_folder(database) / f"{date.today()}-before-{migration}.db"
    with _explained(database):
        _copy(source, database, copy)
        _prune(copy, f"{_DAY}-before-*.db", BEFORE_UPDATES_KEPT)


@contextmanager
def daily_copies(database: Path, complain: Callable[[Refusal], None]) -> Iterator[None]:
    """Copies the database once a day, in a background thread, while the block runs.

    A failure is retried, and passed to `complain` once a day.
    """
    stopped = threading.Event()

    def keep_copying() -> None:
        told = None
        while True:
            today = date.today()
            try:
                copy_for_the_day(database, today)
            except Refusal as refusal:
                if told != today:
                    complain(refusal)
                told = today
            if stopped.wait(LOOK_SECONDS):
                return

    thread = threading.Thread(target=keep_copying, name="daily copies", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()


def _reading(database: Path) -> sqlite3.Connection:
    return sqlite3.connect(address(database, "ro"), uri=True)


def _copy(source: sqlite3.Connection, database: Path, copy: Path) -> None:
    copy.parent.mkdir(exist_ok=True)
    _drop_parts(copy.parent)  # left over if the app was killed while copying
    part = copy.with_suffix(f".{os.getpid()}.part")
    try:
        part.touch()
        shutil.copymode(database, part)
        with closing(sqlite3.connect(part)) as target:
            target.execute("PRAGMA fullfsync = ON")
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE").fetchall()  # one file, which opens on any medium
            # A damaged history must not take the place of the last sound copy.
            if (verdict := target.execute("PRAGMA quick_check(1)").fetchall()[0][0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
            # Restoring the copy must not reopen an invitation that has ended since.
            target.execute("PRAGMA secure_delete = ON").fetchall()
            target.execute("DELETE FROM settings WHERE name = ?", [INVITATIONS])
            target.commit()
        with part.open("r+b") as file:
            os.fsync(file.fileno())
        part.replace(copy)
    finally:
        _drop_parts(copy.parent)


def _drop_parts(folder: Path) -> None:
    for part in folder.glob(f"{_DAY}*.part*"):
        with suppress(OSError):
            part.unlink()


def _prune(newest: Path, pattern: str, kept: int) -> None:
    """Deletes all but the latest `kept` copies that match the pattern.

    `newest` always stays. Copies dated after it came from a wrong clock, and go first.
    """
    others = set(newest.parent.glob(pattern)) - {newest}
    day = len("2026-12-24")
    for old in sorted(others, key=lambda copy: (copy.name[:day] <= newest.name[:day], copy), reverse=True)[kept - 1 :]:
        old.unlink(missing_ok=True)


@contextmanager
def _explained(database: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise Refusal("no-copy", path=str(copies_folder(database)), cause=cause) from error
