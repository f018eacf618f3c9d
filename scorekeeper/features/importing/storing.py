"""Adding the results from a spreadsheet or BG Stats to the history, and taking them out again.

    preview = finish(adding_results(store, reading.records, {"Mum": "Ines"}, dry_run=True))
    added = finish(adding_results(store, reading.records, {"Mum": "Ines"}))
    undo_results(store, added)

Such a file knows less than the history does, so a game that is here stays as it is, whatever its copy says. The
exceptions are a whole game, which replaces one of totals only, and a corrected result, if the user says so.
"""

from collections.abc import Collection, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from scorekeeper.core.game import Record
from scorekeeper.core.names import fold
from scorekeeper.features.importing.known_results import Match, matched, result_ids
from scorekeeper.features.importing.reading import Changed
from scorekeeper.features.merging.games import Fate, GameOutcome
from scorekeeper.features.merging.players import People
from scorekeeper.features.merging.questions import joined_notes
from scorekeeper.features.merging.staging import StagingStore
from scorekeeper.notation.steps import Steps
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import (
    Deleted,
    erase_game,
    find_game,
    revision_note_and_date,
    set_date,
    set_note,
    set_sequence,
    undelete_game,
)
from scorekeeper.store.games.versions import game_aspects, game_thing, load_turns, save_turns
from scorekeeper.store.pasts import DELETED, Past, save_past
from scorekeeper.store.people.edits import delete_if_unused, set_hidden
from scorekeeper.store.people.players import find_player


@dataclass(frozen=True, slots=True)
class AddedResults:
    """What an import added to the history, with all that is needed to undo it."""

    games: list[GameOutcome] = field(default_factory=list)
    """What became of each result, in the file's order. One that replaced a stored game is `Fate.CONTINUED`."""
    new_players: list[str] = field(default_factory=list)
    game_ids: list[int] = field(default_factory=list)
    """The row ids of the games that were written. It is empty after a dry run, like `player_ids` and `replaced`."""
    player_ids: list[int] = field(default_factory=list)
    replaced: list[Deleted] = field(default_factory=list)
    stamps: dict[int, object] = field(default_factory=dict)
    """Each written game's revision, note and date just after the import, to tell whether it has changed since."""


def adding_results(
    store: Store,
    records: Sequence[Record],
    names: Mapping[str, str] | None = None,
    *,
    changed: Changed | None = None,
    strangers: Collection[str] = (),
    dry_run: bool = False,
    on_disk: bool = False,
) -> Steps[AddedResults]:
    """Adds the results to the history, all or none, a game at each step. Only the last step writes.

    `names` maps the file's players to stored ones, except where that would seat someone twice. `strangers` are hidden,
    so that set-up doesn't offer them. Raises `ChangedGames` if some results may be corrections and `changed` is None.
    """
    people = People({fold(theirs): mine for theirs, mine in (names or {}).items()})
    with closing(StagingStore(on_disk=on_disk)) as stage:
        with store.reading():
            version, matches = _version(store), matched(store, records, people, changed)
        staged: dict[int, int] = {}
        for place, record in enumerate(records):
            if matches[place].fate is not Fate.ALREADY_THERE and not dry_run:
                staged[place] = stage.add(record)
            yield place / len(records)
        with store.reading() if dry_run else store.writing():
            if _version(store) != version:  # another program has written since
                matches = matched(store, records, people, changed)
            arriving = [place for place, match in enumerate(matches) if match.fate is not Fate.ALREADY_THERE]
            added = AddedResults(
                [GameOutcome(match.uid, match.fate) for match in matches],
                _new_players(store, [records[place] for place in arriving], people),
            )
            if dry_run:
                return added
            for place in arriving:
                correction = matches[place].correction
                is_staged = place in staged and not correction
                staged_id = staged[place] if is_staged else stage.add(correction or records[place])
                _write(store, stage, staged_id, matches[place], people, added)
            added.stamps.update((game_id, _stamp(store, game_id)) for game_id in added.game_ids)
            for player in filter(None, (find_player(store, name) for name in added.new_players)):
                added.player_ids.append(player.id)
                if player.name in strangers:
                    set_hidden(store, player.id, True)
    return added


