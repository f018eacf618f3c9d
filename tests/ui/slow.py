"""Taps at chosen moments, on a phone whose saves can be held up."""

import asyncio
import time

from scorekeeper.live.tables import Tables
from scorekeeper.store.database.browser import BrowserStore
from scorekeeper.store.games.stored import load_game
from tests.ui.stand_in import settled


def stored(tables, game_id=1):
    return load_game(tables.store, game_id).record.game


class Stall:
    """Inside the block, nothing becomes durable."""

    def __init__(self, tables):
        self._store, self._over, self._taps = tables.store, asyncio.Event(), []

    async def __aenter__(self):
        self._store.durable = self._over.wait
        return self

    async def tap(self, phone, name, at_ms, point=None):
        await self.begin(touch(phone, name, at_ms, point))

    async def begin(self, tapping):
        self._taps.append(asyncio.create_task(tapping))
        await settled()

    async def __aexit__(self, *_):
        self._over.set()
        await asyncio.gather(*self._taps)


class Storage:
    """A browser's storage. `tables` keeps its games there, as the offline app does."""

    def __init__(self, path):
        self.answer = self.accept
        self.tables = Tables(BrowserStore(path, lambda chunks, count: self.answer()))

    async def accept(self):
        return True


class FailedSave(Stall):
    """The save that begins inside the block fails at its end. Later ones work."""

    def __init__(self, storage):
        super().__init__(storage.tables)
        self._storage = storage

    async def __aenter__(self):
        await self._store.durable()
        self._storage.answer = self._refuse
        return self

    async def _refuse(self):
        self._storage.answer = self._storage.accept
        await self._over.wait()
        return False

    async def __aexit__(self, *_):
        await super().__aexit__()
        await settled()


def touch(phone, name, at_ms, point=None):
    """A click as a browser sends it, for the button that has that name now. Each button has a spot of its own."""
    button = phone.button(name) if isinstance(name, str) else name
    x, y = point or (100.0 * button._i, 0.0)
    return phone.send(button, "click", [float(at_ms), float(x), float(y)])


def clock(monkeypatch):
    """Puts the app's clock forward, by what is added to the list that this gives."""
    passed, real = [], time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: real() + sum(passed))
    return passed
