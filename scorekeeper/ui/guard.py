"""A double tap counts once."""

import time

from scorekeeper.ui.parts.tiles import Rect

DOUBLE_TAP_SECONDS = 0.3
# A tap that waited behind a slow one is timed late, so the guard outlasts the work by a moment.
QUEUED_SECONDS = 0.05


class Guard:
    """After a tap that ends a turn or changes the dock, whatever then lies on that spot is deaf for a moment."""

    def __init__(self) -> None:
        self._spot: Rect | None = None
        self._until = 0.0

    def arm(self, spot: Rect, tapped_at: float) -> None:
        self._spot = spot
        self._until = max(tapped_at + DOUBLE_TAP_SECONDS, time.monotonic() + QUEUED_SECONDS)

    def lets_through(self, spot: Rect, tapped_at: float) -> bool:
        if self._spot and tapped_at < self._until and self._spot.overlaps(spot):
            return False
        self._spot = None
        return True
