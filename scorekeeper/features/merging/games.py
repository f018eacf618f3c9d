"""Merging a file's games into the history, without doubling or losing any.

A game without an id gets one from its rules, names, turns, date and note. When both copies of a game are kept, one
gets the game's id, a tilde and a digest. The copies of such a family are compared, and equal ones become one.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from scorekeeper.core.game import Record
from scorekeeper.core.log import Change, Kind
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.core.versions import Version, digest, newer, shared_start
from scorekeeper.features.merging.copies import Copy, fills_in, in_line
from scorekeeper.features.merging.players import People, Seating
from scorekeeper.features.merging.questions import BESIDE, NOTE, TURNS, Answer, Fact, Referee
from scorekeeper.features.merging.staging import StagingStore
from scorekeeper.notation.headers import LONGEST_ID
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games import stored
from scorekeeper.store.games.codec import encode
from scorekeeper.store.games.versions import GAME, checksum, game_thing, save_turns, turn_marks
from scorekeeper.store.pasts import DELETED, DOUBLED, PRESENCE, Past, load_past, save_past

MOST_COPIES = 100
"""How often one game's id may appear in a file. It is limited because each copy is compared with all the others."""
_DIGEST_LENGTH = 12
_KEPT_BESIDE = re.compile(rf"(.+)~[0-9a-f]{{{_DIGEST_LENGTH}}}")


class Fate(StrEnum):
    """What became of a file's game."""

    ADDED = "added"
    CONTINUED = "continued"
    KEPT_BESIDE = "kept-beside"
    ALREADY_THERE = "already-there"
    LEFT_OUT = "left-out"
    """It was deleted here, and stays so."""


@dataclass(frozen=True, slots=True)
class GameOutcome:
    """What merging did with one of the file's games."""

    uid: str
    """The id under which the history holds the game."""
    fate: Fate


class Taken(NamedTuple):
    """One of the file's games, waiting to be written."""

    uid: str
    names: tuple[str, ...]
    starters: int
    past: Past
    staged_id: int | None
    known_as: int | None
    """If the history had all that this copy has, a hash of the stored game, which changes whenever the game does."""


class GameReader:
    """Sets a file's games aside for a `GameMerger`, without locking the history."""

    def __init__(self, store: Store, *, on_disk: bool, waits: bool) -> None:
        """With `waits`, even games that add nothing are set aside, since they may change here before the merge."""
        self._store, self.stage, self._waits = store, StagingStore(on_disk=on_disk), waits
        self._identical, self._copies = Counter[str](), Counter[str]()

    def take(self, record: Record, pasts: Mapping[str, Past], earlier: Mapping[str, Mapping[str, Any]]) -> Taken:
        """Sets one game aside. `earlier` has the steps of each game's edits, by its id and then its `checksum`."""
        game, uid = record.game, record.id or self._derived_id(record)
        self._copies[uid] += 1
        if self._copies[uid] > MOST_COPIES:
            raise Refusal("too-many-copies", id=quoted(uid), most=MOST_COPIES)
        past, turns, stamp = replace(pasts.get(game_thing(uid), Past()), gone=""), Version(), None
        with self._store.reading():
            if (game_id := stored.find_game(self._store, uid)) or uid in earlier:
                marks = turn_marks(game)
                turns = Version.from_steps(marks, earlier.get(uid, {}).get(checksum(marks), ()))
            if game_id and _has_all(Copy.load(self._store, game_id), record, turns, past):
                stamp = _stamp(self._store, uid)
        staged_id = self.stage.add(record, turns) if stamp is None or self._waits else None
        return Taken(uid, game.state.names, len(game.starters), past, staged_id, stamp)

    def _derived_id(self, record: Record) -> str:
        # Default options and the UTC offset are left out, so that neither a new option nor a time zone changes an id.
        game, date = record.game, record.date.replace(tzinfo=None).isoformat() if record.date else None
        moves = [game.rules.name, game.rules.changed_settings, len(game.starters), encode(game.entries, lambda _: 0)]
        content = digest([moves, list(map(fold, game.state.names)), date, fold(record.note)], 64)
        self._identical[content] += 1
        return digest([content, self._identical[content]], 32)


