"""Where games wait while a file is read, so that the history is locked only to copy their finished rows."""

import re
import sqlite3
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from scorekeeper.core.game import Record
from scorekeeper.store.database import Store
from scorekeeper.store.games import TABLES, add_game, load_game
from scorekeeper.store.players import player_name, player_named
from scorekeeper.store.schema import migrations

_JOIN = re.compile(r"(?<= join )\d+")


class Stage(Store):
    """A private database that leaves nothing behind, even after a kill."""

    def __init__(self, *, on_disk: bool) -> None:
        self.path = Path(tempfile.gettempdir() if on_disk else ":memory:")
        self._players: dict[int, int] = {}
        with self._explained():
            connection = sqlite3.connect("" if on_disk else ":memory:", isolation_level=None)
            self.db = Database(connection, execute_plugins=False)
            migrations.apply(self.db)

    def add(self, record: Record) -> int:
        """Under an id of its own, since a file may hold several copies of one game."""
        return add_game(self, replace(record, id=None))

    def record(self, staged_id: int) -> Record:
        return load_game(self, staged_id).record

    def copy_to(self, store: Store, staged_id: int, uid: str) -> int:
        """Gives the game's number there. Part of the caller's transaction, which must be the same for every game."""
        game_id = None
        for table, key in TABLES.items():
            found = self.db.conn.execute(f"SELECT * FROM {table} WHERE {key} = ?", [staged_id])
            columns = [column[0] for column in found.description]
            sql = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
            for values in found.fetchall():
                row = dict(zip(columns, values, strict=True))
                row[key] = game_id
                self._translate(row, store, uid)
                inserted = store.db.conn.execute(sql, list(row.values()))
                game_id = game_id or inserted.lastrowid
        return game_id or 0

    def _translate(self, row: dict[str, Any], store: Store, uid: str) -> None:
        if "uid" in row:
            row["uid"] = uid
        if "player_id" in row:
            row["player_id"] = self._player_in(store, row["player_id"])
        if "entries" in row and " join " in row["entries"]:
            row["entries"] = _JOIN.sub(lambda join: str(self._player_in(store, int(join[0]))), row["entries"])

    def _player_in(self, store: Store, staged_id: int) -> int:
        if staged_id not in self._players:
            self._players[staged_id] = player_named(store, player_name(self, staged_id)).id
        return self._players[staged_id]
