"""Records when and where each tap was made, to recognise double taps and taps made before a failed save was seen."""

import math
import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from scorekeeper.family.screen.tile import Rect

DOUBLE_TAP_SECONDS = 0.3
DEAF_SECONDS = 0.35
"""How long an on-screen button ignores taps after it has appeared in another button's place."""
FINGER = 24
"""The distance in pixels within which two touches count as the same spot."""
# A phone's clock stops while it sleeps, so only recent taps say how it stands to ours.
CLOCK_SECONDS = 20
GLANCE_SECONDS = 0.4
"""The least time for which a key must have been on the screen for a tap to be meant for it."""
PAUSE_SECONDS = 1.5
"""The pause between taps after which the player is taken to have read the message about a failed save."""


@dataclass(slots=True)
class Touch:
    arrived_at: float
    made_at: float
    """When the tap was made, by this program's monotonic clock. Never later than `arrived_at`."""
    stamp: float | None = None
    """When the tap was made, by the phone's clock. Only a browser reports it; see assets/web/touch.js."""
    point: tuple[float, float] | None = None
    key: Rect | None = None
    """The rectangle of the play screen's button or cell that the tap hit, if it hit one."""
    previous: "Touch | None" = None
    ignored_after: "Touch | None" = None
    """The earlier tap, if this one was ignored as the second half of a double tap."""
    changed_screen: bool = False
    """Whether the tap ended a turn or changed what lies under the finger. If so, a quick second tap is ignored."""

    def is_double(self) -> bool:
        """Whether this is the second half of a double tap. Ask once, after the earlier taps have been dealt with."""
        first, self.previous = self.previous, None
        if first and first.ignored_after:
            first = first.ignored_after
        if first and first.changed_screen and self._seconds_since(first) < DOUBLE_TAP_SECONDS and self._is_on(first):
            self.ignored_after = first
        return self.ignored_after is not None

    def _seconds_since(self, first: "Touch") -> float:
        if self.stamp is None or first.stamp is None:
            return self.made_at - first.made_at
        return abs(self.stamp - first.stamp)

    def _is_on(self, first: "Touch") -> bool:
        # The points come first, since the first tap may have scrolled the tile away from under the finger.
        if self.point and first.point and math.dist(self.point, first.point) < FINGER:
            return True
        if self.key and first.key:
            return self.key.overlaps(first.key)
        # The Android app doesn't say where a button was hit. A browser says so for every finger.
        return self.stamp is None and first.stamp is None


class Guard:
    """Times one phone's taps, and says which to ignore: on a button that just appeared, or after a failed save."""

    def __init__(self) -> None:
        self._last: Touch | None = None
        self._lags: deque[tuple[float, float]] = deque(maxlen=50)
        self._told_at = self._blind_until = -math.inf
        self._deaf_until: dict[str, float] = {}

    def deafen(self, key_ids: Iterable[str]) -> None:
        """Makes these on-screen buttons ignore taps for a moment, because they have just appeared in others' places."""
        self._deaf_until |= dict.fromkeys(key_ids, time.monotonic() + DEAF_SECONDS)

    def is_deaf(self, key_id: str, touch: Touch) -> bool:
        """Whether to ignore a tap because it came just after this button replaced another, for which it was meant."""
        return touch.made_at < self._deaf_until.get(key_id, -math.inf)

    def save_failed(self) -> None:
        """Starts ignoring taps, since they would build on one that the player wrongly believes to be saved."""
        self._told_at = self._blind_until = math.inf

    def failure_shown(self) -> None:
        """Notes that the message about the failed save has reached the phone. Taps count again after a pause."""
        self._told_at = time.monotonic()
        self._blind_until = self._told_at + PAUSE_SECONDS

    def failure_read(self) -> None:
        self._blind_until = -math.inf

    def is_blind(self, touch: Touch, on_message: bool = False) -> bool:
        """Returns whether the tap was made before a failed save could be seen, or follows closely on one that was."""
        if on_message:
            return touch.arrived_at < self._told_at + GLANCE_SECONDS
        if touch.made_at >= self._blind_until:
            return False
        self._blind_until = max(self._blind_until, touch.made_at + PAUSE_SECONDS)
        return True

    def touch(self, data: object = None) -> Touch:
        """Records a tap that has just arrived, and returns it.

        `data` is the click event's: the phone's time in milliseconds, then x and y, as far as they are known.
        """
        now = time.monotonic()
        touch = Touch(now, now, previous=self._last)
        if isinstance(data, list) and data and all(type(one) is float and math.isfinite(one) for one in data):
            touch.stamp, touch.point = data[0] / 1000, (data[1], data[2]) if len(data) == 3 else None
            self._lags.append((now, now - touch.stamp))
            # The tap that came quickest shows best how the two clocks differ.
            touch.made_at = touch.stamp + min(lag for at, lag in self._lags if now - at < CLOCK_SECONDS)
        self._last = touch
        return touch
