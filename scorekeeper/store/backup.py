"""The whole history as one text, and back again."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import asdict, astuple, dataclass, fields
from datetime import datetime

from scorekeeper.core.names import clean_names, fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.backup_lines import PLAYER, SETTING, Backup, PlayerLine, SettingLine, data_line, opening
from scorekeeper.notation.refusals import LineRefusal
from scorekeeper.notation.steps import Steps, finish
from scorekeeper.notation.writer import write_game
from scorekeeper.rules.registry import RULESETS
from scorekeeper.store.database import Store
from scorekeeper.store.games import load_game
from scorekeeper.store.importing import Fate, Importer
from scorekeeper.store.settings import remember
from scorekeeper.text.words import ENGLISH

DEVICE_ONLY = "device."
# Each field of a player's line is the column of that name.
_PLAYER_COLUMNS = ", ".join(field.name for field in fields(PlayerLine))
_ROWS_OF_A_GAME = {
    "games": "SELECT * FROM games WHERE id = ?",
    "seats": "SELECT seats.*, name FROM seats LEFT JOIN players ON id = player_id WHERE game_id = ? ORDER BY seat",
    "log": "SELECT * FROM log WHERE game_id = ? ORDER BY revision",
    "drafts": "SELECT * FROM drafts WHERE game_id = ? ORDER BY seat",
}


@dataclass(frozen=True, slots=True)
class Arrival:
    """A game as the file has it, and what became of it."""

    uid: str
    fate: Fate
    ruleset: str
    date: datetime | None
    names: tuple[str, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Restored:
    games: list[Arrival]
    players: int
    """How many of the file's player lines were new here."""
    settings: int


def game_count(store: Store) -> int:
    """About as many chunks as an export has."""
    return int(store.rows("SELECT count(*) AS games FROM games")[0]["games"])


def backup_text(store: Store) -> Iterator[str]:
    """The players and settings, then a chunk a game, oldest first. An empty history gives nothing."""
    players = store.rows(f"SELECT {_PLAYER_COLUMNS} FROM players ORDER BY id")
    lines = [data_line(PLAYER, player) for player in players]
    lines += [data_line(SETTING, asdict(setting)) for setting in _settings(store)]
    if lines:
        yield f"# {ENGLISH('backup.file-title')}\n{''.join(lines)}"
    for row in store.rows("SELECT id FROM games ORDER BY began, id"):
        with store.reading():
            text = _game_text(store, row["id"])
        if text:
            yield f"\n{text}"


def restore(store: Store, source: str | bytes, *, encoding: str | None = None, dry_run: bool = False) -> Restored:
    """Adds what the text holds and this device lacks: all of it, or none. A bad file raises a `LineRefusal`."""
    return finish(restoring(store, finish(opening(source, encoding)), dry_run=dry_run))


def restoring(store: Store, backup: Backup, *, dry_run: bool = False, on_disk: bool = False) -> Steps[Restored]:
    """`restore`, a game a step. No transaction is open between steps, and only the last one writes.

    With `on_disk` the games wait for it in a temporary file, and not in memory.
    """
    # Only what a preview shows is kept of each game, since a file may hold very many.
    outlines: list[tuple[str, datetime | None, tuple[str, ...], tuple[int, ...]]] = []
    with closing(Importer(store, on_disk=on_disk)) as importer:
        for record in backup.games:
            if isinstance(record, LineRefusal):
                raise record
            importer.take(record)
            outlines.append((record.game.rules.name, record.date, record.game.state.names, record.game.state.totals))
            yield len(outlines) / max(backup.game_count, len(outlines))
        with store.writing(dry_run=dry_run):
            # Before the games, which would give new players the next free colour.
            players = sum(_add_player(store, player) for player in backup.players)
            settings = _add_settings(store, backup.settings)
            imported = importer.write()
    games = [Arrival(game.uid, game.fate, *outline) for game, outline in zip(imported, outlines, strict=True)]
    return Restored(games, players, settings)


def _settings(store: Store) -> Iterator[SettingLine]:
    for row in store.rows("SELECT name, value FROM settings ORDER BY name"):
        with suppress(ValueError):  # one that is no longer JSON has no value to keep
            if _travels(setting := SettingLine(row["name"], json.loads(row["value"]))):
                yield setting


def _travels(setting: SettingLine) -> bool:
    """Not this device's own, and not a value that the set-up screen would trip over."""
    group, _, ruleset = setting.name.partition(".")
    value = setting.value
    try:
        if setting.name == "players":
            if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
                return False
            clean_names(value)
        elif group == "options" and ruleset in RULESETS:
            if not isinstance(value, dict):
                return False
            RULESETS[ruleset](value)
    except Refusal:
        return False
    return not setting.name.startswith(DEVICE_ONLY)


def _game_text(store: Store, game_id: int) -> str:
    try:
        return write_game(load_game(store, game_id).record)
    except Refusal as refusal:
        if refusal.code == "no-such-game":  # deleted since it was listed
            return ""
        if refusal.code != "no-replay":
            raise
    rows = (
        data_line(f"stored-{table}", row)
        for table, sql in _ROWS_OF_A_GAME.items()
        for row in store.rows(sql, [game_id])
    )
    return f"# {ENGLISH('backup.no-replay')}\n{''.join(rows)}"


def _add_player(store: Store, player: PlayerLine) -> int:
    values = [fold(player.name), *astuple(player)]
    sql = f"INSERT OR IGNORE INTO players (folded, {_PLAYER_COLUMNS}) VALUES ({', '.join('?' * len(values))})"
    return store.db.execute(sql, values).rowcount


def _add_settings(store: Store, settings: Iterable[SettingLine]) -> int:
    here = {row["name"] for row in store.rows("SELECT name FROM settings")}
    new = {setting.name: setting.value for setting in settings if setting.name not in here and _travels(setting)}
    for name, value in new.items():
        remember(store, name, value)
    return len(new)
