"""Writing the whole history as a backup, and restoring one."""

import json
from collections import Counter
from collections.abc import Collection, Generator, Iterable, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import Any

from scorekeeper.core.names import clean_names
from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.core.registry import game_called, game_names
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.core.versions import Version
from scorekeeper.features.backup.comment_lines import (
    EARLIER,
    PAST,
    SEQUENCE,
    SETTING,
    Backup,
    Extras,
    data_line,
    opening,
)
from scorekeeper.features.merging.games import Fate, GameMerger, GameOutcome
from scorekeeper.features.merging.players import People, take_players
from scorekeeper.features.merging.questions import Answer, Outline, Question, Referee
from scorekeeper.features.merging.saved import is_saved, saved_kinds, take_saved
from scorekeeper.features.merging.staging import FileGame, GameReader
from scorekeeper.language.words import ENGLISH
from scorekeeper.notation.seal import sealed
from scorekeeper.notation.steps import Steps, finish
from scorekeeper.notation.writer import write_game
from scorekeeper.store.database.connection import Store, snapshot
from scorekeeper.store.games.stored import game_count, load_game, load_sequences, oldest_first, set_sequence
from scorekeeper.store.games.versions import GAME, checksum, game_thing, load_turns
from scorekeeper.store.pasts import Past, load_pasts, thing_named
from scorekeeper.store.people.players import PLAYER, all_players, players_in
from scorekeeper.store.settings import remember

DEVICE_ONLY = "device."
_ROWS_OF_A_GAME = {
    "games": "SELECT * FROM games WHERE id = ?",
    "seats": "SELECT seats.*, name FROM seats LEFT JOIN players ON id = player_id WHERE game_id = ? ORDER BY seat",
    "log": "SELECT * FROM log WHERE game_id = ? ORDER BY revision",
    "drafts": "SELECT * FROM drafts WHERE game_id = ? ORDER BY seat",
}


@dataclass(frozen=True, slots=True)
class Arrival(Outline):
    """One game in a backup being restored, and what the restore does with it."""

    fate: Fate = Fate.ADDED


@dataclass(frozen=True, slots=True)
class Restored:
    """What restoring a file changed, or would change in a dry run."""

    games: list[Arrival]
    counts: dict[str, int]
    """How many `players` were added and `renamed`, things `saved` by name, `settings` taken, and so on."""
    questions: list[Question]
    renames: dict[str, str]
    """The new name of each player here who was renamed or merged, by their old one."""

    @property
    def only_adds(self) -> bool:
        """Whether the file does no more than add games and players, with nothing to ask."""
        changes_games = any(game.fate not in (Fate.ADDED, Fate.ALREADY_THERE) for game in self.games)
        return not (changes_games or self.questions or self.counts.keys() - {"players"})


def backup_text(
    store: Store, game_ids: Collection[int] | None = None, *, alone: bool = False, most_deleted: int | None = None
) -> Generator[str, None, None]:
    """Yields a backup in chunks: the players and settings, then each game, oldest first. An empty history gives none.

    With `game_ids` it holds only those games, their players, and the ids of deleted games, or the latest
    `most_deleted` of them. `alone` says that nothing else uses this connection meanwhile.
    """
    with snapshot(store, alone=alone) as moment:
        pasts, sequences = load_pasts(moment, GAME), load_sequences(moment)
        deleted = [(thing, past) for thing, past in reversed(pasts.items()) if past.gone][:most_deleted]
        lines = [*_player_lines(moment, game_ids), *(_setting_lines(moment) if game_ids is None else ())]
        if text := "".join([*lines, *(_past_line(*one) for one in sorted(deleted))]):
            games = (f"\n{_game_text(moment, one, pasts, sequences)}" for one in oldest_first(moment, game_ids))
            yield from sealed(chain([text], games))


def restore(store: Store, source: str | bytes, *, encoding: str | None = None, dry_run: bool = False) -> Restored:
    """Merges a backup into the history without asking: all of it, or none. A bad file raises a `LineRefusal`."""
    return finish(restoring(store, finish(opening(source, encoding)), dry_run=dry_run))


def restoring(store: Store, backup: Backup, *, dry_run: bool = False, on_disk: bool = False) -> Steps[Restored]:
    """Restores an opened backup, a game at each step. No transaction is open between steps, and only the last writes.

    With `on_disk` the games wait for that step in a temporary file, and not in memory.
    """
    with closing(Restore(store, backup, on_disk=on_disk)) as pending:
        yield from pending.reading()
        return pending.write(dry_run=dry_run)


