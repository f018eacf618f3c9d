"""When and where each tap was made, so that it is judged by what its player could see, however late it is handled."""

import math
import time
from collections import deque
from dataclasses import dataclass

from scorekeeper.family.screen.tile import Rect

DOUBLE_TAP_SECONDS = 0.3
FINGER = 24
"""Two touches within this many pixels are on the same spot."""
# A phone's clock stops while it sleeps, so only recent taps say how it stands to ours.
CLOCK_SECONDS = 20
GLANCE_SECONDS = 0.4
"""Nobody aims at a key that has been on the screen for less than this."""
PAUSE_SECONDS = 1.5
"""Someone who taps on without a pause of this length has not stopped to read."""


@dataclass(slots=True)
class Touch:
    arrived_at: float
    made_at: float
    """By our clock, and never later than it arrived."""
    stamp: float | None = None
    """When it was made, by the phone's clock. Only a browser says; see assets/web/touch.js."""
    point: tuple[float, float] | None = None
    key: Rect | None = None
    """The tile of the play screen that was hit."""
    previous: "Touch | None" = None
    ignored_after: "Touch | None" = None
    """The first half, if this was the second half of a double tap."""
    changed_screen: bool = False
    """It ended a turn or changed what lies on its spot."""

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
    """One phone's taps, in the order that they arrive."""

    def __init__(self) -> None:
        self._last: Touch | None = None
        self._lags: deque[tuple[float, float]] = deque(maxlen=50)
        self._told_at = self._blind_until = -math.inf

    def save_failed(self) -> None:
        """From now on taps are blind: they build on one that the player believes to have counted."""
        self._told_at = self._blind_until = math.inf

    def failure_shown(self) -> None:
        """The message has reached the phone."""
        self._told_at = time.monotonic()
        self._blind_until = self._told_at + PAUSE_SECONDS

    def failure_read(self) -> None:
        self._blind_until = -math.inf

    def is_blind(self, touch: Touch, on_message: bool = False) -> bool:
        """Whether the tap was made before a failed save could be seen, or carries on a run of such taps."""
        if on_message:
            return touch.arrived_at < self._told_at + GLANCE_SECONDS
        if touch.made_at >= self._blind_until:
            return False
        self._blind_until = max(self._blind_until, touch.made_at + PAUSE_SECONDS)
        return True

    def touch(self, data: object = None) -> Touch:
        """`data` is a click event's: the phone's time in milliseconds, then x and y, as far as they are known."""
        now = time.monotonic()
        touch = Touch(now, now, previous=self._last)
        if isinstance(data, list) and data and all(type(one) is float and math.isfinite(one) for one in data):
            touch.stamp, touch.point = data[0] / 1000, (data[1], data[2]) if len(data) == 3 else None
            self._lags.append((now, now - touch.stamp))
            # The tap that came quickest shows best how the two clocks differ.
            touch.made_at = touch.stamp + min(lag for at, lag in self._lags if now - at < CLOCK_SECONDS)
        self._last = touch
        return touch
