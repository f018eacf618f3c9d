"""The games that are open now, and starting and deleting games."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any
from weakref import WeakValueDictionary

from scorekeeper.core.game import Game, Record
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import Ruleset
from scorekeeper.store import games
from scorekeeper.store.database import Store
from scorekeeper.table.invitations import Invitations
from scorekeeper.table.table import Coach, Table


class Tables:
    """One table a game, however many screens show it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.invitations = Invitations(store)
        self._open: WeakValueDictionary[int, Table] = WeakValueDictionary()

    def open(self, game_id: int) -> Table:
        table = self._open.get(game_id)
        if table is None:
            table = self._open[game_id] = Table(self.store, game_id)
        else:
            table.catch_up()
        return table

    async def start(self, rules: Ruleset[Any], names: Sequence[str], every_throw: bool = False) -> int:
        record = Record(Game.start(rules, names), date=datetime.now().astimezone().replace(microsecond=0))
        with self.store.writing():
            game_id = games.add_game(self.store, record)
            games.set_every_throw(self.store, game_id, every_throw)
            games.save_draft(self.store, game_id, None)
        await self.store.durable()
        return game_id

    async def rematch(self, table: Table) -> int:
        """The same rules and those who stayed, with the next player starting."""
        position, state = table.position, table.position.game.state
        order = sorted(state.playing, key=lambda seat: seat == 0)
        game_id = await self.start(position.game.rules, [state.names[seat] for seat in order], position.every_throw)
        if table.coach is not Coach.OFF:
            await self.open(game_id).set_coach(table.coach)
        await self.invitations.carry_over(table.id, game_id)
        return game_id

    async def delete(self, game_id: int) -> games.Deleted:
        deleted = games.delete_game(self.store, game_id)
        await self.store.durable()
        if self.invitations.to_game(game_id):
            await self.invitations.end(game_id)
        return deleted

    async def undelete(self, deleted: games.Deleted) -> None:
        games.undelete_game(self.store, deleted)
        await self.store.durable()

    def reload(self) -> None:
        """After something other than a tap has changed the history."""
        self.invitations.reload()
        for table in list(self._open.values()):
            with suppress(Refusal):
                table.catch_up()