class Restore:
    """A backup being restored. It is read once, and can then be both previewed and written."""

    def __init__(self, store: Store, backup: Backup, *, on_disk: bool = False, waits: bool = False) -> None:
        """Prepares to restore the backup.

        `waits` says that the user may change the history between `reading` and `write`.
        """
        self._store, self.backup = store, backup
        self._reader = GameReader(store, on_disk=on_disk, waits=waits)
        # Only what a preview shows is kept of each game, since a file may hold very many.
        self._arrivals: list[Arrival] = []
        self._taken: list[FileGame] = []

    def close(self) -> None:
        self._reader.stage.close()

    def reading(self) -> Steps[None]:
        known: dict[Ruleset[Any], Ruleset[Any]] = {}
        extras, starting = self.backup.extras[0], {one.first_game: one for one in self.backup.extras}
        for place, record in enumerate(self.backup.games):
            if isinstance(record, LineRefusal):
                raise record
            extras, state = starting.get(place, extras), record.game.state
            self._taken.append(taken := self._reader.take(record, extras.pasts, extras.earlier))
            rules = known.setdefault(record.game.rules, record.game.rules)  # one object for all games alike
            self._arrivals.append(
                Arrival(taken.uid, rules, record.date, state.names, state.shown_totals, state.named_winners)
            )
            yield (place + 1) / max(self.backup.game_count, place + 1)

    def write(self, *, dry_run: bool = False, answers: Mapping[str, Answer] | None = None) -> Restored:
        """Merges what was read into the history, in one transaction. Only a dry run may be followed by another call.

        `answers` go by `Question.key`, and are None if nobody can be asked.
        """
        store, referee, counts = self._store, Referee(answers), Counter[str]()
        outcomes: list[GameOutcome] = []
        renames: dict[str, str] = {}
        with store.writing(dry_run=dry_run):
            takes_choices, own = not game_count(store), set(store.columns("SELECT name FROM settings")["name"])
            # Joined backups are restored one after another, since a name may mean a different person in each.
            bounds = pairwise([*(one.first_game for one in self.backup.extras), None])
            for extras, (start, end) in zip(self.backup.extras, bounds, strict=True):
                taken = self._taken[start:end]
                people = take_players(store, extras.players, extras.pasts, taken, referee)
                saved = take_saved(store, extras.settings, extras.pasts, people, referee)
                sequences, merger = load_sequences(store), GameMerger(store, self._reader.stage, taken, people, referee)
                outcomes += merger.write(extras.pasts)
                _take_sequences(store, sequences, extras, zip(taken, outcomes[start:], strict=True))
                choices = _take_choices(store, extras.settings, people, own) if takes_choices else 0
                counts.update(players=people.added, renamed=len(people.renames), restyled=people.restyled)
                counts.update(merger.counts, saved=saved, settings=choices)
                renames |= people.renames
        games = [
            game if (game.uid, game.fate) == (one.uid, one.fate) else replace(game, uid=one.uid, fate=one.fate)
            for game, one in zip(self._arrivals, outcomes, strict=True)
        ]
        return Restored(games, dict(+counts), list(referee.questions.values()), renames)


def _take_sequences(
    store: Store, own: dict[str, int], extras: Extras, merged: Iterable[tuple[FileGame, GameOutcome]]
) -> None:
    """Gives merged games the file's `sequence`, or their `own` from before if that is later, so that phones agree."""
    if extras.has_sequences:
        for taken, outcome in merged:
            own[outcome.uid] = max(own.get(outcome.uid, 0), extras.sequences.get(taken.uid, 0))
            set_sequence(store, outcome.uid, own[outcome.uid])


def _player_lines(store: Store, game_ids: Collection[int] | None) -> Iterator[str]:
    """The lines of every player, or of these games' players with only their names and looks."""
    pasts = load_pasts(store, PLAYER)
    for player in sorted(
        all_players(store) if game_ids is None else players_in(store, game_ids), key=lambda one: one.id
    ):
        fields: dict[str, object] = {"name": player.name, "colour": player.colour}
        past = pasts.get(thing := thing_named(PLAYER, player.name), Past())
        if game_ids is None:
            fields |= {"hidden": int(player.hidden)} | ({"short_name": player.short_name} if player.short_name else {})
        else:
            past = past.with_versions({"short-name": Version()})
        yield data_line(PLAYER, fields if player.animal is None else fields | {"animal": player.animal})
        yield _past_line(thing, past)


def _past_line(thing: str, past: Past) -> str:
    fields = (past.as_gone(past.gone) if past.gone else past).fields()
    return data_line(PAST, {"of": thing, **fields}) if fields else ""


def _setting_lines(store: Store) -> Iterator[str]:
    for row in store.rows("SELECT name, value FROM settings ORDER BY name"):
        with suppress(ValueError):  # skip a value that is no longer valid JSON
            if _is_portable(row["name"], value := json.loads(row["value"])):
                yield data_line(SETTING, {"name": row["name"], "value": value})
    for kind in saved_kinds():
        yield from (_past_line(*one) for one in sorted(load_pasts(store, kind).items()))


def _is_portable(name: str, value: object) -> bool:
    """Whether a setting belongs in backups: it is not for this device only, and the set-up screen can use it."""
    group, _, ruleset = name.partition(".")
    try:
        if name == "players":
            if not isinstance(value, list) or not all(isinstance(one, str) for one in value):
                return False
            clean_names(value)
        elif group == "options" and ruleset in game_names():
            if not isinstance(value, dict):
                return False
            game_called(ruleset)[0](value)
    except Refusal:
        return False
    return not name.startswith(DEVICE_ONLY)


def _game_text(store: Store, game_id: int, pasts: Mapping[str, Past], sequences: Mapping[str, int]) -> str:
    try:
        record, turns = load_game(store, game_id).record, load_turns(store, game_id)
        text = write_game(record)
        if turns.edits:
            text += data_line(EARLIER, {"id": record.id, "mark": checksum(turns.now), "steps": turns.steps()})
        if sequence := sequences.get(str(record.id)):
            text += data_line(SEQUENCE, {"id": record.id, "number": sequence})
        thing = game_thing(str(record.id))
        return text + _past_line(thing, pasts[thing]) if thing in pasts else text
    except Refusal as refusal:
        if refusal.code != "no-replay":
            raise
    rows = (
        data_line(f"stored-{table}", row)
        for table, sql in _ROWS_OF_A_GAME.items()
        for row in store.rows(sql, [game_id])
    )
    return f"# {ENGLISH('backup.no-replay')}\n{''.join(rows)}"


def _take_choices(store: Store, settings: Mapping[str, Any], people: People, own: set[str]) -> int:
    """Stores the choices that another phone had made, but for those named in `own`, and returns how many."""
    names = [name for name in settings if name not in own and not is_saved(name) and _is_portable(name, settings[name])]
    for name in names:
        remember(store, name, people.local_names(settings[name]) if name == "players" else settings[name])
    return len(names)
