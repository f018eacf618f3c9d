"""Writing the whole history as a backup, and restoring one."""

import json
from collections.abc import Collection, Generator, Iterable, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from itertools import chain
from typing import Any

from scorekeeper.core.names import clean_names
from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.core.registry import game_called, game_names
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.features.backup.comment_lines import (
    EARLIER,
    PLAYER,
    SETTING,
    Backup,
    EarlierLine,
    SettingLine,
    data_line,
    opening,
)
from scorekeeper.features.merging.games import CopyToKeep, Fate, GameMerger, GameOutcome, LocalScores
from scorekeeper.features.merging.players import People, take_players
from scorekeeper.features.merging.versions import load_lineage
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.seal import Seal, sealed
from scorekeeper.notation.steps import Steps, finish
from scorekeeper.notation.writer import write_game
from scorekeeper.store.database.connection import Store, snapshot
from scorekeeper.store.games.stored import date_changes, find_game, load_game, oldest_first, set_date
from scorekeeper.store.people import groups
from scorekeeper.store.people.players import former_names, players_in
from scorekeeper.store.settings import remember

DEVICE_ONLY = "device."
_ROWS_OF_A_GAME = {
    "games": "SELECT * FROM games WHERE id = ?",
    "seats": "SELECT seats.*, name FROM seats LEFT JOIN players ON id = player_id WHERE game_id = ? ORDER BY seat",
    "log": "SELECT * FROM log WHERE game_id = ? ORDER BY revision",
    "drafts": "SELECT * FROM drafts WHERE game_id = ? ORDER BY seat",
}


@dataclass(frozen=True, slots=True)
class Arrival:
    """One game in a backup being restored: a summary for the preview, and what the restore does with it."""

    uid: str
    fate: Fate
    rules: Ruleset[Any]
    date: datetime | None
    names: tuple[str, ...]
    totals: tuple[int, ...]
    """The players' totals in seat order. Empty for a game without scores."""
    named_winners: frozenset[int]
    conflict: LocalScores | None = None
    """This device's scores for the game, if both sides have changed it and the user can choose between them."""


@dataclass(frozen=True, slots=True)
class Restored:
    """What restoring a file changed, or would change in a dry run."""

    games: list[Arrival]
    players: int
    """How many of the file's players were new to this device."""
    settings: int
    renamed: int = 0
    """How many players here were renamed, or merged into another."""
    notes: int = 0
    """How many games here gained text in their note."""

    @property
    def only_adds(self) -> bool:
        """Whether the file does no more than add games and players, with nothing to ask."""
        changes_games = any(game.conflict or game.fate not in (Fate.ADDED, Fate.ALREADY_THERE) for game in self.games)
        return not (changes_games or self.settings or self.renamed or self.notes)


def game_count(store: Store) -> int:
    """The number of stored games, by which an export's progress is measured."""
    return int(store.rows("SELECT count(*) AS games FROM games")[0]["games"])


def backup_text(
    store: Store, game_ids: Collection[int] | None = None, *, alone: bool = False
) -> Generator[str, None, None]:
    """Yields a backup in chunks: the players and settings, then each game, oldest first. An empty history gives none.

    With `game_ids` it holds only those games and their players. `alone` says that nothing else uses this connection
    meanwhile.
    """
    with snapshot(store, alone=alone) as moment:
        if game_ids is None:
            lines = [data_line(PLAYER, player) for player in _players(moment)]
            lines += [data_line(SETTING, asdict(setting)) for setting in _settings(moment)]
        else:
            looks = ({"name": one.name, "colour": one.colour} for one in players_in(moment, game_ids))
            lines = [data_line(PLAYER, look) for look in looks]
        if lines:
            games = (f"\n{_game_text(moment, game_id)}" for game_id in oldest_first(moment, game_ids))
            yield from sealed(chain(["".join(lines)], games))


def restore(store: Store, source: str | bytes, *, encoding: str | None = None, dry_run: bool = False) -> Restored:
    """Adds what the backup holds and this device lacks: all of it, or none. A bad file raises a `LineRefusal`."""
    return finish(restoring(store, finish(opening(source, encoding)), dry_run=dry_run))


def restoring(
    store: Store,
    backup: Backup,
    *,
    dry_run: bool = False,
    on_disk: bool = False,
    choices: Mapping[int, CopyToKeep] | None = None,
) -> Steps[Restored]:
    """Restores an opened backup, a game at each step. No transaction is open between steps, and only the last writes.

    With `on_disk` the games wait for that step in a temporary file, and not in memory. `choices` settles games that
    both sides have changed, by their place in the file; of the rest, both are kept.
    """
    with closing(Restore(store, backup, on_disk=on_disk)) as pending:
        yield from pending.reading()
        return pending.write(dry_run=dry_run, choices=choices)