class GameMerger:
    """Merges games that were set aside into the history. It needs an open transaction."""

    def __init__(self, store: Store, stage: StagingStore, taken: Sequence[Taken], referee: Referee) -> None:
        self._store, self._stage, self._taken, self._referee = store, stage, taken, referee
        self._people = People()
        self._known = {
            at
            for at, one in enumerate(taken)
            if one.known_as is not None and (one.staged_id is None or one.known_as == _stamp(store, one.uid))
        }
        """The places of the games of which the history still has everything."""
        self._in_file, self._added, self._became = {one.uid for one in taken}, set[str](), dict[str, str]()
        self.counts = Counter[str]()
        """How many of this phone's games were `removed`, and how many were `doubles` of another."""

    def seatings(self) -> list[Seating]:
        """Who sits in each game, for matching the players before `write`."""
        return [Seating(one.uid, one.names, one.starters, partial(self._is_stored_game, one)) for one in self._taken]

    def _is_stored_game(self, taken: Taken) -> bool:
        mine = self._mine(taken.uid)
        return bool(mine and (taken.staged_id is None or mine.is_same_game(self._theirs(taken))))

    def write(self, people: People, pasts: Mapping[str, Past]) -> list[GameOutcome]:
        """Stores the games and the deletions among `pasts`, and returns what became of each game."""
        self._people = people
        self._stage.player_ids.clear()
        outcomes = {at: GameOutcome(self._taken[at].uid, Fate.ALREADY_THERE) for at in self._known}
        # New games come first, since they may be the copies that the other phone kept beside ours.
        for at, one in enumerate(self._taken):
            if at not in outcomes and not self._is_used(one.uid):
                outcomes[at] = self._add(one)
        for at, one in enumerate(self._taken):
            if at not in outcomes:
                mine = self._mine(one.uid)
                outcomes[at] = self._merge(mine, one) if mine else self._take_back(one)
        for gone in (DOUBLED, DELETED):
            for thing, past in pasts.items():
                if past.gone == gone and thing.startswith(f"{GAME}."):
                    self._take_deletion(thing.removeprefix(f"{GAME}."), past)
        self._join_equal_copies()
        return [
            GameOutcome(self._became[one.uid], Fate.ALREADY_THERE) if one.uid in self._became else one
            for _, one in sorted(outcomes.items())
        ]

    def _past(self, uid: str) -> Past:
        return load_past(self._store, game_thing(uid))

    def _is_used(self, uid: str) -> bool:
        """Whether a game here has this id, or had it."""
        return bool(stored.find_game(self._store, uid) or self._past(uid).gone)

    def _mine(self, uid: str) -> Copy | None:
        game_id = stored.find_game(self._store, uid)
        return None if game_id is None else Copy.load(self._store, game_id)

    def _theirs(self, taken: Taken, beside: Copy | None = None) -> Copy:
        """The file's copy under this phone's names. Players whom the file only names are known by their seats."""
        assert taken.staged_id
        names = self._people.local_names(taken.names)
        copy = replace(Copy.load(self._stage, taken.staged_id), uid=taken.uid, names=names, past=taken.past)
        if beside is None:
            return copy
        seated = set(map(fold, beside.names))
        vague = (at for at, name in enumerate(names) if self._people.names.get(fold(taken.names[at])) != name)
        return copy.seated_like(beside, {at for at in vague if fold(names[at]) not in seated})

    def _add(self, taken: Taken) -> GameOutcome:
        assert taken.staged_id
        self._stage.copy_to(self._store, taken.staged_id, taken.uid, self._people, taken.past)
        self._added.add(taken.uid)
        return GameOutcome(taken.uid, Fate.ADDED)

    def _take_back(self, taken: Taken) -> GameOutcome:
        """Decides about a game that is gone from here."""
        past, theirs = self._past(taken.uid), self._theirs(taken)
        if past.gone == DOUBLED and newer(past.presence, theirs.past.presence).now and self._family(taken.uid):
            return self._put_with_family(theirs) or self._add(taken)
        if self._referee.presence(theirs.outline, past.presence, theirs.past.presence).now:
            return GameOutcome(taken.uid, Fate.LEFT_OUT)
        return self._add(taken)

    def _take_deletion(self, uid: str, theirs: Past) -> None:
        mine, past = self._mine(uid), self._past(uid)
        presence = newer(past.presence, theirs.presence)
        if mine and presence.now and theirs.gone == DOUBLED:
            presence = presence if mine.game and self._put_with_family(mine) else presence.changed_to(())
        elif mine:
            presence = self._referee.presence(mine.outline, past.presence, theirs.presence, mine.version.now)
        past = past.with_versions({PRESENCE: presence})
        if mine and presence.now:
            stored.erase_game(self._store, mine.id)
            self.counts["doubles" if theirs.gone == DOUBLED else "removed"] += 1
        reason = min(past.gone or theirs.gone, theirs.gone)  # the same on every phone
        save_past(self._store, game_thing(uid), past.bare(reason) if presence.now else past)

    def _merge(self, mine: Copy, taken: Taken) -> GameOutcome:
        """Merges the file's copy with the stored game of its id."""
        theirs = self._theirs(taken, mine)
        ours, other = mine.version, theirs.version
        is_in_line = in_line(ours, other) and in_line(mine.apart().version, theirs.apart().version)
        if ours.now == other.now or (is_in_line and mine.game):
            return self._update(mine, theirs, newer(ours, other))
        if mine.game is None or theirs.game is None:
            return self._put_with_family(theirs) or self._put_beside(theirs)
        if fills_in(self._store, mine.id, theirs.game):
            return self._update(mine, theirs, _winning(other, ours))
        if fills_in(self._stage, theirs.id, mine.game):
            return self._update(mine, theirs, _winning(ours, other))
        return self._settle_conflict(mine, theirs)

    def _settle_conflict(self, mine: Copy, theirs: Copy) -> GameOutcome:
        """Keeps one copy or both. If either is beside the game already, someone has answered "both" before."""
        ours, other = mine.version, theirs.version
        outcome = self._put_with_family(theirs)
        is_mine_beside = self._put_with_family(mine, but=outcome.uid if outcome else "")
        keeps_theirs = is_mine_beside and (not outcome or other.now < ours.now)
        if in_line(ours, other):
            keeps_theirs = ours.gives_way_to(other)
            # A part of a history may lack the copy in which this phone's turns live on.
            is_lacking = keeps_theirs and not (outcome or is_mine_beside) and theirs.left_beside(mine)
            if is_lacking and not self._is_used(_id_beside(mine)):
                self._put_beside(mine)
        elif not (outcome or is_mine_beside):
            answer = self._referee.ask(mine.outline, TURNS, Fact(mine.outline, ours), Fact(theirs.outline, other))
            if answer is not Answer.BOTH:
                turns = ours.chosen_over(other) if answer is Answer.MINE else other.chosen_over(ours)
                return self._update(mine, theirs, turns)
            outcome = self._put_beside(theirs)
        if keeps_theirs:
            return self._update(mine, theirs, _winning(other, ours, BESIDE), Answer.THEIRS)
        kept = self._update(mine, theirs, _winning(ours, other, BESIDE), Answer.MINE)
        return outcome or kept

    def _update(self, mine: Copy, theirs: Copy, turns: Version, given: Answer | None = None) -> GameOutcome:
        """Gives a stored game this version of its turns, which is one copy's, and the newer note and date."""
        store, game_id, old = self._store, mine.id, mine.version
        note, date = (
            self._referee.settle(mine.outline, aspect, [mine.fact(aspect), theirs.fact(aspect)], given)
            for aspect in (NOTE, "date")
        )
        if turns.now != old.now:
            assert theirs.game
            if (at := shared_start(old.now, turns.now) - 1) < 0:  # other rules or players
                stored.erase_game(store, game_id)
                game_id = stored.add_game(store, Record(theirs.game, mine.uid, mine.date, mine.note))
            else:
                change = Change(Kind.IMPORT, at, len(old.now) - 1 - at, theirs.game.entries[at:])
                revision, *_ = stored.revision_note_and_date(store, game_id)
                stored.append_change(store, game_id, revision + 1, change, theirs.game)
        if turns != old:
            save_turns(store, game_id, turns)
        is_changed = turns.now != old.now
        if note.version.now != mine.fact(NOTE).version.now or date.version.now != mine.fact("date").version.now:
            stored.set_note(store, game_id, note.value)
            stored.set_date(store, game_id, date.value)
            is_changed = True
        versions = {NOTE: note.version, "date": date.version}
        if theirs.uid == mine.uid:
            versions[PRESENCE] = mine.past.presence.knowing(theirs.past.presence)
        save_past(store, game_thing(mine.uid), mine.past.with_versions(versions))
        return GameOutcome(mine.uid, Fate.CONTINUED if is_changed else Fate.ALREADY_THERE)

    def _family(self, uid: str) -> list[Copy]:
        """The other stored copies that were kept beside a game, or that it was kept beside."""
        # \x7f is the character after ~. As a range, the search uses the index.
        root, sql = _root(uid), "SELECT id, uid FROM games WHERE uid = ? OR (uid > ? AND uid < ?) ORDER BY uid"
        rows = self._store.rows(sql, [root, f"{root}~", f"{root}\x7f"])
        return [Copy.load(self._store, row["id"]) for row in rows if row["uid"] != uid and _root(row["uid"]) == root]

    def _put_with_family(self, copy: Copy, but: str = "") -> GameOutcome | None:
        """Merges a copy into another of its family of which it is an older or a newer version, if there is one."""
        whole, copy, is_theirs = copy, copy.apart(), copy.store is self._stage
        family = [one for one in self._family(copy.uid) if one.uid != but and one.game]
        for relative in sorted(family, key=lambda one: one.version.now != copy.version.now):
            plain = relative.apart().version
            # A phone that has held both takes them for two games, so neither replaces the other.
            holds_both = relative.uid in self._in_file if is_theirs else relative.uid not in self._added
            knows_both = holds_both or whole.left_beside(relative)
            if in_line(plain, copy.version) and not (knows_both and plain.gives_way_to(copy.version)):
                turns = replace(relative.version.knowing(copy.version), now=newer(plain, copy.version).now)
                # A stored copy is about to go, so a note left open would be on neither phone.
                return self._update(relative, copy, turns, None if is_theirs else Answer.BOTH)
        return None

    def _put_beside(self, copy: Copy) -> GameOutcome:
        copy, uid = copy.apart(), _id_beside(copy)
        assert copy.game
        while self._is_used(uid):
            uid = _id_beside(copy, uid)
        save_turns(self._store, stored.add_game(self._store, Record(copy.game, uid, copy.date, copy.note)), copy.turns)
        stored.record_arrival(self._store, uid, copy.past.with_versions({PRESENCE: Version()}))
        return GameOutcome(uid, Fate.KEPT_BESIDE)

    def _join_equal_copies(self) -> None:
        """Makes one game of each family's copies with the same players and turns. The lowest id stays."""
        uids = self._store.columns("SELECT uid FROM games WHERE instr(uid, '~')")["uid"]
        for root in sorted(set(map(_root, uids))):
            equal = defaultdict(list)
            for copy in filter(None, [self._mine(root), *self._family(root)]):
                equal[copy.version.now].append(copy)
            for first, *others in equal.values():
                for double in others:
                    kept = Copy.load(self._store, first.id)
                    self._update(kept, double.apart(), kept.version.knowing(double.apart().version), Answer.BOTH)
                    stored.erase_game(self._store, double.id)
                    save_past(self._store, game_thing(double.uid), double.past.bare(DOUBLED))
                    self._became[double.uid] = first.uid
                    self.counts["doubles"] += double.uid not in self._added


