"""Keeps a still of the game that the app would open on.

Every save deletes the still in its own transaction, and a new one is kept once the taps pause. So a still is either
true to the saved games or not there.
"""

import asyncio
import json
from collections.abc import Hashable
from dataclasses import replace

from scorekeeper.app.routes import game_at
from scorekeeper.app.session import RESUME_SECONDS, game_to_resume
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.screen.scene import View
from scorekeeper.features.play.views.screen import GameScreen
from scorekeeper.live.table import Table
from scorekeeper.offline.host import Host
from scorekeeper.offline.still import still_of
from scorekeeper.store.database.browser import Chunks
from scorekeeper.store.games.stored import CLOCK_SLACK_SECONDS
from scorekeeper.ui.context import Screen, Ui

PAUSE_SECONDS = 0.25
LONGEST_START_SECONDS = 60


class StillKeeper:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._shown: tuple[Ui, Screen] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._saving = False
        self._kept: Hashable = None
        """What the stored still depends on, besides the saved games."""

    async def save(self, chunks: Chunks, count: int) -> bool:
        """The store saves through this."""
        self._saving, self._kept = True, None
        try:
            outcome = await self._host.keep(chunks, count)
            if outcome == "lost":
                raise Refusal("storage-lost-browser")
            return outcome == "kept"
        finally:
            self._saving = False
            self._wait_for_pause()

    def follow(self, ui: Ui, screen: Screen) -> None:
        self._shown = ui, screen
        self._wait_for_pause()

    def _wait_for_pause(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(PAUSE_SECONDS, self._keep)

    def _keep(self) -> None:
        if self._saving or self._shown is None:
            return
        ui, screen = self._shown
        resumed = game_to_resume(ui.store)
        game_id = game_at(ui.navigation.route)[0] or (resumed and resumed.id)
        facts = game_id, ui.words.language, ui.size, ui.palette, ui.text_scale
        if not game_id or facts == self._kept or not (table := _in_play(ui, game_id)):
            return
        if table.is_busy:
            self._wait_for_pause()
            return
        still = still_of(_as_it_opens(ui, screen, table)) | {"route": f"/game/{game_id}"}
        if resumed and resumed.played and resumed.id == game_id:
            until = resumed.played + RESUME_SECONDS - LONGEST_START_SECONDS
            still["resumes"] = resumed.played - CLOCK_SLACK_SECONDS, until
        self._kept = facts
        self._host.keep_still(json.dumps(still))


def _in_play(ui: Ui, game_id: int) -> Table | None:
    try:
        table = ui.tables.open(game_id)
    except Refusal:
        return None
    return None if table.position.game.state.finished else table


def _as_it_opens(ui: Ui, screen: Screen, table: Table) -> GameScreen:
    """A screen that shows anything unsaved, such as hidden dice, is drawn anew."""
    if isinstance(screen, GameScreen) and screen.table is table and not screen.board:
        view, layout = screen.view, screen.layout
        is_plain = view == View(view.game, view.played_at) and not (layout.cursor_target or ui.unsaved)
        if is_plain and layout.size == ui.size:
            return screen
    unseen = GameScreen(replace(ui, memory={}, unsaved=None), table, "")
    unseen.close()
    return unseen