def has_changed(store: Store, added: AddedResults) -> bool:
    """Whether any of the imported games that are still here has been changed since, from whichever screen."""
    with store.reading():
        return any(_stamp(store, game_id) not in (stamp, None) for game_id, stamp in added.stamps.items())


def undo_results(store: Store, added: AddedResults) -> None:
    """Undoes an import: deletes its games and brings back those it replaced.

    Its new players go too, unless they have played.
    """
    with store.writing():
        for game_id in added.game_ids:
            deleted = erase_game(store, game_id)
            if deleted.past.presence.edits:  # the import had brought it back, so it is deleted again
                save_past(store, game_thing(deleted.rows["games"][0]["uid"]), deleted.past.as_gone(DELETED))
        for deleted in added.replaced:
            undelete_game(store, deleted)
        for player_id in added.player_ids:
            delete_if_unused(store, player_id)


def earlier_matches(store: Store, records: Sequence[Record]) -> dict[str, str]:
    """Maps unknown player names in the file, normalised by `fold`, to the stored players that they stand for.

    It goes by the file's games that are already stored, whose players were matched earlier or renamed since.
    """
    names = {fold(name): name for record in records for name in record.game.state.names}
    unknown = {key for key, name in names.items() if find_player(store, name) is None}
    matches = {}
    for record, uid in zip(records, result_ids(records), strict=True):
        state = record.game.state
        if unknown.isdisjoint(map(fold, state.names)) or (game_id := find_game(store, uid)) is None:
            continue
        seats = store.rows("SELECT name, total FROM seats JOIN players ON id = player_id WHERE game_id = ?", [game_id])
        for key, total in zip(map(fold, state.names), state.totals, strict=True):
            alike = [seat["name"] for seat in seats if seat["total"] == total]
            if key in unknown and len(alike) == 1 and alike[0] not in state.names:
                matches[key] = alike[0]
                unknown.remove(key)
    return matches


def _version(store: Store) -> tuple[int, int]:
    """A value that changes whenever this program or another writes to the database."""
    return store.db.conn.total_changes, store.rows("PRAGMA data_version")[0]["data_version"]


def _stamp(store: Store, game_id: int) -> object:
    rows = store.rows("SELECT revision, note, date FROM games WHERE id = ?", [game_id])
    return tuple(rows[0].values()) if rows else None


def _new_players(store: Store, records: list[Record], people: People) -> list[str]:
    names: dict[str, str] = {}
    for seated in dict.fromkeys(record.game.state.names for record in records):
        for name in people.local_names(seated):
            names.setdefault(fold(name), name)
    return [name for name in names.values() if find_player(store, name) is None]


def _write(
    store: Store, stage: StagingStore, staged_id: int, match: Match, people: People, added: AddedResults
) -> None:
    if match.game_id is None:
        added.game_ids.append(stage.copy_to(store, staged_id, match.uid, people.local_names, Past()))
        return
    # The old note stays, and so does the date if the file has none. Other phones take the result for the newer version.
    turns, (_, note, date) = load_turns(store, match.game_id), revision_note_and_date(store, match.game_id)
    deleted = erase_game(store, match.game_id)
    game_id = stage.copy_to(store, staged_id, match.uid, people.local_names, Past())
    set_sequence(store, match.uid, deleted.rows["games"][0]["sequence"])
    _, new_note, new_date = revision_note_and_date(store, game_id)
    set_note(store, game_id, new_note := joined_notes(note, new_note))
    set_date(store, game_id, new_date := new_date or date)
    save_past(
        store, game_thing(match.uid), deleted.past.changed(game_aspects(note, date), game_aspects(new_note, new_date))
    )
    save_turns(store, game_id, turns.changed_to(load_turns(store, game_id).now))
    added.game_ids.append(game_id)
    added.replaced.append(deleted)
