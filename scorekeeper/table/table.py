"""Live games. Every tap goes through its game's queue: checked, saved, and only then shown."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any
from weakref import WeakValueDictionary

from scorekeeper.core.game import Game, Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.store import games
from scorekeeper.store.database import Store
from scorekeeper.store.history import standings
from scorekeeper.table.position import Position

LONGEST_NOTE = 2000


class Table:
    def __init__(self, store: Store, game_id: int) -> None:
        self.store = store
        self.id = game_id
        self.listeners: list[Callable[[], None]] = []
        self._queue = asyncio.Lock()  # first come, first served
        self.load()

    def load(self) -> None:
        stored = games.load_game(self.store, self.id)
        self.uid, self.date, self.note = stored.record.id, stored.record.date, stored.record.note
        self.position = Position(stored.record.game, stored.log, stored.draft, stored.every_throw)
        self._load_colours()

    @property
    def record(self) -> Record:
        return Record(self.position.game, self.uid, self.date, self.note)

    async def submit(self, tap: Callable[[Position], Position]) -> None:
        """Raises a `Refusal`, with nothing changed, if the tap is not allowed or can't be saved."""
        async with self._queue:
            before = self.position
            after = tap(before)
            if after == before:
                return
            try:
                self._write(before, after)
                await self.store.durable()
            except Refusal as refusal:
                if refusal.code == "outdated":
                    self.load()
                    self.tell()
                raise
            self.position = after
            if after.game.state.names != before.game.state.names:
                self._load_colours()
            self.tell()

    async def set_note(self, typed: str) -> None:
        note = "\n".join(" ".join(line.split()) for line in typed.splitlines() if line.strip())
        if len(note) > max(LONGEST_NOTE, len(self.note)):
            raise Refusal("long-note", most=LONGEST_NOTE, given=len(note))
        async with self._queue:
            games.set_note(self.store, self.id, note)
            await self.store.durable()
            self.note = note
            self.tell()

    def _write(self, before: Position, after: Position) -> None:
        with self.store.writing():
            if after.log.last and after.log.revision != before.log.revision:
                games.append_change(self.store, self.id, after.log.revision, after.log.last, after.game)
            else:
                games.check_revision(self.store, self.id, before.log.revision)
            if after.every_throw != before.every_throw:
                games.set_every_throw(self.store, self.id, after.every_throw)
            games.save_draft(self.store, self.id, after.draft)

    def _load_colours(self) -> None:
        self.colours = [standing.player.colour for standing in standings(self.store, self.id)]

    def tell(self) -> None:
        for listener in list(self.listeners):
            listener()


class Tables:
    """One table a game, however many screens show it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._open: WeakValueDictionary[int, Table] = WeakValueDictionary()

    def open(self, game_id: int) -> Table:
        table = self._open.get(game_id)
        if table is None:
            table = self._open[game_id] = Table(self.store, game_id)
        elif table.listeners:
            games.check_exists(self.store, game_id)
        else:
            table.load()  # an import may have carried the game on
        return table

    async def start(self, rules: Ruleset[Any], names: Sequence[str], every_throw: bool = False) -> int:
        record = Record(Game.start(rules, names), date=datetime.now().astimezone().replace(microsecond=0))
        with self.store.writing():
            game_id = games.add_game(self.store, record)
            games.set_every_throw(self.store, game_id, every_throw)
            games.save_draft(self.store, game_id, None)
        await self.store.durable()
        return game_id

    async def rematch(self, position: Position) -> int:
        """The same rules and those who stayed, with the next player starting."""
        state = position.game.state
        order = sorted(state.playing, key=lambda seat: seat == 0)
        return await self.start(position.game.rules, [state.names[seat] for seat in order], position.every_throw)

    async def delete(self, game_id: int) -> games.Deleted:
        deleted = games.delete_game(self.store, game_id)
        await self.store.durable()
        return deleted

    async def undelete(self, deleted: games.Deleted) -> None:
        games.undelete_game(self.store, deleted)
        await self.store.durable()

    def reload(self) -> None:
        """After something other than a tap has changed the history."""
        for table in list(self._open.values()):
            with suppress(Refusal):
                table.load()
                table.tell()
