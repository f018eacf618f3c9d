"""How much the server takes from its clients, so that one of them can't stop the game for the rest."""

import time
from dataclasses import dataclass

MOST_GUESTS = 80
"""Connected at once: a full game of Skunk, and watchers. The owner always gets in."""
MESSAGES_A_SECOND = 100
BURST = 200
LONGEST_GUEST_MESSAGE = 64_000


@dataclass
class Crowd:
    guests: int = 0


class Pace:
    """One client's allowance of messages, which refills with time."""

    def __init__(self) -> None:
        self._left, self._at = float(BURST), time.monotonic()

    def allows_another(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._left + (now - self._at) * MESSAGES_A_SECOND, BURST) - 1, now
        return self._left >= 0
