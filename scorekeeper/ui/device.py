"""What the offline app's browser offers the screens: installing, updates and downloads.

A served app has the defaults.
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple


class Edges(NamedTuple):
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


@dataclass
class Device:
    may_clear_games: bool = False
    """Whether the browser may delete the stored games, since it has not promised to keep them."""
    way_to_install: str = ""
    """The name of this browser's way to install the app, or empty if it has none. See assets/offline/installing.js."""
    install: Callable[[], None] = lambda: None
    edges: Edges = field(default_factory=Edges)
    """How much of each side the notch and the home indicator cover, measured by the page when Flutter can't tell."""
    apply_update: Callable[[], None] | None = None
    """Restarts the app in its newer version. None until one is ready."""
    fetch_table: Callable[[str], Awaitable[None]] | None = None
    """Downloads one of the coach's strategy tables by name, or raises a `Refusal`.

    It is None where the tables are on the disk.
    """
    fetch_excel: Callable[[], Awaitable[None]] | None = None
    """Downloads the library that reads Excel files, or raises a `Refusal`. None where it is installed."""
    fetch_segno: Callable[[], Awaitable[None]] | None = None
    """Downloads the library that draws QR codes, or raises a `Refusal`. None where it is installed."""
    site: str = ""
    """The offline site's address, without query or fragment. Empty in the other apps, which no link can open."""
    listeners: list[Callable[[], None]] = field(default_factory=list)

    async def fetch_tables(self, names: Iterable[str]) -> None:
        for name in names:
            if self.fetch_table:
                await self.fetch_table(name)

    def changed(self) -> None:
        for listener in list(self.listeners):
            listener()
