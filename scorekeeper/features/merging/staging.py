"""A temporary database for games being imported, so that the history is locked only while their rows are copied."""

from dataclasses import replace

from scorekeeper.core.game import Record
from scorekeeper.core.versions import Version
from scorekeeper.features.merging.players import People
from scorekeeper.store.database.connection import Store, TemporaryStore
from scorekeeper.store.games.stored import TABLES, add_game, next_sequence, record_arrival
from scorekeeper.store.games.versions import JOINER, save_turns
from scorekeeper.store.pasts import Past
from scorekeeper.store.people.players import player_named


class StagingStore(TemporaryStore):
    """A temporary database where imported games wait until they are copied into the history."""

    def __init__(self, *, on_disk: bool) -> None:
        super().__init__(on_disk=on_disk)
        self.player_ids: dict[str, int] = {}
        """A cache of the history's players by name. Clear it after renaming or merging any."""
        self._copying = {table: self._statements(table) for table in TABLES}

    def add(self, record: Record, turns: Version | None = None) -> int:
        """Stores the game under a fresh id, since a file may hold several copies of one game."""
        with self.writing():
            staged_id = add_game(self, replace(record, id=None))
            if turns and turns.edits:
                save_turns(self, staged_id, turns)
        return staged_id

    def copy_to(self, store: Store, staged_id: int, uid: str, people: People, past: Past) -> int:
        """Copies a waiting game into `store`, and returns its row id there.

        All games must be copied in one transaction.
        """
        game_id, players = None, self._players_in(store, staged_id, people)
        for table, (select, insert, columns) in self._copying.items():
            for values in self.db.conn.execute(select, [staged_id]).fetchall():
                row = list(values)
                row[columns[TABLES[table]]] = game_id
                if table == "games":
                    row[columns["uid"]], row[columns["sequence"]] = uid, next_sequence(store, row[columns["began"]])
                elif table == "seats":
                    row[columns["player_id"]] = players[row[columns["player_id"]]]
                elif table == "log" and " join " in (entries := row[columns["entries"]]):
                    row[columns["entries"]] = JOINER.sub(lambda join: str(players[int(join[0])]), entries)
                inserted = store.db.conn.execute(insert, row)
                game_id = game_id or inserted.lastrowid
        record_arrival(store, uid, past)
        return game_id or 0

    def _statements(self, table: str) -> tuple[str, str, dict[str, int]]:
        """The SELECT and INSERT that copy this table's rows, and its column positions, built before the history is
        locked.
        """
        columns = {column.name: column.cid for column in self.db.table(table).columns}
        insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
        return f"SELECT * FROM {table} WHERE {TABLES[table]} = ?", insert, columns

    def _players_in(self, store: Store, staged_id: int, people: People) -> dict[int, int]:
        """Maps the ids of a waiting game's players to their ids in `store`, where it adds any who are new."""
        sql = "SELECT id, name FROM seats JOIN players ON id = player_id WHERE game_id = ? ORDER BY seat"
        seats = dict(self.db.conn.execute(sql, [staged_id]).fetchall())
        names = people.local_names(list(seats.values()))
        for name in names:
            if name not in self.player_ids:
                self.player_ids[name] = player_named(store, name).id
        return {staged: self.player_ids[name] for staged, name in zip(seats, names, strict=True)}
