"""Has the page store the coach's tables for each game that is opened, so that its coach works offline later."""

import asyncio

from scorekeeper.core.game import AnyGame
from scorekeeper.family.coach import coach_of
from scorekeeper.features.play.views.screen import GameScreen
from scorekeeper.offline.host import Host
from scorekeeper.ui.context import Screen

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