class Restore:
    """A backup being restored. It is read once, and can then be both previewed and written."""

    def __init__(self, store: Store, backup: Backup, *, on_disk: bool = False, waits: bool = False) -> None:
        """Prepares to restore the backup.

        `waits` says that the user may change the history between `reading` and `write`.
        """
        self._store, self.backup = store, backup
        earlier = backup.earlier if backup.seal in (Seal.WHOLE, Seal.EDITED) else None
        self._merger = GameMerger(store, earlier, on_disk=on_disk, waits=waits)
        # Only what a preview shows is kept of each game, since a file may hold very many.
        self._outlines: list[
            tuple[Ruleset[Any], datetime | None, tuple[str, ...], tuple[int, ...], frozenset[int]]
        ] = []
        self._names_by_game: list[tuple[str, tuple[str, ...]]] = []

    def close(self) -> None:
        self._merger.close()

    def reading(self) -> Steps[None]:
        known: dict[Ruleset[Any], Ruleset[Any]] = {}
        for record in self.backup.games:
            if isinstance(record, LineRefusal):
                raise record
            state = record.game.state
            self._names_by_game.append((self._merger.take(record), state.names))
            rules = known.setdefault(record.game.rules, record.game.rules)  # one object for all games alike
            self._outlines.append((rules, record.date, state.names, state.shown_totals, state.named_winners))
            yield len(self._outlines) / max(self.backup.game_count, len(self._outlines))

    def write(self, *, dry_run: bool = False, choices: Mapping[int, CopyToKeep] | None = None) -> Restored:
        """Merges what was read into the history, in one transaction. Only a dry run may be followed by another call."""
        store, backup, merger, outlines = self._store, self.backup, self._merger, self._outlines
        outcomes, added, renamed = [], 0, 0
        with store.writing(dry_run=dry_run):
            merger.begin()
            own_settings = {row["name"] for row in store.rows("SELECT name FROM settings")}
            changed_settings: set[str] = set()
            # Joined backups are restored one after another, since a name may mean a different person in each.
            for players, settings, places in backup.parts():
                # Players come first, or the games would give the new ones the next free colour.
                people = take_players(store, players, dict(self._names_by_game[places]))
                added, renamed = added + people.added, renamed + people.renamed
                changed_settings.update(_take_settings(store, settings, people, own_settings))
                outcomes += merger.write(places, people, choices or {})
            outcomes = _take_dates(store, outcomes, [date for _, date, *_ in outlines], backup.date_changes)
        games = [
            Arrival(one.uid, one.fate, *outline, one.conflict) for one, outline in zip(outcomes, outlines, strict=True)
        ]
        return Restored(games, added, len(changed_settings), renamed, len(merger.extended_notes))


def _take_dates(
    store: Store, outcomes: list[GameOutcome], dates: list[datetime | None], changes: Mapping[str, int]
) -> list[GameOutcome]:
    """Takes the file's date for each game whose date was changed more often there than here.

    Returns the new outcomes.
    """
    outcomes = list(outcomes)
    for uid, place in {outcome.uid: place for place, outcome in enumerate(outcomes) if outcome.uid in changes}.items():
        game_id = find_game(store, uid)
        if game_id is not None and changes[uid] > date_changes(store, game_id):
            set_date(store, game_id, dates[place], changes[uid])
            if outcomes[place].fate is Fate.ALREADY_THERE:
                outcomes[place] = replace(outcomes[place], fate=Fate.CONTINUED)
    return outcomes


def _players(store: Store) -> Iterator[dict[str, object]]:
    for row in store.rows("SELECT id, name, colour, hidden, short_name, animal FROM players ORDER BY id"):
        if not row["short_name"]:
            del row["short_name"]
        if row["animal"] is None:
            del row["animal"]
        if formerly := former_names(store, row.pop("id")):
            row["formerly"] = formerly
        yield row


def _settings(store: Store) -> Iterator[SettingLine]:
    for row in store.rows("SELECT name, value FROM settings ORDER BY name"):
        with suppress(ValueError):  # skip a value that is no longer valid JSON
            if _is_portable(setting := SettingLine(row["name"], json.loads(row["value"]))):
                yield setting


def _is_portable(setting: SettingLine) -> bool:
    """Whether a setting belongs in backups: it is not for this device only, and the set-up screen can use it."""
    group, _, ruleset = setting.name.partition(".")
    value = setting.value
    try:
        if setting.name == "players":
            if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
                return False
            clean_names(value)
        elif group == "options" and ruleset in game_names():
            if not isinstance(value, dict):
                return False
            game_called(ruleset)[0](value)
    except Refusal:
        return False
    return not setting.name.startswith(DEVICE_ONLY)


def _game_text(store: Store, game_id: int) -> str:
    try:
        record, lineage = load_game(store, game_id).record, load_lineage(store, game_id)
        line = asdict(EarlierLine(str(record.id), lineage.mark, lineage.steps(), date_changes(store, game_id)))
        if not line["date_changes"]:
            del line["date_changes"]
        return write_game(record) + (data_line(EARLIER, line) if lineage.earlier or "date_changes" in line else "")
    except Refusal as refusal:
        if refusal.code != "no-replay":
            raise
    rows = (
        data_line(f"stored-{table}", row)
        for table, sql in _ROWS_OF_A_GAME.items()
        for row in store.rows(sql, [game_id])
    )
    return f"# {ENGLISH('backup.no-replay')}\n{''.join(rows)}"


def _take_settings(store: Store, settings: Iterable[SettingLine], people: People, own: set[str]) -> list[str]:
    """Stores a backup's settings, and returns the names of those that changed.

    Saved groups of players are merged. Any other setting is skipped if its name is in `own`.
    """
    changed = []
    for setting in filter(_is_portable, settings):
        name, value = setting.name, setting.value
        if name == groups.SETTING and (theirs := groups.groups_in(value)):
            renamed = (groups.Group(one.name, tuple(map(people.name, one.members))) for one in theirs)
            if groups.merge_groups(store, renamed):
                changed.append(name)
        elif name not in own and not (name == groups.SETTING and groups.load_groups(store)):
            remember(store, name, people.local_names(value) if name == "players" else value)
            changed.append(name)
    return changed
