"""Which game followed which at this device's table."""

import time

from scorekeeper.store.database.connection import Store
from scorekeeper.store.settings.values import remember, setting

SITTING_SECONDS = 6 * 60 * 60
"""A rematch that nobody has played for this long no longer counts as the current game."""


def note_rematch(store: Store, game_id: int, rematch_id: int) -> None:
    remember(store, f"device.rematch.{game_id}", rematch_id)


def latest_rematch(store: Store, game_id: int) -> int | None:
    """Follows the chain of rematches from this game, and returns the last one that was played recently."""
    latest = None
    while game_id := setting(store, f"device.rematch.{game_id}"):
        if store.rows("SELECT 1 FROM games WHERE id = ? AND played > ?", [game_id, time.time() - SITTING_SECONDS]):
            latest = game_id
    return latest
