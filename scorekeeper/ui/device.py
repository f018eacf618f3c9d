"""What the place where the app runs has to tell its user. A server has nothing; a browser may."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from scorekeeper.ui.context import Screen, Ui


class Edges(NamedTuple):
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


@dataclass
class Device:
    may_clear_games: bool = False
    """The browser has not promised to keep the storage."""
    way_to_install: str = ""
    """Empty if there is none. See assets/offline/installing.js."""
    install: Callable[[], None] = lambda: None
    edges: Edges = field(default_factory=Edges)
    """What the notch and the home indicator cover, where Flutter can't tell."""
    apply_update: Callable[[], None] | None = None
    """Set once a newer version is ready; calling it restarts the app."""
    fetch_table: Callable[[str], Awaitable[None]] | None = None
    """Where the coach's tables are not on the disk already. Raises a `Refusal` if one can't be had."""
    fetch_excel: Callable[[], Awaitable[None]] | None = None
    """Where openpyxl is not installed already. Raises a `Refusal` if it can't be had."""
    on_screen: Callable[["Ui", "Screen"], None] = lambda _ui, _screen: None
    """Told of each new screen, and of each new size."""
    listeners: list[Callable[[], None]] = field(default_factory=list)

    async def fetch_tables(self, names: Iterable[str]) -> None:
        for name in names:
            if self.fetch_table:
                await self.fetch_table(name)

    def changed(self) -> None:
        for listener in list(self.listeners):
            listener()
