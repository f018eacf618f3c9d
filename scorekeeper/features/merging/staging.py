"""Setting a file's games aside in a temporary database, so that the history is locked only while they are merged."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from scorekeeper.core.game import Record
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.core.versions import Version, digest
from scorekeeper.features.merging.copies import Copy
from scorekeeper.store.database.connection import Store, TemporaryStore
from scorekeeper.store.games.codec import encode
from scorekeeper.store.games.stored import TABLES, add_game, next_sequence, record_arrival
from scorekeeper.store.games.versions import JOINER, checksum, game_thing, save_turns, turn_marks
from scorekeeper.store.pasts import Past
from scorekeeper.store.people.players import player_named

MOST_COPIES = 100
"""How often one game's id may appear in a file. It is limited because each copy is compared with all the others."""
LocalNames = Callable[[Sequence[str]], Sequence[str]]
"""Gives one game's players the names that they have on this phone."""


class FileGame(NamedTuple):
    """One of a file's games, waiting to be merged."""

    uid: str
    names: tuple[str, ...]
    starters: int
    past: Past
    stage: Store
    staged_id: int | None
    """Its row id in `stage`, unless it was left out for adding nothing."""
    stamp: int | None
    """The stored game's `_stamp` when the file was read, if it had all that this copy has."""

    def copy(self, names: tuple[str, ...]) -> Copy:
        """The file's copy of the game, with its players under these names."""
        assert self.staged_id
        return replace(Copy.load(self.stage, self.staged_id), uid=self.uid, names=names, past=self.past)

    def is_stored_game(self, store: Store) -> bool:
        """Whether it is surely the stored game with its id. Two people may both have typed `id: 1`."""
        mine = Copy.find(store, self.uid)
        return bool(mine and (self.staged_id is None or mine.is_same_game(self.copy(self.names))))

    def adds_nothing(self, store: Store) -> bool:
        """Whether the history had all that this copy has, and the stored game has not changed since."""
        return self.stamp is not None and (self.staged_id is None or self.stamp == _stamp(store, self.uid))


class GameReader:
    """Sets a file's games aside for a `GameMerger`, without locking the history."""

    def __init__(self, store: Store, *, on_disk: bool, waits: bool) -> None:
        """With `waits`, even games that add nothing are set aside, since they may change here before the merge."""
        self._store, self.stage, self._waits = store, StagingStore(on_disk=on_disk), waits
        self._identical, self._copies = Counter[str](), Counter[str]()

    def take(self, record: Record, pasts: Mapping[str, Past], earlier: Mapping[str, Mapping[str, Any]]) -> FileGame:
        """Sets one game aside. `earlier` has the steps of each game's edits, by its id and then its `checksum`."""
        game, uid = record.game, record.id or self._derived_id(record)
        self._copies[uid] += 1
        if self._copies[uid] > MOST_COPIES:
            raise Refusal("too-many-copies", id=quoted(uid), most=MOST_COPIES)
        past, turns = replace(pasts.get(game_thing(uid), Past()), gone=""), Version()
        with self._store.reading():
            if (mine := Copy.find(self._store, uid)) or uid in earlier:
                marks = turn_marks(game)
                turns = Version.from_steps(marks, earlier.get(uid, {}).get(checksum(marks), ()))
            stamp = _stamp(self._store, uid) if mine and _has_all(mine, record, turns, past) else None
        staged_id = self.stage.add(record, turns) if stamp is None or self._waits else None
        return FileGame(uid, game.state.names, len(game.starters), past, self.stage, staged_id, stamp)

    def _derived_id(self, record: Record) -> str:
        """The id of a game that has none, from its rules, names, turns, date and note."""
        # Default options and the UTC offset are left out, so that neither a new option nor a time zone changes an id.
        game, date = record.game, record.date.replace(tzinfo=None).isoformat() if record.date else None
        moves = [game.rules.name, game.rules.changed_settings, len(game.starters), encode(game.entries, lambda _: 0)]
        content = digest([moves, list(map(fold, game.state.names)), date, fold(record.note)], 64)
        self._identical[content] += 1
        return digest([content, self._identical[content]], 32)


class StagingStore(TemporaryStore):
    """A temporary database where imported games wait until they are copied into the history."""

    def __init__(self, *, on_disk: bool) -> None:
        super().__init__(on_disk=on_disk)
        self.player_ids: dict[str, int] = {}
        """A cache of the history's players by name. Clear it after renaming or merging any."""
        self._copying = {table: self._statements(table) for table in TABLES}  # before the history is locked

    def add(self, record: Record, turns: Version | None = None) -> int:
        """Stores the game under a fresh id, since a file may hold several copies of one game."""
        with self.writing():
            staged_id = add_game(self, replace(record, id=None))
            if turns and turns.edits:
                save_turns(self, staged_id, turns)
        return staged_id

    def copy_to(self, store: Store, staged_id: int, uid: str, local_names: LocalNames, past: Past) -> int:
        """Copies a waiting game into `store`, and returns its row id there.

        All games must be copied in one transaction.
        """
        game_id, players = None, self._players_in(store, staged_id, local_names)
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
        """The SELECT and INSERT that copy this table's rows, and the positions of its columns."""
        columns = {column.name: column.cid for column in self.db.table(table).columns}
        insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
        return f"SELECT * FROM {table} WHERE {TABLES[table]} = ?", insert, columns

    def _players_in(self, store: Store, staged_id: int, local_names: LocalNames) -> dict[int, int]:
        """Maps the ids of a waiting game's players to their ids in `store`, where it adds any who are new."""
        sql = "SELECT id, name FROM seats JOIN players ON id = player_id WHERE game_id = ? ORDER BY seat"
        seats = dict(self.db.conn.execute(sql, [staged_id]).fetchall())
        names = local_names(list(seats.values()))
        for name in names:
            if name not in self.player_ids:
                self.player_ids[name] = player_named(store, name).id
        return {staged: self.player_ids[name] for staged, name in zip(seats, names, strict=True)}


def _has_all(mine: Copy, record: Record, turns: Version, past: Past) -> bool:
    """Whether a stored game equals the file's copy, and has all its edits."""
    is_equal = (mine.turns.now, mine.names, mine.note) == (turns.now, record.game.state.names, record.note)
    has_edits = not turns.unknown_to(mine.turns) and mine.past.combined_with(past) == mine.past
    return is_equal and str(mine.date) == str(record.date) and has_edits


def _stamp(store: Store, uid: str) -> int:
    """A hash of a stored game, which changes whenever the game does."""
    return hash(repr(store.rows("SELECT id, revision, note, date FROM games WHERE uid = ?", [uid])))
