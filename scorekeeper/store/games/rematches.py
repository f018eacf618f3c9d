"""Which game followed which at this device's table."""

import time

from scorekeeper.store.database.connection import Store
from scorekeeper.store.settings.values import remember, setting

SITTING_SECONDS = 6 * 60 * 60
"""A rematch left for longer belongs to another evening."""


def note_rematch(store: Store, game_id: int, rematch_id: int) -> None:
    remember(store, f"device.rematch.{game_id}", rematch_id)


def latest_rematch(store: Store, game_id: int) -> int | None:
    """The last in the line of rematches that began with this game, if it was played at this sitting."""
    latest = None
    while game_id := setting(store, f"device.rematch.{game_id}"):
        if store.rows("SELECT 1 FROM games WHERE id = ? AND played > ?", [game_id, time.time() - SITTING_SECONDS]):
            latest = game_id
    return latest
