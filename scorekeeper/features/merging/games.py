"""Merging a file's games into the history, without doubling or losing any.

A game without an id gets one from its rules, names, turns, date and note. Copies with one id are compared by seat, and
the later replaces the other; one that lists no earlier versions is later only if it plays on. Copies that differ in
rules, title or number of starters are both kept. The user's choice of a copy counts as the later version, so it is
asked once. Of two dates, the one that was changed more often wins.
"""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from scorekeeper.core.entries import Join
from scorekeeper.core.game import AnyGame, Record
from scorekeeper.core.log import Change, Kind
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.features.merging.players import People
from scorekeeper.features.merging.staging import StagingStore
from scorekeeper.features.merging.totals_only import fills_in, replace_totals, sums_up
from scorekeeper.features.merging.versions import (
    Lineage,
    begins,
    load_lineage,
    merged_note,
    save_lineage,
    shared_start,
    version_of,
)
from scorekeeper.notation.headers import LONGEST_ID
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.codec import encode
from scorekeeper.store.games.stored import (
    StoredGame,
    append_change,
    date_changes,
    find_game,
    load_game,
    set_date,
    set_note,
)

MOST_COPIES = 100
"""How often one game's id may appear in a file. It is limited because each copy is compared with all the others."""
# A copy kept beside a game has that game's id, a tilde, and a digest of the copy.
DIGEST_LENGTH = 12
_BESIDE = re.compile(rf"(.+)~[0-9a-f]{{{DIGEST_LENGTH}}}")
EarlierSteps = Mapping[tuple[str, str], list[Any]]
"""The earlier versions of a backup's games, as `Lineage.steps`, by each game's id and `Lineage.mark`."""


class Fate(StrEnum):
    """What became of a file's game: it was new, replaced a stored copy, was kept beside one, or was here already."""

    ADDED = "added"
    CONTINUED = "continued"
    KEPT_BESIDE = "kept-beside"
    ALREADY_THERE = "already-there"


class CopyToKeep(StrEnum):
    """Which copy of a game to keep: this device's, the file's, or both."""

    MINE = "mine"
    THEIRS = "theirs"
    BOTH = "both"


FATES = {CopyToKeep.MINE: Fate.ALREADY_THERE, CopyToKeep.THEIRS: Fate.CONTINUED, CopyToKeep.BOTH: Fate.KEPT_BESIDE}


@dataclass(frozen=True, slots=True)
class LocalScores:
    """This device's scores for a game that was changed both here and in the file."""

    names: tuple[str, ...]
    totals: tuple[int, ...]
    named_winners: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class GameOutcome:
    """What merging did with one of the file's games."""

    uid: str
    """The id under which the history holds the game."""
    fate: Fate
    conflict: LocalScores | None = None


class _Taken(NamedTuple):
    """One of the file's games, waiting to be written."""

    uid: str
    staged_id: int | None
    adds_nothing: bool
    stamp: int
    """A hash of the stored game with the same id, to detect whether that game changes before the import is written."""


class _Copy(NamedTuple):
    """The file's copy of a game, with its earlier versions."""

    record: Record
    lineage: Lineage


class _Match(NamedTuple):
    """A stored game that can be compared with the file's copy, and which of the two is the later."""

    stored: StoredGame
    lineage: Lineage
    later: CopyToKeep


