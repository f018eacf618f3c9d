"""Records which game is a rematch of which, on this device."""

import time

from scorekeeper.store.database.connection import Store
from scorekeeper.store.settings import remember, setting

SITTING_SECONDS = 6 * 60 * 60
"""A rematch that nobody has played for this long no longer counts as the current game."""
_FOLLOWED_BY = "device.rematch."


def note_rematch(store: Store, game_id: int, rematch_id: int) -> None:
    """Records a rematch of this game. If the game already has rematches, the new one follows the last of them."""
    remember(store, f"{_FOLLOWED_BY}{[game_id, *_later(store, game_id)][-1]}", rematch_id)


def series_of(store: Store, game_id: int) -> list[int]:
    """Returns the ids of this game and of all that rematches link to it, oldest first. Some may have been deleted."""
    links = store.rows("SELECT name, value FROM settings WHERE name GLOB ?", [f"{_FOLLOWED_BY}*"])
    before = {int(link["value"]): int(link["name"].removeprefix(_FOLLOWED_BY)) for link in links}
    series = [game_id, *_later(store, game_id)]
    while series[0] in before:
        series.insert(0, before[series[0]])
    return series


def latest_rematch(store: Store, game_id: int) -> int | None:
    """Follows the chain of rematches from this game, and returns the last one that was played recently."""
    sql, since = "SELECT 1 FROM games WHERE id = ? AND played > ?", time.time() - SITTING_SECONDS
    return next((one for one in reversed(_later(store, game_id)) if store.rows(sql, [one, since])), None)


def _later(store: Store, game_id: int) -> list[int]:
    later = []
    while game_id := setting(store, f"{_FOLLOWED_BY}{game_id}"):
        later.append(game_id)
    return later
