"""Adds, loads, changes and deletes one stored game."""

import json
import time
import uuid
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import partial
from typing import Any

from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import TABLE
from scorekeeper.core.game import AnyGame, Game, Record
from scorekeeper.core.log import Change, Kind, Log
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.registry import find_ruleset
from scorekeeper.family.input.pad import pad_for
from scorekeeper.family.input.position import Position
from scorekeeper.notation.limits import MOST_STORED_ENTRIES
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.codec import decode, encode
from scorekeeper.store.games.summaries import write_summary
from scorekeeper.store.games.versions import game_aspects, game_thing
from scorekeeper.store.pasts import DELETED, Past, load_past, save_past, take_past
from scorekeeper.store.people.players import player_name, player_named
from scorekeeper.store.settings import remember, setting

UNDATED = -1e12  # before the year 1
CLOCK_SLACK_SECONDS = 60
"""How far in the future a game's time of last play may lie. A later one came from a wrong clock, and is ignored."""
ORDER = "began, sequence, uid"
"""The SQL columns that put games in order, oldest first, alike on all phones that hold them."""
NEWEST_FIRST = "began DESC, sequence DESC, uid DESC"
ORDER_OF_GAME = f"(SELECT {ORDER} FROM games WHERE id = ?)"
TABLES = {"games": "id", "seats": "game_id", "log": "game_id", "drafts": "game_id", "dice": "game_id"}


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: int
    record: Record
    log: Log
    draft: Draft | None
    every_throw: bool
    guests_drafts: dict[int, Draft]


@dataclass(frozen=True, slots=True)
class Deleted:
    """A deleted game's id and database rows, from which it can be restored."""

    id: int
    rows: dict[str, list[dict[str, Any]]]
    past: Past


def add_game(store: Store, record: Record) -> int:
    """Stores the game with whatever entries it has, and returns its row id."""
    game = record.game
    columns: dict[str, Any] = {
        "uid": record.id or uuid.uuid4().hex,
        "ruleset": game.rules.name,
        "options": json.dumps(dict(game.rules.settings), separators=(",", ":")),
        "starters": len(game.starters),
        **_date_columns(record.date),
        "note": record.note,
        "folded_note": fold(record.note),
    }
    with store.writing() as db:
        columns["sequence"] = next_sequence(store, columns["began"])
        sql = f"INSERT INTO games ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        game_id = db.execute(sql, list(columns.values())).lastrowid or 0
        for name in game.starters:
            player_named(store, name)  # so that new players get their colours in seat order
        if game.entries:
            append_change(store, game_id, 1, Change(Kind.IMPORT, 0, 0, game.entries), game)
        else:
            write_summary(store, game_id, game)
    return game_id


def next_sequence(store: Store, began: float) -> int:
    """Returns the `sequence` that puts a new game after those that began at the same time."""
    sql = "SELECT coalesce(max(sequence) + 1, 0) FROM games WHERE began = ?"
    return int(store.db.conn.execute(sql, [began]).fetchone()[0])


def load_sequences(store: Store) -> dict[str, int]:
    """Returns each game's `sequence` by its id, except those of 0."""
    return dict(store.db.conn.execute("SELECT uid, sequence FROM games WHERE sequence").fetchall())


def set_sequence(store: Store, uid: str, sequence: int) -> None:
    """Moves a game among those that began at the same time. Call it inside a write transaction."""
    store.db.conn.execute("UPDATE games SET sequence = ? WHERE uid = ? AND sequence != ?", [sequence, uid, sequence])


def append_change(store: Store, game_id: int, revision: int, change: Change, game: AnyGame) -> None:
    """Appends a change to a game's log as this revision, and updates its summary. `game` includes the change."""
    with store.writing() as db:
        check_revision(store, game_id, revision - 1)
        if len(game.entries) > MOST_STORED_ENTRIES and len(change.entries) > change.removed:
            raise Refusal("game-full", most=MOST_STORED_ENTRIES)  # or its backup could not be restored
        text = encode(change.entries, lambda name: player_named(store, name).id)
        row = [game_id, revision, change.kind.value, change.at, change.removed, text]
        db.execute("INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)", row)
        db.execute("UPDATE games SET revision = ? WHERE id = ?", [revision, game_id])
        db.execute("DELETE FROM drafts WHERE game_id = ?", [game_id])
        write_summary(store, game_id, game)


def revision_note_and_date(store: Store, game_id: int) -> tuple[int, str, datetime | None]:
    row = _game_row(store, game_id)
    return row["revision"], row["note"], read_date(row["date"])


def check_revision(store: Store, game_id: int, revision: int) -> None:
    """Raises a refusal if the stored game is no longer at this revision, as when another program has changed it."""
    if _game_row(store, game_id)["revision"] != revision:
        raise Refusal("outdated")


