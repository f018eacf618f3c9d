"""An unchanging view of the history, for long reads while play goes on."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlite_utils import Database

from scorekeeper.store.database.connection import Store


class _Copy(Store):
    def __init__(self, store: Store) -> None:
        self.path = store.path
        with self._explained():
            self.db = Database(sqlite3.connect(":memory:", isolation_level=None), execute_plugins=False)
            store.db.conn.backup(self.db.conn)


@contextmanager
def snapshot(store: Store, *, alone: bool) -> Iterator[Store]:
    """Reads in one transaction if nothing else uses the connection (`alone`), and otherwise from a copy."""
    if alone:
        with store.reading():
            yield store
    else:
        with closing(_Copy(store)) as copy:
            yield copy
