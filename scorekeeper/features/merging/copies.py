"""One phone's copy of a game, which merging compares with another and brings up to date."""

from dataclasses import dataclass, replace
from datetime import datetime, time
from functools import cached_property

from scorekeeper.core.entries import Join
from scorekeeper.core.game import AnyGame, Game, Record
from scorekeeper.core.log import Change, Kind
from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.versions import PRIVATE, Version, shared_start
from scorekeeper.features.merging.questions import BESIDE, NOTE, Answer, Fact, Outline, Referee
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games import stored
from scorekeeper.store.games.history import standings
from scorekeeper.store.games.naming import stored_rules
from scorekeeper.store.games.versions import game_aspects, game_thing, load_turns, save_turns
from scorekeeper.store.pasts import PRESENCE, Past, load_past, save_past

# Spares replaying every game that a file brings again.
_HAD_TOTALS = "SELECT 1 FROM log WHERE game_id = ? AND (instr(entries, 'total') OR instr(entries, 'winner'))"
_SCORELESS = "SELECT 1 FROM games WHERE id = ? AND scoreless"
_JOIN = " join 0"
_SHORTEST_MADE_ID = 32  # an id that a program made is unique; a shorter one may have been typed on two phones


@dataclass(frozen=True)
class Copy:
    """A game in the history, or in the temporary database of an import."""

    store: Store
    id: int
    uid: str
    names: tuple[str, ...]
    starters: int
    turns: Version
    """The version of its turns, naming no player."""
    note: str
    date: datetime | None
    past: Past

    @staticmethod
    def load(store: Store, game_id: int) -> "Copy":
        sql = """
            SELECT uid, starters, note, date, name FROM games JOIN seats ON game_id = games.id
            JOIN players ON player_id = players.id WHERE games.id = ? ORDER BY seat
        """
        row, *_ = rows = store.rows(sql, [game_id])
        names, past = tuple(one["name"] for one in rows), load_past(store, game_thing(row["uid"]))
        turns, date = load_turns(store, game_id), stored.read_date(row["date"])
        return Copy(store, game_id, row["uid"], names, row["starters"], turns, row["note"], date, past)

    @staticmethod
    def find(store: Store, uid: str) -> "Copy | None":
        game_id = stored.find_game(store, uid)
        return None if game_id is None else Copy.load(store, game_id)

    @cached_property
    def version(self) -> Version:
        """The version of its turns, in which it also matters who started and who joined."""
        names = {str(seat): fold(name) for seat, name in enumerate(self.names)}
        set_up, *entries = self.turns.now
        marks = (f"{one}{PRIVATE}{names.get(one.split()[0])}" if one.endswith(_JOIN) else one for one in entries)
        return Version((PRIVATE.join([set_up, *list(names.values())[: self.starters]]), *marks), self.turns.edits)

    def fact(self, aspect: str) -> Fact:
        return Fact(getattr(self, aspect), self.past.version(aspect, game_aspects(self.note, self.date)[aspect]))

    @cached_property
    def game(self) -> AnyGame | None:
        """The game, played by `names`. None if it no longer replays."""
        game = _replayed(self.store, self.id)
        if game is None or game.state.names == self.names:
            return game
        entries = (Join(one.seat, self.names[one.seat]) if isinstance(one, Join) else one for one in game.entries)
        return Game.start(game.rules, self.names[: self.starters]).play(*entries)

    @cached_property
    def outline(self) -> Outline:
        (row,) = self.store.rows("SELECT * FROM games WHERE id = ?", [self.id])
        seats = standings(self.store, self.id)
        totals = () if row["scoreless"] else tuple(seat.total for seat in seats)
        winners = frozenset(at for at, seat in enumerate(seats) if row["winner_named"] and seat.place == 1)
        return Outline(self.uid, stored_rules(row["ruleset"], row["options"]), self.date, self.names, totals, winners)

    def has_kept_beside(self, other: "Copy") -> bool:
        """Whether this copy's phone has kept a sibling with the other's turns."""
        return any(edit.label == BESIDE and edit.before == other.turns.now for edit in self.turns.edits)

    @cached_property
    def alone(self) -> "Copy":
        """The copy without the edits that record keeping a sibling, which would make it seem newer than the sibling."""
        edits = {one: tuple(edit for edit in some if edit.label != BESIDE) for one, some in self.past.edits.items()}
        turns = Version(self.turns.now, tuple(edit for edit in self.turns.edits if edit.label != BESIDE))
        return replace(self, turns=turns, past=replace(self.past, edits=edits))

    def is_same_game(self, other: "Copy") -> bool:
        """Whether two copies with one id are surely one game with the same seats, whatever its players are called."""
        seats = {fold(name): seat for seat, name in enumerate(other.names[: other.starters])}
        is_reseated = any(seats.get(fold(name), at) != at for at, name in enumerate(self.names[: self.starters]))
        # Choosing one game over another, by other players, doesn't make them one.
        news = (*self.turns.unknown_to(other.turns), *other.turns.unknown_to(self.turns))
        was_chosen = any(edit.label and not edit.kept for edit in news)
        if is_reseated or was_chosen or not (shared := shared_start(self.turns.now, other.turns.now)):
            return False
        if len(self.uid) >= _SHORTEST_MADE_ID:
            return True
        same_date = self.date is not None and self.date == other.date
        same_minute = same_date and self.date is not None and self.date.time() != time()
        return sum([shared > 1, not self.turns.conflicts_with(other.turns), same_date, same_minute]) > 1

    def seated_like(self, other: "Copy", seats: set[int]) -> "Copy":
        """The copy with the other's players in these seats, as far as the games agree. A player in both stays."""
        seats = {seat for seat in seats if fold(self.names[seat]) not in map(fold, other.names)}
        joins = (one for one in self.turns.now[: shared_start(self.turns.now, other.turns.now)] if one.endswith(_JOIN))
        shared = seats & {*range(self.starters), *(int(one.split()[0]) for one in joins)}
        if not shared or not self.is_same_game(other):
            return self
        names = tuple(other.names[seat] if seat in shared else name for seat, name in enumerate(self.names))
        return replace(self, names=names) if len(set(map(fold, names))) == len(names) else self

    def update_from(self, other: "Copy", turns: Version, referee: Referee, given: Answer | None) -> bool:
        """Stores this version of the turns, which is one copy's, and the newer note and date.

        Returns whether any of the three changed. `given` is the answer if both copies have changed a note or a date.
        """
        my_note, my_date, game_id = self.fact(NOTE), self.fact("date"), self.id
        note = referee.settle(self.outline, NOTE, [my_note, other.fact(NOTE)], given)
        date = referee.settle(self.outline, "date", [my_date, other.fact("date")], given)
        if has_new_turns := turns.now != self.version.now:
            assert other.game
            game_id = self._replace_turns(other.game, shared_start(self.version.now, turns.now))
        if turns != self.version:
            save_turns(self.store, game_id, turns)
        if has_new_details := note.version.now != my_note.version.now or date.version.now != my_date.version.now:
            stored.set_note(self.store, game_id, note.value)
            stored.set_date(self.store, game_id, date.value)
        versions = {NOTE: note.version, "date": date.version}
        if other.uid == self.uid:
            versions[PRESENCE] = self.past.presence.with_edits_of(other.past.presence)
        save_past(self.store, game_thing(self.uid), self.past.with_versions(versions))
        return has_new_turns or has_new_details

    def _replace_turns(self, game: AnyGame, shared_marks: int) -> int:
        """Stores another game in this one's place, as a change that Undo takes back, and returns its row id."""
        if not shared_marks:  # a log can't change the rules or the players
            stored.erase_game(self.store, self.id)
            return stored.add_game(self.store, Record(game, self.uid, self.date, self.note))
        at = shared_marks - 1  # the first mark is the set-up
        change = Change(Kind.IMPORT, at, len(self.turns.now) - shared_marks, game.entries[at:])
        revision, *_ = stored.revision_note_and_date(self.store, self.id)
        stored.append_change(self.store, self.id, revision + 1, change, game)
        return self.id


def is_used(store: Store, uid: str) -> bool:
    """Whether a stored game has this id, or had it."""
    return bool(stored.find_game(store, uid) or load_past(store, game_thing(uid)).gone)


def fills_in(store: Store, game_id: int, copy: AnyGame) -> bool:
    """Whether the copy has more detail than the stored game: turns for its totals, or totals for its winner alone."""
    if not copy.state.finished or copy.state.totalled:
        return copy.state.finished and not copy.state.scoreless and bool(store.rows(_SCORELESS, [game_id]))
    game = _replayed(store, game_id) if store.rows(_HAD_TOTALS, [game_id]) else None
    return bool(game and game.state.totalled)


def _replayed(store: Store, game_id: int) -> AnyGame | None:
    try:
        return stored.load_game(store, game_id).record.game
    except Refusal as refusal:
        if refusal.code.startswith("storage-"):
            raise
        return None
