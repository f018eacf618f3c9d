"""Deciding what becomes of each game in a file, and of each deletion, so that no game is doubled or lost."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.core.names import fold
from scorekeeper.core.versions import Version, newer
from scorekeeper.features.merging import siblings
from scorekeeper.features.merging.copies import Copy, fills_in, is_used
from scorekeeper.features.merging.players import People
from scorekeeper.features.merging.questions import BESIDE, TURNS, Answer, Fact, Referee
from scorekeeper.features.merging.staging import FileGame, StagingStore
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import erase_game
from scorekeeper.store.games.versions import GAME, game_thing
from scorekeeper.store.pasts import DELETED, DOUBLED, PRESENCE, Past, load_past, save_past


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


class GameMerger:
    """Merges games that were set aside into the history. It needs an open transaction."""

    def __init__(
        self, store: Store, stage: StagingStore, games: Sequence[FileGame], people: People, referee: Referee
    ) -> None:
        self._store, self._stage, self._games, self._people, self._referee = store, stage, games, people, referee
        self._in_file, self._added = {game.uid for game in games}, set[str]()
        self.counts = Counter[str]()
        """How many of this phone's games were `removed`, and how many were `doubles` of another."""

    def write(self, pasts: Mapping[str, Past]) -> list[GameOutcome]:
        """Stores the games and the deletions among `pasts`, and returns what became of each game."""
        store, games = self._store, list(enumerate(self._games))
        self._stage.player_ids.clear()
        outcomes = {at: GameOutcome(game.uid, Fate.ALREADY_THERE) for at, game in games if game.adds_nothing(store)}
        # New games come first, since they may be the siblings that the other phone made of ours.
        outcomes |= {at: self._add(game) for at, game in games if at not in outcomes and not is_used(store, game.uid)}
        outcomes |= {at: self._merge(game) for at, game in games if at not in outcomes}
        for gone in (DOUBLED, DELETED):
            for thing, past in pasts.items():
                if past.gone == gone and thing.startswith(f"{GAME}."):
                    self._take_deletion(thing.removeprefix(f"{GAME}."), past)
        joined = self._join_doubles()
        return [joined.get(outcome.uid, outcome) for _, outcome in sorted(outcomes.items())]

    def _add(self, game: FileGame) -> GameOutcome:
        assert game.staged_id
        self._stage.copy_to(self._store, game.staged_id, game.uid, self._people.local_names, game.past)
        self._added.add(game.uid)
        return GameOutcome(game.uid, Fate.ADDED)

    def _merge(self, game: FileGame) -> GameOutcome:
        """Merges the file's copy with the game that has its id here, or had it."""
        mine, theirs = Copy.find(self._store, game.uid), game.copy(self._people.local_names(game.names))
        if mine is None:
            return self._keep_out(theirs) or self._add(game)
        # A player whom the file names only in its games is whoever has that seat here.
        unlisted = {at for at, name in enumerate(game.names) if self._people.names.get(fold(name)) != theirs.names[at]}
        theirs = theirs.seated_like(mine, unlisted)
        ours, other = mine.version, theirs.version
        is_conflict = ours.conflicts_with(other) or mine.alone.version.conflicts_with(theirs.alone.version)
        if ours.now == other.now or (mine.game and not is_conflict):
            return self._update(mine, theirs, newer(ours, other))
        if mine.game is None or theirs.game is None:
            return self._merge_into_sibling(theirs) or GameOutcome(siblings.add(self._store, theirs), Fate.KEPT_BESIDE)
        if fills_in(self._store, mine.id, theirs.game):
            return self._update(mine, theirs, other.made_newer_than(ours))
        if fills_in(self._stage, theirs.id, mine.game):
            return self._update(mine, theirs, ours.made_newer_than(other))
        return self._settle_conflict(mine, theirs)

    def _settle_conflict(self, mine: Copy, theirs: Copy) -> GameOutcome:
        """Decides which of two conflicting copies has the game's id. The other is a sibling, unless the user drops it.

        If either copy is found among the siblings, someone has answered "both" before, and nobody is asked again.
        """
        ours, other = mine.version, theirs.version
        their_sibling = self._merge_into_sibling(theirs)
        my_sibling = self._merge_into_sibling(mine, but=their_sibling.uid if their_sibling else "")
        is_found = bool(their_sibling or my_sibling)
        if not ours.conflicts_with(other):  # a phone that kept both has decided already
            theirs_wins = ours.gives_way_to(other)
            # A part of a history may lack the sibling that holds this phone's turns.
            is_missing = theirs_wins and not is_found and theirs.has_kept_beside(mine)
            if is_missing and not is_used(self._store, siblings.new_id(mine)):
                siblings.add(self._store, mine)
        elif is_found:
            # The id goes to the copy without a sibling. If both have one, every phone picks the same.
            theirs_wins = bool(my_sibling) and (not their_sibling or other.now < ours.now)
        else:
            answer = self._referee.ask(mine.outline, TURNS, Fact(mine.outline, ours), Fact(theirs.outline, other))
            if answer is not Answer.BOTH:
                turns = ours.chosen_over(other) if answer is Answer.MINE else other.chosen_over(ours)
                return self._update(mine, theirs, turns)
            theirs_wins, their_sibling = False, GameOutcome(siblings.add(self._store, theirs), Fate.KEPT_BESIDE)
        if theirs_wins:
            return self._update(mine, theirs, other.made_newer_than(ours, BESIDE), Answer.THEIRS)
        outcome = self._update(mine, theirs, ours.made_newer_than(other, BESIDE), Answer.MINE)
        return their_sibling or outcome

    def _merge_into_sibling(self, copy: Copy, but: str = "") -> GameOutcome | None:
        """Merges a copy into the sibling that is a version of it. Returns None if there is no such sibling."""
        is_theirs = copy.store is self._stage
        held_both = (lambda uid: uid in self._in_file) if is_theirs else (lambda uid: uid not in self._added)
        if not (found := siblings.find(self._store, copy, held_both, but)):
            return None
        sibling, turns = found
        # A stored copy may be about to go, so a note left open would be on neither phone.
        return self._update(sibling, copy.alone, turns, None if is_theirs else Answer.BOTH)

    def _update(self, mine: Copy, theirs: Copy, turns: Version, given: Answer | None = None) -> GameOutcome:
        is_changed = mine.update_from(theirs, turns, self._referee, given)
        return GameOutcome(mine.uid, Fate.CONTINUED if is_changed else Fate.ALREADY_THERE)

    def _keep_out(self, theirs: Copy) -> GameOutcome | None:
        """Returns what becomes of the file's copy of a game that is gone from here, or None if it is to come back."""
        past = load_past(self._store, game_thing(theirs.uid))
        is_double = past.gone == DOUBLED and newer(past.presence, theirs.past.presence).now
        if is_double and siblings.load(self._store, theirs.uid):
            return self._merge_into_sibling(theirs)
        is_gone = self._referee.settle_presence(theirs.outline, past.presence, theirs.past.presence).now
        return GameOutcome(theirs.uid, Fate.LEFT_OUT) if is_gone else None

    def _take_deletion(self, uid: str, theirs: Past) -> None:
        """Follows the other phone's deletion if the user agrees, or if it is of a double whose turns a sibling has."""
        mine, past = Copy.find(self._store, uid), load_past(self._store, game_thing(uid))
        presence = newer(past.presence, theirs.presence)
        if mine and presence.now and theirs.gone == DOUBLED:
            presence = presence if mine.game and self._merge_into_sibling(mine) else presence.changed_to(())
        elif mine:
            presence = self._referee.settle_presence(mine.outline, past.presence, theirs.presence, mine.version.now)
        past = past.with_versions({PRESENCE: presence})
        if mine and presence.now:
            erase_game(self._store, mine.id)
            self.counts["doubles" if theirs.gone == DOUBLED else "removed"] += 1
        reason = min(past.gone or theirs.gone, theirs.gone)  # the same on every phone
        save_past(self._store, game_thing(uid), past.as_gone(reason) if presence.now else past)

    def _join_doubles(self) -> dict[str, GameOutcome]:
        """Makes one game of siblings that have become equal, and returns what became of each that went, by its id."""
        joined = {}
        for first, *doubles in siblings.equal_copies(self._store):
            for double in doubles:
                kept = Copy.load(self._store, first.id)  # the last double may have changed it
                self._update(kept, double.alone, kept.version.with_edits_of(double.alone.version), Answer.BOTH)
                erase_game(self._store, double.id)
                save_past(self._store, game_thing(double.uid), double.past.as_gone(DOUBLED))
                joined[double.uid] = GameOutcome(first.uid, Fate.ALREADY_THERE)
                self.counts["doubles"] += double.uid not in self._added
        return joined
