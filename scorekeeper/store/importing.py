"""Adding games from outside to the history. Importing never doubles a game and never loses one."""

import hashlib
import json
import re
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from scorekeeper.core.entries import Entries, Join
from scorekeeper.core.game import AnyGame, Record
from scorekeeper.core.log import Change, Kind
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.headers import LONGEST_ID
from scorekeeper.notation.refusals import quoted
from scorekeeper.store.codec import encode
from scorekeeper.store.database import Store
from scorekeeper.store.games import StoredGame, append_change, find_game, load_changes, load_game, set_note
from scorekeeper.store.staging import Stage

MOST_COPIES = 100
"""Of one id in one file. Each is compared with all the others."""
# A copy kept beside a game has that game's id, a tilde, and a digest of the copy.
DIGEST_LENGTH = 12
_BESIDE = re.compile(rf"(.+)~[0-9a-f]{{{DIGEST_LENGTH}}}")


class Fate(StrEnum):
    ADDED = "added"
    CONTINUED = "continued"
    KEPT_BESIDE = "kept-beside"
    ALREADY_THERE = "already-there"


@dataclass(frozen=True, slots=True)
class Imported:
    uid: str
    """The id under which the history holds the game."""
    fate: Fate


class _Waiting(NamedTuple):
    uid: str
    staged_id: int


class _Match(NamedTuple):
    stored: StoredGame
    continued: AnyGame | None


class Importer:
    """The slow part, `take`, neither changes nor locks the history, so play goes on until the one `write`."""

    def __init__(self, store: Store, *, on_disk: bool = False) -> None:
        self._store, self._stage = store, Stage(on_disk=on_disk)
        self._taken: list[Imported | _Waiting] = []
        self._twins: Counter[str] = Counter()
        self._copies: Counter[str] = Counter()
        self._added: set[int] = set()

    def close(self) -> None:
        self._stage.close()

    def take(self, record: Record) -> None:
        uid = record.id or self._derived_id(record)
        self._copies[uid] += 1
        if self._copies[uid] > MOST_COPIES:
            raise Refusal("too-many-copies", id=quoted(uid), most=MOST_COPIES)
        if self._adds_nothing(uid, record):
            self._taken.append(Imported(uid, Fate.ALREADY_THERE))
        else:
            self._taken.append(_Waiting(uid, self._stage.add(record)))

    def write(self) -> list[Imported]:
        """What became of each game. Part of the caller's transaction."""
        return [self._write(*one) if isinstance(one, _Waiting) else one for one in self._taken]

    def _adds_nothing(self, uid: str, record: Record) -> bool:
        """This stays true whatever is played meanwhile, since a log only grows."""
        with self._store.reading():
            game_id = find_game(self._store, uid)
            match = None if game_id is None else self._match(game_id, record)
        return bool(match and not match.continued and (match.stored.record.note or not record.note))

    def _write(self, uid: str, staged_id: int) -> Imported:
        if (game_id := find_game(self._store, uid)) is None:
            return self._merge_with_original(uid, staged_id) or self._add(uid, staged_id, Fate.ADDED)
        stem, record = _stem(uid), self._stage.record(staged_id)
        for candidate in dict.fromkeys([game_id, *self._kept_beside(stem)]):
            if merged := self._merge(candidate, record):
                return merged
        digest = _digest(_play(record.game))
        while find_game(self._store, beside := f"{stem}~{digest[:DIGEST_LENGTH]}") is not None:
            digest = _digest(digest)  # that copy no longer replays
        return self._add(beside, staged_id, Fate.KEPT_BESIDE)

    def _derived_id(self, record: Record) -> str:
        # The clock time alone, since a date without an offset reads differently in each time zone.
        date = record.date.replace(tzinfo=None).isoformat() if record.date else None
        content = _digest(
            [_play(record.game), [fold(name) for name in record.game.state.names], date, fold(record.note)]
        )
        self._twins[content] += 1
        return _digest([content, self._twins[content]])[:32]

    def _kept_beside(self, stem: str) -> list[int]:
        # A range, so that the index serves it: DEL follows the tilde.
        sql = "SELECT id, uid FROM games WHERE uid > ? AND uid < ? ORDER BY id"
        rows = self._store.rows(sql, [f"{stem}~", f"{stem}\x7f"])
        return [row["id"] for row in rows if _BESIDE.fullmatch(row["uid"])]

    def _merge_with_original(self, uid: str, staged_id: int) -> Imported | None:
        """Another device may have kept our own game beside its version, and now sends it back."""
        beside = _BESIDE.fullmatch(uid)
        original = find_game(self._store, beside[1]) if beside else None
        # Two games that arrive together are two games, so a backup restores as it was.
        if original is None or original in self._added:
            return None
        return self._merge(original, self._stage.record(staged_id))

    def _add(self, uid: str, staged_id: int, fate: Fate) -> Imported:
        self._added.add(self._stage.copy_to(self._store, staged_id, uid))
        return Imported(uid, fate)

    def _match(self, game_id: int, copy: Record) -> _Match | None:
        """None if the copy disagrees with this stored game."""
        entries = copy.game.entries
        try:
            known, current = _compare(load_changes(self._store, game_id), entries)
            if not known and entries[: len(current)] != current:
                return None
            stored = load_game(self._store, game_id)
            game = stored.record.game
            if (game.rules, len(game.starters)) != (copy.game.rules, len(copy.game.starters)):
                return None
            return _Match(stored, None if known else _continued(game, entries[len(current) :]))
        except Refusal as refusal:
            if refusal.code.startswith("storage-"):
                raise
            # The stored game no longer replays, or a latecomer's name is taken here.
            return None

    def _merge(self, game_id: int, copy: Record) -> Imported | None:
        if (match := self._match(game_id, copy)) is None:
            return None
        stored, continued = match
        if copy.note and (continued or not stored.record.note):
            set_note(self._store, game_id, copy.note)
        if continued:
            self._append(stored, continued, copy)
        assert stored.record.id is not None
        return Imported(stored.record.id, Fate.CONTINUED if continued else Fate.ALREADY_THERE)

    def _append(self, stored: StoredGame, game: AnyGame, copy: Record) -> None:
        at = len(stored.log.entries)
        append_change(
            self._store, stored.id, stored.log.revision + 1, Change(Kind.IMPORT, at, 0, game.entries[at:]), game
        )
        if copy.date:
            values = [copy.date.isoformat(), copy.date.timestamp(), stored.id]
            self._store.db.execute("UPDATE games SET date = ?, began = ? WHERE id = ?", values)


