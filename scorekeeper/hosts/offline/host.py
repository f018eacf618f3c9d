"""The offline app's interface to its JavaScript, and the early download of the coach's tables."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Literal, Protocol

from scorekeeper.core.game import AnyGame
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.coach import coach_of
from scorekeeper.features.play.views.screen import GameScreen
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.browser import Chunks
from scorekeeper.store.games.stored import latest_of_each_setup, load_game, newest_id
from scorekeeper.ui.context import Screen


class Host(Protocol):
    address: str
    """The page's URL when it opened."""

    def load(self) -> Awaitable[str]:
        """Returns the path of a copy of the stored database. It first waits until no other tab is using the games."""

    def keep(self, chunks: Chunks, count: int, /) -> Awaitable[Literal["kept", "full", "lost"]]:
        """Saves the changed chunks of a database that is now `count` chunks long, or says why it could not."""

    def keep_picture(self, picture: str, /) -> None:
        """Stores the picture of the screen that the next start shows while loading.

        The next save of the games drops it.
        """

    def fetch(self, address: str, path: str, /) -> Awaitable[bool]:
        """Copies a file of the site to `path`, and returns whether it could. Offline, only stored files can be had."""

    def tell(self, news: str, detail: str = "", /) -> None:
        """Sends a message to the page; see `fromPython` in assets/offline/page.js."""

    def hear(self) -> Awaitable[str]:
        """Waits for the next message from the page, and returns it."""


WAIT_SECONDS = 2
"""How long play must pause before the coach's strategy tables are requested.

Requesting them imports the coach, which would hold up a tap.
"""


class CoachDownloads:
    """Asks the page to store the coach's tables for each game that is opened or imported, so that they work offline."""

    def __init__(self, host: Host, tables: Tables) -> None:
        self._host, self._store = host, tables.store
        self._requested: set[str] = set()
        self._newest = newest_id(self._store)
        self._shown = Screen()
        tables.result_listeners.append(self._results_changed)

    def follow(self, screen: Screen) -> None:
        self._shown = screen
        if isinstance(screen, GameScreen):
            self._in_a_pause(partial(self._request, screen.table.position.game))

    def _results_changed(self, _game_id: int | None) -> None:
        self._in_a_pause(self._request_for_new_games)

    def _in_a_pause(self, work: Callable[[], None]) -> None:
        def run_unless_playing() -> None:
            if isinstance(self._shown, GameScreen) and 0 <= time.time() - self._shown.view.played_at < WAIT_SECONDS:
                self._in_a_pause(work)
            else:
                work()

        asyncio.get_running_loop().call_later(WAIT_SECONDS, run_unless_playing)

    def _request_for_new_games(self) -> None:
        game_ids, self._newest = latest_of_each_setup(self._store, after=self._newest), newest_id(self._store)
        for game_id in game_ids:
            with suppress(Refusal):  # A game that can't be opened has no review either.
                # This one may have only its totals, while another of its set-up has every throw.
                self._request(load_game(self._store, game_id).record.game.before(0))

    def _request(self, game: AnyGame) -> None:
        coach = coach_of(game.rules)
        if coach is None or game.state.totalled:
            return
        # The review starts from the first turn, whose table may not be the present one.
        for moment in (game.before(0),) if game.state.finished else (game.before(0), game):
            solver = coach.solver(moment)
            for name in set(solver.tables if solver else ()) - self._requested:
                self._requested.add(name)
                self._host.tell("want", f"tables/{name}")
