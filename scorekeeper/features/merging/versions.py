"""Comparing two copies of a game: which is the later, and how their notes are joined.

Clocks can be wrong, so each copy lists its earlier versions instead of a time.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from scorekeeper.core.entries import Entries
from scorekeeper.core.game import Record
from scorekeeper.notation.writer import write_game
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.codec import encode
from scorekeeper.store.games.stored import load_changes

Version = tuple[str, ...]
"""One state of a game: all its moves as they are written in the game's log, without players' names."""
MOST_ENTRIES = 10_000_000
"""The most entries that one game's earlier versions may have in all, since a small file could expand to fill memory."""


@dataclass(frozen=True, slots=True)
class Lineage:
    """A game's edit history: its current moves and earlier versions, used to tell which of two copies is newer."""

    now: Version
    earlier: tuple[Version, ...] = ()
    """The game as it was just before each undo or correction. Every other past state is the start of one of these."""

    @property
    def mark(self) -> str:
        """A short hash of the game's current moves. It reveals a game edited by hand in a backup, whose `steps` no
        longer fit.

        If someone edits the game in a backup, it no longer fits the saved steps.
        """
        return hashlib.sha256("; ".join(self.now).encode()).hexdigest()[:8]

    def steps(self) -> list[tuple[int, int, str]]:
        """The earlier versions as edits going back from now: (position, how many to remove, entries to insert)."""
        steps, later = [], self.now
        for version in reversed(self.earlier):
            head = shared_start(later, version)
            tail = shared_start(later[head:][::-1], version[head:][::-1])
            steps.append((head, len(later) - head - tail, "; ".join(version[head : len(version) - tail])))
            later = version
        return steps

    @staticmethod
    def from_steps(now: Version, steps: Iterable[Any]) -> "Lineage":
        """Rebuilds a lineage from the present entries and the edits that `steps` gave. Invalid edits are ignored."""
        versions, size = [now], 0
        try:
            for at, removed, entries in steps:
                later = versions[-1]
                versions.append((*later[:at], *filter(None, entries.split("; ")), *later[at + removed :]))
                if (size := size + len(versions[-1]) + 1) > MOST_ENTRIES:
                    return Lineage(now)
        except (ValueError, TypeError, AttributeError):
            return Lineage(now)
        return Lineage(now, tuple(versions[:0:-1]))

    def unknown_to(self, other: "Lineage") -> list[Version]:
        """This copy's earlier versions that the other lacks. Repeats count, since a game can return to a version."""
        return list((Counter(self.earlier) - Counter(other.earlier)).elements())

    def ever_began_with(self, version: Version) -> bool:
        return any(begins(one, version) for one in (self.now, *self.earlier))

    def is_older_than(self, other: "Lineage") -> bool:
        """Whether the other copy is a later version of this one. It is false both ways round if both have changed."""
        behind, ahead = self._is_behind(other), other._is_behind(self)
        if not behind and not ahead:
            behind, ahead = self.without_detours(other)._is_behind(other), other.without_detours(self)._is_behind(self)
        return behind and not ahead

    def without_detours(self, other: "Lineage") -> "Lineage":
        """This lineage without its latest changes, if they were all taken back (Undo, then Redo) and the other never
        had them.
        """
        kept, seen_there = len(self.earlier), {other.now, *other.earlier}
        for at, version in reversed(list(enumerate(self.earlier))):
            if version == self.now:
                kept = at
            elif version in seen_there and not begins(self.now, version):
                break
        return Lineage(self.now, self.earlier[:kept])

    def _is_behind(self, other: "Lineage") -> bool:
        """Whether the other copy continued from this one's current state, other than by a move that was undone here."""
        if self.now in (left := other.unknown_to(self)):
            return True
        size = len(self.now)
        onward = {one[size : size + 1] for one in (*left, other.now) if begins(one, self.now)}
        taken_back = {one[size : size + 1] for one in self.unknown_to(other) if begins(one, self.now)} - {()}
        return bool(onward) and not onward & taken_back

    def with_versions_of(self, other: "Lineage") -> "Lineage":
        """This lineage, with the other copy's earlier versions added to its own."""
        return Lineage(self.now, (*self.earlier, *other.unknown_to(self)))

    def chosen_over(self, other: "Lineage") -> "Lineage":
        """The edit history after the user keeps this copy in a conflict: the other copy becomes one of its earlier
        versions.
        """
        return Lineage(self.now, (*self.with_versions_of(other).earlier, other.now))


def version_of(entries: Entries) -> Version:
    return tuple(encode(entries, lambda name: 0).split("; ")) if entries else ()


def begins(version: Version, start: Version) -> bool:
    return version[: len(start)] == start


def shared_start(one: Version, other: Version) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (mine, theirs) in pairs if mine != theirs), min(len(one), len(other)))


def load_lineage(store: Store, game_id: int) -> Lineage:
    """Loads a stored game's edit history: versions saved by the last import, and those from undos and corrections
    since.
    """
    (row,) = store.rows("SELECT earlier FROM games WHERE id = ?", [game_id])
    try:
        known_at, steps = json.loads(row["earlier"] or "[0, []]")
    except (ValueError, TypeError):
        known_at, steps = 0, []  # a damaged list must not stop the game from being exported
    now: Version = ()
    earlier = list(Lineage.from_steps(now, steps).earlier) if known_at == 0 else []
    for revision, change in enumerate(load_changes(store, game_id), 1):
        if change.at < len(now):
            earlier.append(now)
        now = now[: change.at] + version_of(change.entries) + now[change.at + change.removed :]
        if revision == known_at:
            earlier = list(Lineage.from_steps(now, steps).earlier)
    return Lineage(now, tuple(earlier))


def save_lineage(store: Store, game_id: int, lineage: Lineage) -> None:
    """Saves a game's earlier versions. `lineage.now` must be its present entries, and a transaction must be open."""
    (row,) = store.rows("SELECT revision FROM games WHERE id = ?", [game_id])
    earlier = json.dumps([row["revision"], lineage.steps()], separators=(",", ":"))
    store.db.execute("UPDATE games SET earlier = ? WHERE id = ?", [earlier, game_id])


def merged_note(mine: Record, theirs: str) -> str:
    """The notes of two copies of a game as one. No line is dropped, since nothing tells which was written later."""
    if theirs in ("", mine.note):
        return mine.note
    my_lines, their_lines = _lines(mine), _lines(replace(mine, note=theirs))
    if their_lines.keys() <= my_lines.keys():
        return mine.note
    if my_lines.keys() <= their_lines.keys():
        return theirs
    return "\n".join([mine.note, *(line for line in their_lines if line not in my_lines)])


def _lines(record: Record) -> dict[str, None]:
    """The note's lines in order, trimmed and wrapped as in a backup, so that a note equals its own exported copy."""
    lines = write_game(record).split("\n")
    return dict.fromkeys(line.removeprefix("note: ") for line in lines if line.startswith("note: "))