def _compare(changes: list[Change], copy: Entries) -> tuple[bool, Entries]:
    """Whether the stored game ever began with the copy's entries, and its entries now."""
    entries: Entries = ()
    known = False
    for change in changes:
        # A change that only appends hides no earlier state.
        if change.at < len(entries):
            known = known or entries[: len(copy)] == copy
        entries = change.applied(entries)
    return known or entries[: len(copy)] == copy, entries


def _continued(game: AnyGame, entries: Entries) -> AnyGame:
    """Someone who joins again keeps the name that they have here."""
    names = game.state.names
    return game.play(
        *(
            Join(one.seat, names[one.seat]) if isinstance(one, Join) and one.seat < len(names) else one
            for one in entries
        )
    )


def _stem(uid: str) -> str:
    """What the ids of a game's copies begin with."""
    if beside := _BESIDE.fullmatch(uid):
        return beside[1]
    room = LONGEST_ID - DIGEST_LENGTH - 1
    return uid if len(uid) <= room else uid[: room - DIGEST_LENGTH] + _digest(uid)[:DIGEST_LENGTH]


def _play(game: AnyGame) -> list[object]:
    """The game by seat. Ids derive from this for good, so an option added in a later version must not show in it."""
    rules = game.rules
    changed = {
        one.name: rules.options[one.name] for one in rules.known_options if rules.options[one.name] != one.default
    }
    return [rules.name, changed, len(game.starters), encode(game.entries, lambda name: 0)]


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
