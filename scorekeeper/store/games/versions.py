"""The versions of a game's turns, note and date. That of its turns comes from the log, so a tap records nothing."""

import hashlib
import json
import re
from datetime import datetime, time
from functools import lru_cache

from scorekeeper.core.game import AnyGame
from scorekeeper.core.versions import Marks, Version, digest
from scorekeeper.notation.writer import note_lines
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.codec import encode
from scorekeeper.store.games.naming import stored_rules

GAME = "game"
JOINER = re.compile(r"(?<= join )\d+")
"""A latecomer's row id in the log's text."""


def game_thing(uid: str) -> str:
    """The name under which a game's `Past` is recorded."""
    return f"{GAME}.{uid}"


def game_aspects(note: str, date: datetime | None) -> dict[str, Marks]:
    """The marks of a note and a date. A further line, or a time for a bare day, only adds to them."""
    when = [] if date is None else [str(date.date())] if date.time() == time() else [str(date.date()), date.isoformat()]
    return {"note": tuple(map(digest, note_lines(note))), "date": tuple(map(digest, when))}


def turn_marks(game: AnyGame) -> Marks:
    """The marks of a game's turns: its set-up, then each entry as the log writes it, but naming no player."""
    set_up = _set_up(game.rules.name, json.dumps(dict(game.rules.settings)), len(game.starters))
    return (set_up, *_entries(encode(game.entries, lambda name: 0)))


def checksum(turns: Marks) -> str:
    """A digest of a game's entries. If someone edits the game in a backup, it changes, and the edits are ignored."""
    return hashlib.sha256("; ".join(turns[1:]).encode()).hexdigest()[:8]


def load_turns(store: Store, game_id: int) -> Version:
    """Loads the version of a stored game's turns: the edits that the last import saved, and the log's since then."""
    (row,) = store.rows("SELECT ruleset, options, starters, earlier FROM games WHERE id = ?", [game_id])
    try:
        saved_at, steps = json.loads(row["earlier"] or "[0, []]")
    except (ValueError, TypeError):
        saved_at, steps = 0, []  # a damaged list must not stop the game from being exported
    version = Version.from_steps((_set_up(row["ruleset"], row["options"], row["starters"]),), () if saved_at else steps)
    marks, edits = list(version.now), version.edits
    sql = "SELECT revision, at + 1 AS at, removed, entries FROM log WHERE game_id = ? ORDER BY revision"
    for change in store.rows(sql, [game_id]):
        before = tuple(marks) if change["at"] < len(marks) else None
        marks[change["at"] : change["at"] + change["removed"]] = _entries(change["entries"])
        if change["revision"] == saved_at:
            edits = Version.from_steps(tuple(marks), steps).edits
        elif before:
            edits = Version(before, edits).changed_to(tuple(marks)).edits
    return Version(tuple(marks), edits)


def save_turns(store: Store, game_id: int, version: Version) -> None:
    """Saves the edits of a game's turns. `version.now` must be its present marks, and a transaction must be open."""
    sql = "UPDATE games SET earlier = '[' || revision || ',' || ? || ']' WHERE id = ?"
    store.db.execute(sql, [json.dumps(version.steps(), separators=(",", ":")), game_id])


def _entries(text: str) -> list[str]:
    return (JOINER.sub("0", text) if " join " in text else text).split("; ") if text else []


@lru_cache(maxsize=256)
def _set_up(ruleset: str, options: str, starters: int) -> str:
    rules = stored_rules(ruleset, options)
    # Default options are left out, so that adding an option changes no mark.
    return digest([ruleset, rules.changed_settings if rules else options, starters])