def save_draft(store: Store, game_id: int, draft: Draft | None, guests: Iterable[Draft] = ()) -> None:
    """Saves a game's half-entered turns: `draft` from the owner's phone, and those from the guests' phones.

    The owner's is stored under the seat number `TABLE`. Also marks the game as played just now.
    """
    with store.writing() as db:
        db.execute("DELETE FROM drafts WHERE game_id = ?", [game_id])
        for seat, one in {TABLE: draft, **{guest.seat: guest for guest in guests}}.items():
            if one:
                db.execute("INSERT INTO drafts VALUES (?, ?, ?)", [game_id, seat, json.dumps(asdict(one))])
        now = time.time()
        db.execute("UPDATE games SET played = NULL WHERE NOT finished AND played > ?", [now + CLOCK_SLACK_SECONDS])
        db.execute("UPDATE games SET played = ? WHERE id = ?", [now, game_id])


def is_abandoned(store: Store, game_id: int) -> bool:
    """Returns whether the players seem to have given up this unfinished game.

    They have if a game that was stored after it has been finished since it was last played.
    """
    sql = """
        SELECT 1 FROM games AS this JOIN games AS later ON later.id > this.id AND later.finished
        WHERE this.id = ? AND coalesce(later.played, later.began) BETWEEN coalesce(this.played, this.began, 0) AND ?
        LIMIT 1
    """
    return bool(store.rows(sql, [game_id, time.time() + CLOCK_SLACK_SECONDS]))


def game_count(store: Store) -> int:
    return int(store.rows("SELECT count(*) AS games FROM games")[0]["games"])


def oldest_first(store: Store, game_ids: Iterable[int] | None = None) -> list[int]:
    """Returns the row ids of all the stored games, or of those among `game_ids`, in the order in which they began."""
    chosen = None if game_ids is None else json.dumps(list(game_ids))
    sql = f"SELECT id FROM games WHERE ? IS NULL OR id IN (SELECT value FROM json_each(?)) ORDER BY {ORDER}"
    return store.columns(sql, [chosen, chosen])["id"]


def newest_id(store: Store) -> int:
    """Returns the id of the game that was stored last, or 0."""
    return int(store.rows("SELECT coalesce(max(id), 0) AS id FROM games")[0]["id"])


def latest_of_each_setup(store: Store, after: int) -> list[int]:
    """Returns the id of one game for each set of rules and number of players, among those stored after this id."""
    sql = "SELECT max(id) AS id FROM games WHERE id > ? GROUP BY ruleset, options, starters"
    return [row["id"] for row in store.rows(sql, [after])]


def set_note(store: Store, game_id: int, note: str) -> None:
    _change(store, game_id, {"note": note, "folded_note": fold(note)})


def set_date(store: Store, game_id: int, date: datetime | None) -> None:
    _change(store, game_id, _date_columns(date))


def _change(store: Store, game_id: int, columns: dict[str, Any]) -> None:
    with store.writing() as db:
        row = _game_row(store, game_id)
        before, after = (game_aspects(one["note"], read_date(one["date"])) for one in (row, row | columns))
        settings = ", ".join(f"{name} = ?" for name in columns)
        db.execute(f"UPDATE games SET {settings} WHERE id = ?", [*columns.values(), game_id])
        save_past(store, thing := game_thing(row["uid"]), load_past(store, thing).changed(before, after))


def set_every_throw(store: Store, game_id: int, every_throw: bool) -> None:
    with store.writing() as db:
        db.execute("UPDATE games SET every_throw = ? WHERE id = ?", [every_throw, game_id])


def phones_by_points(store: Store, game_id: int) -> set[int]:
    """Returns which phones in this game enter each turn as a number of points instead of as dice.

    A guest's phone is given by its player's index, and the owner's as `TABLE`.
    """
    return set(setting(store, f"device.by-points.{game_id}", []))


def set_phones_by_points(store: Store, game_id: int, phones: Iterable[int]) -> None:
    remember(store, f"device.by-points.{game_id}", sorted(phones))


def delete_game(store: Store, game_id: int) -> Deleted:
    """Deletes a game, and records its id, so that no backup brings it back unasked."""
    with store.writing():
        deleted = erase_game(store, game_id)
        for row in deleted.rows["games"]:
            save_past(store, game_thing(row["uid"]), deleted.past.as_gone(DELETED))
    return deleted


