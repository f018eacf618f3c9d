"""What the place where the app runs has to tell its user. A server has nothing; a browser may."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass
class Device:
    may_clear_games: bool = False
    """The browser has not promised to keep the storage."""
    apply_update: Callable[[], None] | None = None
    """Set once a newer version is ready; calling it restarts the app."""
    listeners: list[Callable[[], None]] = field(default_factory=list)

    def changed(self) -> None:
        for listener in list(self.listeners):
            listener()
