"""Adding the results from a spreadsheet or BG Stats to the history, and taking them out again.

    preview = finish(adding_results(store, reading.records, {"Mum": "Ines"}, dry_run=True))
    added = finish(adding_results(store, reading.records, {"Mum": "Ines"}))
    undo_results(store, added)

Such a file knows less than the history does, so a game that is here stays as it is, whatever its copy says. The one
exception is a whole game, which replaces one of totals only.
"""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from scorekeeper.core.game import Record
from scorekeeper.core.names import fold
from scorekeeper.notation.steps import Steps
from scorekeeper.store.database.connection import Store
from scorekeeper.store.exchange.importing import Fate, GameOutcome
from scorekeeper.store.exchange.same_people import People
from scorekeeper.store.exchange.staging import StagingStore
from scorekeeper.store.exchange.totals_only import fills_in, replace_totals
from scorekeeper.store.exchange.versions import Lineage
from scorekeeper.store.games.stored import Deleted, delete_game, find_game, undelete_game
from scorekeeper.store.people.edits import delete_if_unused
from scorekeeper.store.people.players import find_player


@dataclass(frozen=True, slots=True)
class AddedResults:
    games: list[GameOutcome] = field(default_factory=list)
    """One for each record. A game that replaced one of totals only is `Fate.CONTINUED`."""
    new_players: list[str] = field(default_factory=list)
    game_ids: list[int] = field(default_factory=list)
    """The row ids of the games that were written. Like the next two, it is empty after a dry run."""
    player_ids: list[int] = field(default_factory=list)
    replaced: list[Deleted] = field(default_factory=list)


def adding_results(
    store: Store,
    records: Sequence[Record],
    names: Mapping[str, str] | None = None,
    *,
    dry_run: bool = False,
    on_disk: bool = False,
) -> Steps[AddedResults]:
    """All of them or none, a game a step. No transaction is open between steps, and only the last one writes.

    `names` says what the file's players are called here. It is passed over where it would seat someone twice.
    """
    people = People({fold(theirs): mine for theirs, mine in (names or {}).items()})
    with closing(StagingStore(on_disk=on_disk)) as stage:
        staged: dict[int, int] = {}
        fates: list[Fate] = []
        seen: set[str | None] = set()
        for place, record in enumerate(records):
            fates.append(Fate.ALREADY_THERE if record.id in seen else _fate(store, record))
            seen.add(record.id)
            if fates[-1] is not Fate.ALREADY_THERE and not dry_run:
                staged[place] = stage.add(record, Lineage(()))
            yield place / len(records)
        with store.reading() if dry_run else store.writing():
            for place in staged:
                fates[place] = _fate(store, records[place])  # another program may have written since
            arriving = [place for place, fate in enumerate(fates) if fate is not Fate.ALREADY_THERE]
            added = AddedResults(
                [GameOutcome(str(record.id), fate) for record, fate in zip(records, fates, strict=True)],
                _new_players(store, [records[place] for place in arriving], people),
            )
            if not dry_run:
                for place in arriving:
                    _write(store, stage, staged[place], str(records[place].id), people, added)
                added.player_ids.extend(one.id for name in added.new_players if (one := find_player(store, name)))
    return added


def undo_results(store: Store, added: AddedResults) -> None:
    """The added games go, and the replaced ones come back. A new player goes too, unless they have played since."""
    with store.writing():
        for game_id in added.game_ids:
            delete_game(store, game_id)
        for deleted in added.replaced:
            undelete_game(store, deleted)
        for player_id in added.player_ids:
            delete_if_unused(store, player_id)


def earlier_matches(store: Store, records: Sequence[Record]) -> dict[str, str]:
    """Who the file's unknown names are, by the games that are here already. The keys are folded.

    They were matched at an earlier import, or renamed since.
    """
    names = {fold(name): name for record in records for name in record.game.state.names}
    unknown = {key for key, name in names.items() if find_player(store, name) is None}
    matches = {}
    for record in records:
        state = record.game.state
        if unknown.isdisjoint(map(fold, state.names)) or (game_id := find_game(store, str(record.id))) is None:
            continue
        seats = store.rows("SELECT name, total FROM seats JOIN players ON id = player_id WHERE game_id = ?", [game_id])
        for key, total in zip(map(fold, state.names), state.totals, strict=True):
            alike = [seat["name"] for seat in seats if seat["total"] == total]
            if key in unknown and len(alike) == 1 and alike[0] not in state.names:
                matches[key] = alike[0]
                unknown.remove(key)
    return matches


def _fate(store: Store, record: Record) -> Fate:
    if (game_id := find_game(store, str(record.id))) is None:
        return Fate.ADDED
    return Fate.CONTINUED if fills_in(store, game_id, record.game) else Fate.ALREADY_THERE


def _new_players(store: Store, records: list[Record], people: People) -> list[str]:
    names: dict[str, str] = {}
    for seated in dict.fromkeys(record.game.state.names for record in records):
        for name in people.seated(seated):
            names.setdefault(fold(name), name)
    return [name for name in names.values() if find_player(store, name) is None]


def _write(store: Store, stage: StagingStore, staged_id: int, uid: str, people: People, added: AddedResults) -> None:
    if (old_id := find_game(store, uid)) is None:
        added.game_ids.append(stage.copy_to(store, staged_id, uid, people))
    else:
        game_id, deleted = replace_totals(store, old_id, stage, staged_id, people)
        added.game_ids.append(game_id)
        added.replaced.append(deleted)
