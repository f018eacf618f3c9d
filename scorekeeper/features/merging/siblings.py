"""Copies of one game that are kept side by side, because two phones changed its turns in different ways.

Keeping both gives one copy a new id: the game's, a tilde and a digest. `g` and `g~0123456789ab` are then siblings.
The other phone may still hold either one as `g`, so a copy is compared with the siblings of its id too.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

from scorekeeper.core.game import Record
from scorekeeper.core.versions import Version, digest
from scorekeeper.features.merging.copies import Copy, is_used
from scorekeeper.notation.headers import LONGEST_ID
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game, record_arrival
from scorekeeper.store.games.versions import save_turns
from scorekeeper.store.pasts import PRESENCE

_DIGEST_LENGTH = 12
_SIBLING_ID = re.compile(rf"(.+)~[0-9a-f]{{{_DIGEST_LENGTH}}}")


def load(store: Store, uid: str) -> list[Copy]:
    """The stored siblings of the game with this id, in the order of their ids."""
    # \x7f is the character after ~. As a range, the search uses the index.
    stem, sql = _stem(uid), "SELECT id, uid FROM games WHERE uid = ? OR (uid > ? AND uid < ?) ORDER BY uid"
    rows = store.rows(sql, [stem, f"{stem}~", f"{stem}\x7f"])
    return [Copy.load(store, row["id"]) for row in rows if row["uid"] != uid and _stem(row["uid"]) == stem]


def find(store: Store, copy: Copy, held_both: Callable[[str], bool], but: str) -> tuple[Copy, Version] | None:
    """Returns the sibling that is this copy in an equal, older or newer version, and the turns that it should have.

    A copy replaces no sibling that its own phone has held beside it, since they are two games to that phone.
    `held_both` tells that from a sibling's id. The sibling with the id `but` is passed over.
    """
    own = copy.alone.version
    candidates = [one for one in load(store, copy.uid) if one.uid != but and one.game]
    for sibling in sorted(candidates, key=lambda one: one.version.now != own.now):
        other, turns = sibling.alone.version, sibling.version.with_edits_of(own)
        if own.now == other.now or own.gives_way_to(other):
            return sibling, turns
        if other.gives_way_to(own) and not (held_both(sibling.uid) or copy.has_kept_beside(sibling)):
            return sibling, replace(turns, now=own.now)
    return None


def add(store: Store, copy: Copy) -> str:
    """Stores a copy beside its game, and returns its new id."""
    copy, uid = copy.alone, new_id(copy)
    assert copy.game
    while is_used(store, uid):
        uid = new_id(copy, uid)
    save_turns(store, add_game(store, Record(copy.game, uid, copy.date, copy.note)), copy.turns)
    record_arrival(store, uid, copy.past.with_versions({PRESENCE: Version()}))
    return uid


def equal_copies(store: Store) -> Iterator[list[Copy]]:
    """Yields the siblings in lists of those that have the same players and turns, the lowest id first."""
    uids = store.columns("SELECT uid FROM games WHERE instr(uid, '~')")["uid"]
    for stem in sorted(set(map(_stem, uids))):
        equal = defaultdict(list)
        for copy in filter(None, [Copy.find(store, stem), *load(store, stem)]):
            equal[copy.version.now].append(copy)
        yield from equal.values()


def new_id(copy: Copy, used: str = "") -> str:
    """The id under which every phone keeps this copy beside its game, or the next after one that is `used`."""
    return f"{_stem(copy.uid)}~{digest([copy.version.now, used], _DIGEST_LENGTH)}"


def _stem(uid: str) -> str:
    """The start that the ids of siblings share. A long id is shortened, to leave room for the digest."""
    if match := _SIBLING_ID.fullmatch(uid):
        return match[1]
    room = LONGEST_ID - _DIGEST_LENGTH - 1
    return uid if len(uid) <= room else uid[: room - _DIGEST_LENGTH] + digest(uid, _DIGEST_LENGTH)
