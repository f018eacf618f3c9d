"""Records the ids, edits and deletions of everything that travels, from which merging tells what is newer.

A thing is called `KIND.NAME`: `game.ID`, or `player`, `group`, `season` or `preset.RULESET` with a folded name. A
deleted one that had a name is `KIND#ID`. Each aspect of it, such as a note or a name, has a version of its own.
"""

import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from scorekeeper.core.names import fold
from scorekeeper.core.versions import Edit, Marks, Version, digest
from scorekeeper.store.database.connection import Store

Aspects = Mapping[str, Marks]
"""A thing's present values, by the names of its aspects."""
PRESENCE = "presence"
"""The aspect that says whether a thing is gone. Bringing it back is an edit."""
DELETED, DOUBLED = "deleted", "doubled"
_ID_LENGTH = 12


@dataclass(frozen=True, slots=True)
class Past:
    """The ids, edits and deletion of one thing: all that is recorded of it beside its present values."""

    ids: frozenset[str] = frozenset()
    """Every id that a named thing has on any phone. Two that turn out to be one have the ids of both."""
    edits: Mapping[str, tuple[Edit, ...]] = field(default_factory=dict)
    gone: str = ""
    """Why it is gone, if it is: `DELETED`, or `DOUBLED` for a copy of a game that became equal to another."""
    last: Aspects = field(default_factory=dict)
    """The values that a deleted thing had. They stay on this phone."""

    def version(self, aspect: str, now: Marks) -> Version:
        return Version(now, self.edits.get(aspect, ()))

    @property
    def presence(self) -> Version:
        return self.version(PRESENCE, ("gone",) if self.gone else ())

    def with_versions(self, versions: Mapping[str, Version]) -> "Past":
        edits = {**self.edits, **{aspect: version.edits for aspect, version in versions.items()}}
        return replace(self, edits={aspect: some for aspect, some in edits.items() if some})

    def changed(self, before: Aspects, after: Aspects) -> "Past":
        """The past after the thing's values have changed on this phone."""
        versions = {aspect: self.version(aspect, now) for aspect, now in before.items()}
        return self.with_versions({aspect: one.changed_to(after.get(aspect, ())) for aspect, one in versions.items()})

    def brought_back(self) -> "Past":
        return Past(self.ids, self.edits).with_versions({PRESENCE: self.presence.changed_to(())})

    def combined_with(self, other: "Past") -> "Past":
        """This past, with the other's ids and edits too."""
        versions = {one: self.version(one, ()).with_edits_of(other.version(one, ())) for one in other.edits}
        return replace(self.with_versions(versions), ids=self.ids | other.ids)

    def as_gone(self, gone: str) -> "Past":
        """The past as a deletion travels: only the ids, and how often the thing came back."""
        return Past(self.ids, gone=gone).with_versions({PRESENCE: self.presence})

    def fields(self) -> dict[str, Any]:
        """The past as JSON, without what is empty."""
        edits = {aspect: Version((), some).steps() for aspect, some in sorted(self.edits.items())}
        fields = {"ids": sorted(self.ids), "edits": edits, "gone": self.gone, "last": self.last}
        return {name: value for name, value in fields.items() if value}

    @staticmethod
    def from_fields(fields: Mapping[str, Any]) -> "Past":
        """The past that `fields` stored."""
        last = {aspect: tuple(marks) for aspect, marks in fields.get("last", {}).items()}
        past = Past(frozenset(fields.get("ids", ())), {}, fields.get("gone", ""), last)
        edits = fields.get("edits", {})
        return past.with_versions({aspect: Version.from_steps((), steps) for aspect, steps in edits.items()})


def thing_named(kind: str, name: str) -> str:
    return f"{kind}.{fold(name)}"


def new_ids() -> frozenset[str]:
    return frozenset([secrets.token_hex(_ID_LENGTH // 2)])


def with_id(thing: str, past: Past) -> Past:
    """The past of a group, season or saved sheet, with an id. Until it is renamed, that comes from its name."""
    return past if past.ids else replace(past, ids=frozenset([digest(thing, _ID_LENGTH)]))


def load_past(store: Store, thing: str) -> Past:
    rows = store.rows("SELECT past FROM pasts WHERE thing = ?", [thing])
    return _read(rows[0]["past"]) if rows else Past()


def load_pasts(store: Store, kind: str) -> dict[str, Past]:
    """Returns the recorded past of each thing of a kind, gone or not, the last changed last."""
    rows = store.rows("SELECT thing, past FROM pasts WHERE thing GLOB ? ORDER BY rowid", [f"{kind}[.#]*"])
    return {row["thing"]: _read(row["past"]) for row in rows}


def save_past(store: Store, thing: str, past: Past) -> None:
    """Stores a thing's past, or removes an empty one. Call it, like those below, inside a write transaction."""
    if not (fields := past.fields()):
        store.db.execute("DELETE FROM pasts WHERE thing = ?", [thing])
    elif past != load_past(store, thing):
        store.db.execute("INSERT OR REPLACE INTO pasts VALUES (?, ?)", [thing, json.dumps(fields, ensure_ascii=False)])


def take_past(store: Store, thing: str) -> Past:
    """Removes a thing's past, and returns it."""
    past = load_past(store, thing)
    save_past(store, thing, Past())
    return past


def record_save(store: Store, kind: str, name: str, now: Aspects, was: tuple[str, Aspects] | None) -> None:
    """Records that a group, season or sheet was saved. `was` has its name and values before, unless it is new."""
    thing = thing_named(kind, name)
    if was:
        old = thing_named(kind, was[0])
        past = take_past(store, old).changed(was[1], now)
        save_past(store, thing, past if old == thing else with_id(old, past))
        return
    for other, past in load_pasts(store, kind).items():
        if with_id(thing, Past()).ids <= past.ids:  # its name's id belongs to one that was deleted or renamed
            revived = past.gone and take_past(store, other).brought_back().changed(past.last, now)
            save_past(store, thing, revived or Past(new_ids()))


def record_deletion(store: Store, kind: str, name: str, last: Aspects) -> None:
    thing = thing_named(kind, name)
    past = with_id(thing, take_past(store, thing))
    save_past(store, f"{kind}#{min(past.ids)}", replace(past, gone=DELETED, last=last))


def _read(text: str) -> Past:
    try:
        return Past.from_fields(json.loads(text))
    except (ValueError, TypeError, AttributeError):
        return Past()  # a damaged record must not stop a change or a backup
