"""What assets/offline/worker.js hands to Python."""

from collections.abc import Awaitable
from typing import Literal, Protocol

from scorekeeper.store.database.browser import Chunks


class Host(Protocol):
    address: str
    """The page's, when it opened."""

    def load(self) -> Awaitable[str]:
        """Waits until no other tab has the games, then gives the path of a copy of their database."""

    def keep(self, chunks: Chunks, count: int, /) -> Awaitable[Literal["kept", "full", "lost"]]:
        """Saves the changed chunks of a database that is now `count` chunks long, or says why it could not."""

    def keep_still(self, still: str, /) -> None:
        """Stores it beside the games, until they are next saved."""

    def fetch(self, address: str, path: str, /) -> Awaitable[bool]:
        """Copies a file of the site to this path. False if it is neither stored nor within reach."""

    def tell(self, news: str, detail: str = "", /) -> None:
        """Sends a message to the page; see `fromPython` in assets/offline/page.js."""

    def hear(self) -> Awaitable[str]:
        """Waits for the next message from the page."""
