"""How much the server takes from its clients, so that one of them can't stop the game for the rest."""

import time
from collections import Counter

MOST_GUESTS = 80
"""How many may be connected through one invitation: enough for the largest game and its watchers."""
MESSAGES_A_SECOND = 100
BURST = 200
LONGEST_MESSAGE = 16 * 2**20
"""A picked file comes as one message. assets/web/shell.js tells the user when a file is too large."""
LONGEST_GUEST_MESSAGE = 64_000


class Crowd(Counter[str]):
    """How many guests are connected, by their invitation's token."""


class Pace:
    """One client's allowance of messages, which refills with time."""

    def __init__(self) -> None:
        self._left, self._at = float(BURST), time.monotonic()

    def allows(self, messages: int) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._left + (now - self._at) * MESSAGES_A_SECOND, BURST) - messages, now
        return self._left >= 0
