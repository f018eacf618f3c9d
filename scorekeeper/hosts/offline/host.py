"""What assets/offline/worker.js hands to Python, and asking it to store a game's coach tables."""

import asyncio
from collections.abc import Awaitable
from typing import Literal, Protocol

from scorekeeper.core.game import AnyGame
from scorekeeper.family.coach import coach_of
from scorekeeper.features.play.views.screen import GameScreen
from scorekeeper.store.database.browser import Chunks
from scorekeeper.ui.context import Screen


class Host(Protocol):
    address: str
    """The page's, when it opened."""

    def load(self) -> Awaitable[str]:
        """Waits until no other tab has the games, then gives the path of a copy of their database."""

    def keep(self, chunks: Chunks, count: int, /) -> Awaitable[Literal["kept", "full", "lost"]]:
        """Saves the changed chunks of a database that is now `count` chunks long, or says why it could not."""

    def keep_still(self, still: str, /) -> None:
        """Stores it beside the games, until they are next saved."""

    def fetch(self, address: str, path: str, /) -> Awaitable[bool]:
        """Copies a file of the site to this path. False if it is neither stored nor within reach."""

    def tell(self, news: str, detail: str = "", /) -> None:
        """Sends a message to the page; see `fromPython` in assets/offline/page.js."""

    def hear(self) -> Awaitable[str]:
        """Waits for the next message from the page."""


WAIT_SECONDS = 2
"""Naming the tables imports the coach, which must not hold up the game's first screen."""


class TableOrders:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._ordered: set[str] = set()

    def follow(self, screen: Screen) -> None:
        if isinstance(screen, GameScreen):
            asyncio.get_running_loop().call_later(WAIT_SECONDS, self._order, screen.table.position.game)

    def _order(self, game: AnyGame) -> None:
        coach = coach_of(game.rules)
        if coach is None or game.state.totalled:
            return
        # The review starts from the first turn, whose table may not be the present one.
        for moment in (game.before(0),) if game.state.finished else (game.before(0), game):
            solver = coach.solver(moment)
            for name in set(solver.tables if solver else ()) - self._ordered:
                self._ordered.add(name)
                self._host.tell("want", f"tables/{name}")