class GameMerger:
    """Merges a file's games into the history: call `take` for each game, then `write`.

    Only writing locks the history.
    """

    def __init__(
        self, store: Store, earlier: EarlierSteps | None, *, on_disk: bool = False, waits: bool = False
    ) -> None:
        """Prepares to merge into `store`.

        `earlier` is None for a text that lists no earlier versions: typed games, or a backup of the first format. With
        `waits`, even games that add nothing are set aside, since they may be deleted here before `write`.
        """
        self._store, self._stage, self._earlier, self._waits = store, StagingStore(on_disk=on_disk), earlier, waits
        self._taken: list[_Taken] = []
        self._outdated: set[str] = set()
        self._identical: Counter[str] = Counter()
        self._copies: Counter[str] = Counter()
        self._added: set[int] = set()
        self._people = People({})
        self.extended_notes: set[int] = set()

    def close(self) -> None:
        self._stage.close()

    def take(self, record: Record) -> str:
        """Queues one of the file's games for `write`, unless it is all stored already. Returns the game's id."""
        uid = record.id or self._derived_id(record)
        self._copies[uid] += 1
        if self._copies[uid] > MOST_COPIES:
            raise Refusal("too-many-copies", id=quoted(uid), most=MOST_COPIES)
        lineage = Lineage(version_of(record.game.entries))
        if self._earlier:
            lineage = Lineage.from_steps(lineage.now, self._earlier.get((uid, lineage.mark), []))
        with self._store.reading():
            adds_nothing, stamp = self._adds_nothing(uid, _Copy(record, lineage)), self._stamp(uid)
        staged_id = None if adds_nothing and not self._waits else self._stage.add(record, lineage)
        self._taken.append(_Taken(uid, staged_id, adds_nothing, stamp))
        return uid

    def begin(self) -> None:
        """Starts a new attempt at writing. Call it first in each transaction; all but the last must be rolled back."""
        self._added.clear()
        self.extended_notes.clear()
        if self._waits:
            self._outdated = {one.uid for one in self._taken if self._stamp(one.uid) != one.stamp}

    def write(self, places: slice, people: People, choices: Mapping[int, CopyToKeep]) -> list[GameOutcome]:
        """Stores the games in this slice of the file.

        `choices` goes by a game's index in the file. Needs an open transaction.
        """
        self._people = people
        self._stage.player_ids.clear()
        outcomes = []
        for place, (uid, staged_id, adds_nothing, _) in enumerate(self._taken[places], places.start):
            choice = choices.get(place, CopyToKeep.BOTH)
            if choice is CopyToKeep.THEIRS and uid in self._outdated:
                choice = CopyToKeep.BOTH  # the user gave up the game as it was then, not as it is now
            if staged_id is None or (adds_nothing and uid not in self._outdated):
                outcomes.append(GameOutcome(uid, Fate.ALREADY_THERE))
            else:
                outcomes.append(self._write(uid, staged_id, choice))
        return outcomes

    def _stamp(self, uid: str) -> int:
        """A hash of the stored game with this id, which changes whenever the game does."""
        rows = self._store.rows("SELECT id, revision, note, earlier FROM games WHERE uid = ?", [uid])
        return hash(repr(rows))

    def _adds_nothing(self, uid: str, copy: _Copy) -> bool:
        """Whether the history already holds all that this copy has.

        It needs no lock: more play can't make an old copy new.
        """
        game_id = find_game(self._store, uid)
        match = None if game_id is None else self._match(game_id, copy)
        if match is None or match.later is not CopyToKeep.MINE:
            return False
        mine = match.stored.record
        return merged_note(mine, copy.record.note) == mine.note and not _adds_earlier_versions(copy, match)

    def _write(self, uid: str, staged_id: int, choice: CopyToKeep) -> GameOutcome:
        if (game_id := find_game(self._store, uid)) is None:
            return self._merge_with_original(uid, staged_id) or self._add(uid, staged_id, Fate.ADDED)
        prefix, copy = _id_prefix(uid), self._staged(staged_id)
        if fills_in(self._store, game_id, copy.record.game):
            replace_totals(self._store, game_id, self._stage, staged_id, self._people)
            return GameOutcome(uid, Fate.CONTINUED)
        if sums_up(self._store, game_id, copy.record.game):
            self._merge_note(load_game(self._store, game_id), copy.record.note)
            return GameOutcome(uid, Fate.ALREADY_THERE)
        for candidate in dict.fromkeys([game_id, *self._kept_beside(prefix)]):
            if merged := self._merge(candidate, copy):
                return merged
        conflict = None
        if (match := self._match(game_id, copy)) and (theirs := self._with_their_entries(match, copy)):
            state = match.stored.record.game.state
            conflict = LocalScores(state.names, state.shown_totals, state.named_winners)
            if choice is not CopyToKeep.BOTH:
                if choice is CopyToKeep.THEIRS:
                    self._replace(match, theirs, copy.record)
                kept, dropped = (match, copy) if choice is CopyToKeep.MINE else (copy, match)
                save_lineage(self._store, game_id, kept.lineage.chosen_over(dropped.lineage))
                self._merge_note(match.stored, copy.record.note)
                return GameOutcome(uid, FATES[choice], conflict)
        digest = _digest(_content(copy.record.game))
        while find_game(self._store, beside := f"{prefix}~{digest[:DIGEST_LENGTH]}") is not None:
            digest = _digest(digest)  # the id belongs to a copy that no longer replays
        return self._add(beside, staged_id, Fate.KEPT_BESIDE, conflict)

    def _staged(self, staged_id: int) -> _Copy:
        return _Copy(self._stage.record(staged_id), load_lineage(self._stage, staged_id))

    def _derived_id(self, record: Record) -> str:
        # The UTC offset is left out, or a date typed without one would give a different id in each time zone.
        date = record.date.replace(tzinfo=None).isoformat() if record.date else None
        content = _digest(
            [_content(record.game), [fold(name) for name in record.game.state.names], date, fold(record.note)]
        )
        self._identical[content] += 1
        return _digest([content, self._identical[content]])[:32]

    def _kept_beside(self, prefix: str) -> list[int]:
        # Every id that starts with `prefix~`, as a range so that the index is used. \x7f is the character after ~.
        sql = "SELECT id, uid FROM games WHERE uid > ? AND uid < ? ORDER BY id"
        rows = self._store.rows(sql, [f"{prefix}~", f"{prefix}\x7f"])
        return [row["id"] for row in rows if _BESIDE.fullmatch(row["uid"])]

    def _merge_with_original(self, uid: str, staged_id: int) -> GameOutcome | None:
        """Merges a duplicate, made when another device kept both sides of a conflict, back into our original game.

        Returns None if `uid` is not the id of such a duplicate.
        """
        beside = _BESIDE.fullmatch(uid)
        original = find_game(self._store, beside[1]) if beside else None
        # If the original came in this same file, the sender kept both, and so do we.
        if original is None or original in self._added:
            return None
        return self._merge(original, self._staged(staged_id))

    def _add(self, uid: str, staged_id: int, fate: Fate, conflict: LocalScores | None = None) -> GameOutcome:
        self._added.add(self._stage.copy_to(self._store, staged_id, uid, self._people))
        return GameOutcome(uid, fate, conflict)

    def _match(self, game_id: int, copy: _Copy) -> _Match | None:
        try:
            stored, lineage = load_game(self._store, game_id), load_lineage(self._store, game_id)
        except Refusal as refusal:
            if refusal.code.startswith("storage-"):
                raise
            return None  # the stored game no longer replays
        mine, theirs = stored.record.game, copy.record.game
        if (mine.rules, len(mine.starters)) != (theirs.rules, len(theirs.starters)):
            return None
        return _Match(stored, lineage, self._later(lineage, copy.lineage))

    def _later(self, mine: Lineage, theirs: Lineage) -> CopyToKeep:
        if mine.now == theirs.now:
            return CopyToKeep.MINE
        if self._earlier is None:
            if mine.ever_began_with(theirs.now):
                return CopyToKeep.MINE
            return CopyToKeep.THEIRS if begins(theirs.now, mine.now) else CopyToKeep.BOTH
        if mine.is_older_than(theirs):
            return CopyToKeep.THEIRS
        return CopyToKeep.MINE if theirs.is_older_than(mine) else CopyToKeep.BOTH

    def _merge(self, game_id: int, copy: _Copy) -> GameOutcome | None:
        """Keeps the later of the stored game and the file's copy.

        Returns None, and changes nothing, if neither is later.
        """
        match = self._match(game_id, copy)
        if match is None or match.later is CopyToKeep.BOTH:
            return None
        if match.later is CopyToKeep.THEIRS:
            if (theirs := self._with_their_entries(match, copy)) is None:
                return None
            self._replace(match, theirs, copy.record)
            if copy.lineage.earlier:
                save_lineage(
                    self._store, game_id, copy.lineage.with_versions_of(match.lineage.without_detours(copy.lineage))
                )
        elif _adds_earlier_versions(copy, match):
            save_lineage(self._store, game_id, match.lineage.with_versions_of(copy.lineage))
        self._merge_note(match.stored, copy.record.note)
        assert match.stored.record.id is not None
        return GameOutcome(match.stored.record.id, FATES[match.later])

    def _merge_note(self, stored: StoredGame, theirs: str) -> None:
        if (note := merged_note(stored.record, theirs)) != stored.record.note:
            set_note(self._store, stored.id, note)
            self.extended_notes.add(stored.id)

    def _with_their_entries(self, match: _Match, copy: _Copy) -> AnyGame | None:
        """The stored game updated to the moves of the file's copy, or None if the rules refuse them.

        Players who joined before the two copies diverge keep the names that they have on this device.
        """
        shared = shared_start(match.lineage.now, copy.lineage.now)
        game = match.stored.record.game
        if shared < len(game.entries):
            game = game.before(shared)
        seated = game.state.names
        names = [*seated, *self._people.local_names(copy.record.game.state.names)[len(seated) :]]
        rest = copy.record.game.entries[shared:]
        try:
            return game.play(*(Join(one.seat, names[one.seat]) if isinstance(one, Join) else one for one in rest))
        except Refusal:
            return None  # a latecomer's name is taken here

    def _replace(self, match: _Match, game: AnyGame, copy: Record) -> None:
        stored, at = match.stored, shared_start(match.lineage.now, version_of(game.entries))
        change = Change(Kind.IMPORT, at, len(stored.log.entries) - at, game.entries[at:])
        append_change(self._store, stored.id, stored.log.revision + 1, change, game)
        if copy.date and not date_changes(self._store, stored.id):
            set_date(self._store, stored.id, copy.date, changes=0)


def _adds_earlier_versions(copy: _Copy, match: _Match) -> bool:
    """Whether the copy is the same game but knows more earlier versions, which a third phone may still hold."""
    return copy.lineage.now == match.lineage.now and bool(copy.lineage.unknown_to(match.lineage))


def _id_prefix(uid: str) -> str:
    """The prefix shared by the ids of all duplicates of this game that were kept after merge conflicts."""
    if beside := _BESIDE.fullmatch(uid):
        return beside[1]
    room = LONGEST_ID - DIGEST_LENGTH - 1
    return uid if len(uid) <= room else uid[: room - DIGEST_LENGTH] + _digest(uid)[:DIGEST_LENGTH]


def _content(game: AnyGame) -> list[object]:
    """The game's rules and entries without its players' names, from which an id is derived.

    Default options are left out, so that adding an option changes no id.
    """
    return [game.rules.name, game.rules.changed_settings, len(game.starters), encode(game.entries, lambda name: 0)]


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