def erase_game(store: Store, game_id: int) -> Deleted:
    """Removes a game as if it had never been here."""
    rows = {}
    with store.writing() as db:
        for table, key in reversed(TABLES.items()):
            rows[table] = store.rows(f"SELECT * FROM {table} WHERE {key} = ?", [game_id])
            db.execute(f"DELETE FROM {table} WHERE {key} = ?", [game_id])
        past = take_past(store, game_thing(rows["games"][0]["uid"])) if rows["games"] else Past()
    return Deleted(game_id, rows, past)


def record_arrival(store: Store, uid: str, past: Past) -> None:
    """Saves the past of a game just stored. If it had been deleted here, its return is the newer version."""
    here = load_past(store, thing := game_thing(uid))
    if past.edits or here.gone:
        save_past(store, thing, past.combined_with(here.brought_back()))


def undelete_game(store: Store, deleted: Deleted) -> None:
    """Restores a deleted game under its old id.

    Refuses if it is back already, or one of its players was merged since.
    """
    with store.writing() as db:
        if any(find_game(store, row["uid"]) for row in deleted.rows["games"]):
            raise Refusal("already-back")
        if not all(
            store.rows("SELECT 1 FROM players WHERE id = ?", [row["player_id"]]) for row in deleted.rows["seats"]
        ):
            raise Refusal("merged-since")
        for table in TABLES:
            for row in deleted.rows[table]:
                db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", list(row.values()))
        for row in deleted.rows["games"]:
            record_arrival(store, row["uid"], deleted.past)


def find_game(store: Store, uid: str) -> int | None:
    rows = store.rows("SELECT id FROM games WHERE uid = ?", [uid])
    return int(rows[0]["id"]) if rows else None


def load_game(store: Store, game_id: int) -> StoredGame:
    """Loads a stored game by replaying its log. Refuses a game that is gone, or that no longer replays."""
    with store.reading():
        row = _game_row(store, game_id)
        seats = store.rows(
            "SELECT name FROM seats JOIN players ON id = player_id WHERE game_id = ? AND seat < ? ORDER BY seat",
            [game_id, row["starters"]],
        )
        draft_rows = store.rows("SELECT seat, draft FROM drafts WHERE game_id = ?", [game_id])
        changes = load_changes(store, game_id)
    try:
        log = Log.of(changes)
        rules = find_ruleset(row["ruleset"])(json.loads(row["options"]))
        game = Game.start(rules, [seat["name"] for seat in seats]).play(*log.entries)
    except (ValueError, TypeError, AttributeError) as error:
        raise Refusal("no-replay") from error
    if log.revision != row["revision"]:
        raise Refusal("no-replay")  # a row of the log is missing
    drafts = {one["seat"]: draft for one in draft_rows if (draft := _read_draft(one["draft"]))}
    for seat, draft in drafts.items():
        if draft.faces and _is_from_first_release(store, row, seat, [one["seat"] for one in draft_rows]):
            drafts[seat] = pad_for(Position(game, log, draft)).draft_of_first_release
    record = Record(game, row["uid"], read_date(row["date"]), row["note"])
    return StoredGame(game_id, record, log, drafts.pop(TABLE, None), bool(row["every_throw"]), drafts)


def load_changes(store: Store, game_id: int) -> list[Change]:
    rows = store.rows("SELECT * FROM log WHERE game_id = ? ORDER BY revision", [game_id])
    name_of = partial(player_name, store)
    try:
        return [Change(Kind(row["kind"]), row["at"], row["removed"], decode(row["entries"], name_of)) for row in rows]
    except (ValueError, IndexError) as error:
        raise Refusal("no-replay") from error


def read_date(text: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat(text or "")
    except ValueError:
        return None


def _date_columns(date: datetime | None) -> dict[str, object]:
    return {"date": date.isoformat() if date else None, "began": date.timestamp() if date else UNDATED}


def _game_row(store: Store, game_id: int) -> dict[str, Any]:
    rows = store.rows("SELECT * FROM games WHERE id = ?", [game_id])
    if not rows:
        raise Refusal("no-such-game")
    return rows[0]


def _is_from_first_release(store: Store, game_row: dict[str, Any], seat: int, seats: list[int]) -> bool:
    """Returns whether the app's first release saved this seat's half-entered turn, whose dice then need converting.

    Later releases save Undo steps beside the owner's turn, under a lower seat number.
    """
    if min(seats) < TABLE or seat == TABLE:
        return min(seats) >= TABLE
    (second,) = store.rows("SELECT applied_at FROM _sqlite_migrations WHERE name = '002'")
    return (game_row["played"] or 0) < datetime.fromisoformat(second["applied_at"]).timestamp()


def _read_draft(text: str) -> Draft | None:
    try:
        return Draft(**json.loads(text, object_pairs_hook=_with_tuples))
    except (ValueError, TypeError):
        return None  # a damaged draft must not stop the game from opening


def _with_tuples(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in pairs}
