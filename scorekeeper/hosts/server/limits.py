"""Limits on how many guests connect and how much a client sends, so that one can't stop the game for the rest."""

import time
from collections import Counter

MOST_GUESTS = 80
"""How many guests may be connected through one invitation: enough for the largest game and its watchers."""
MESSAGES_A_SECOND = 100
BURST = 200
LONGEST_MESSAGE = 16 * 2**20
"""The most bytes in one message, and so in a picked file. assets/web/shell.js tells the user if a file is larger."""
LONGEST_GUEST_MESSAGE = 64_000


class Crowd(Counter[str]):
    """How many guests are connected, by their invitation's token."""


class Pace:
    """A rate limit for one client: an allowance of messages, which refills with time."""

    def __init__(self) -> None:
        self._left, self._at = float(BURST), time.monotonic()

    def allows(self, messages: int) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._left + (now - self._at) * MESSAGES_A_SECOND, BURST) - messages, now
        return self._left >= 0