def _winning(one: Version, other: Version, label: str = "") -> Version:
    """A version of the first value to which the other gives way, with a new edit only if it needs one."""
    return one.knowing(other) if other.gives_way_to(one) else one.chosen_over(other, label)


def _has_all(mine: Copy, record: Record, turns: Version, past: Past) -> bool:
    """Whether a stored game equals the file's copy, and knows of all its edits."""
    is_equal = (mine.turns.now, mine.names, mine.note) == (turns.now, record.game.state.names, record.note)
    is_dated_alike = str(mine.date) == str(record.date)
    return is_equal and is_dated_alike and not turns.unknown_to(mine.turns) and mine.past.knowing(past) == mine.past


def _stamp(store: Store, uid: str) -> int:
    return hash(repr(store.rows("SELECT id, revision, note, date FROM games WHERE uid = ?", [uid])))


def _id_beside(copy: Copy, taken: str = "") -> str:
    """The id under which every phone keeps this copy beside its game, or the next after one that is `taken`."""
    return f"{_root(copy.uid)}~{digest([copy.version.now, taken], _DIGEST_LENGTH)}"


def _root(uid: str) -> str:
    """The start that the ids of a game's family share."""
    if beside := _KEPT_BESIDE.fullmatch(uid):
        return beside[1]
    room = LONGEST_ID - _DIGEST_LENGTH - 1
    return uid if len(uid) <= room else uid[: room - _DIGEST_LENGTH] + digest(uid, _DIGEST_LENGTH)
