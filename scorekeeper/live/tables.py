"""The games that are open now, and starting and deleting games."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any
from weakref import WeakValueDictionary

from scorekeeper.core.entries import TABLE
from scorekeeper.core.game import Game, Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.live.invitations import Invitations, Ticket
from scorekeeper.live.news import tell_all
from scorekeeper.live.table import CoachLevel, Table, remember_coach
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games import stored as games
from scorekeeper.store.games.rematches import latest_rematch, note_rematch, series_of
from scorekeeper.store.settings import Invitation, remember, setting

_CORRECTING = "device.correcting"


class Tables:
    """The open games, each loaded once as a `Table` however many screens show it. Also starts and deletes games."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.invitations = Invitations(store)
        self._open: WeakValueDictionary[int, Table] = WeakValueDictionary()
        self.listeners: list[Callable[[int], None]] = []
        """Callbacks that get the id of a game that was added, redated, deleted, restored or started as a rematch."""
        self.result_listeners: list[Callable[[int | None], None]] = []
        """Callbacks that get the id of a game whose result has appeared, gone or changed, or None if any may have."""
        self.lost_corrections: set[int] = set(setting(store, _CORRECTING, []))
        """The ids of games that were being corrected when the app last stopped.

        Each stays until the owner has been told.
        """
        self._deleted: dict[int, Invitation | None] = {}
        self._queue = asyncio.Lock()  # a second tap waits, and finds the work done

    def open(self, game_id: int) -> Table:
        if game_id in self._deleted:
            raise Refusal("game-deleted")
        table = self._open.get(game_id)
        if table is None:
            table = self._open[game_id] = Table(self.store, game_id, self.result_listeners)
        else:
            table.catch_up()
        return table

    def is_deleted(self, game_id: int) -> bool:
        return game_id in self._deleted

    def game_of(self, ticket: Ticket) -> int:
        """Returns the id of the game that a guest is invited to.

        Refuses if it was deleted or the invitation has ended.
        """
        if any(one and one.token == ticket.token for one in self._deleted.values()):
            raise Refusal("game-deleted")
        return self.invitations.of(ticket).game_id

    async def start(
        self, rules: Ruleset[Any], names: Sequence[str], every_throw: bool = False, by_points: Sequence[int] = ()
    ) -> int:
        game_id = self._add_new(rules, names, every_throw, by_points)
        await self.store.durable()
        return game_id

    def _add_new(self, rules: Ruleset[Any], names: Sequence[str], every_throw: bool, by_points: Sequence[int]) -> int:
        record = Record(Game.start(rules, names), date=datetime.now().astimezone().replace(microsecond=0))
        with self.store.writing():
            game_id = games.add_game(self.store, record)
            games.set_every_throw(self.store, game_id, every_throw)
            if by_points:
                games.set_phones_by_points(self.store, game_id, by_points)
            games.save_draft(self.store, game_id, None)
        return game_id

    async def add(self, record: Record) -> int:
        """Stores a game that was played without the app, and returns its id."""
        game_id = games.add_game(self.store, record)
        await self.store.durable()
        self._tell_of(game_id)
        return game_id

    async def set_date(self, table: Table, date: datetime | None) -> None:
        await table.set_date(date)
        self._tell_of(table.id)

    async def rematch(self, table: Table) -> int:
        """Starts a rematch of this game, takes the guests along, and returns its id.

        One already under way is reused.
        """
        async with self._queue:
            latest = latest_rematch(self.store, table.id)
            last = self.open(latest) if latest else table
            series = series_of(self.store, table.id)
            is_joined = last is not table and not last.position.game.state.finished
            if is_joined and (self.invitations.to_game(last.id) or not any(map(self.invitations.to_game, series))):
                return last.id
            with self.store.writing():  # or a failed save could leave a rematch without its guests
                game_id = last.id if is_joined else self._add_rematch(last)
                self.invitations.carry_over(series, game_id)
            await self.store.durable()
            self.invitations.reload()
            tell_all(self.listeners, game_id)
            return game_id

    def _add_rematch(self, table: Table) -> int:
        """Stores a new game with the same rules and the players who stayed, and returns its id.

        The next player starts.
        """
        position, state = table.position, table.position.game.state
        order = sorted(state.playing, key=lambda seat: seat == 0)
        by_points = [new for new, old in [(TABLE, TABLE), *enumerate(order)] if old in table.by_points]
        names = [state.names[seat] for seat in order]
        game_id = self._add_new(position.game.rules, names, position.every_throw, by_points)
        if table.coach is not CoachLevel.OFF:
            remember_coach(self.store, game_id, table.coach)
        note_rematch(self.store, table.id, game_id)
        return game_id

    def note_correction(self, game_id: int, is_open: bool) -> None:
        """Stores whether a correction of this game is open, so that the next run can say that it was lost."""
        if not is_open:
            self.lost_corrections.discard(game_id)
        with self.store.writing():
            others = set(setting(self.store, _CORRECTING, [])) - {game_id}
            remember(self.store, _CORRECTING, sorted(others | {game_id} if is_open else others))

    async def delete(self, game_id: int) -> games.Deleted:
        async with self._queue:
            if game_id in self._deleted:
                raise Refusal("game-deleted")
            deleted = games.delete_game(self.store, game_id)
            await self.store.durable()
            invitation = self._deleted[game_id] = self.invitations.to_game(game_id)
            if invitation:
                await self.invitations.end(game_id)
            self._tell_of(game_id)
            return deleted

    async def undelete(self, deleted: games.Deleted) -> None:
        """Restores a deleted game and its invitation. A second call does nothing."""
        async with self._queue:
            if deleted.id not in self._deleted:
                return
            games.undelete_game(self.store, deleted)
            await self.store.durable()
            if invitation := self._deleted.pop(deleted.id):
                await self.invitations.resume(invitation)
            self._tell_of(deleted.id)

    def _tell_of(self, game_id: int) -> None:
        tell_all(self.listeners, game_id)
        tell_all(self.result_listeners, game_id)

    def reload(self) -> None:
        """Reloads the invitations and the open games, as after an import has changed the store."""
        self.invitations.reload()
        for table in list(self._open.values()):
            with suppress(Refusal):
                table.catch_up()
        tell_all(self.result_listeners, None)
