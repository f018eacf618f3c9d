"""Counts the messages received from each page, so that after a lost connection it can tell which taps were lost."""

from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import JSONResponse

LINK = "link"
"""The query parameter in which a page gives its websocket a random name."""
LONGEST_NAME = 64
MOST_LINKS = 2000


@dataclass(slots=True)
class Link:
    received: int = 0
    given_up: bool = False


class Links:
    def __init__(self) -> None:
        self._by_name: dict[str, Link] = {}

    def open(self, name: str) -> Link:
        link = self._by_name[name[:LONGEST_NAME]] = Link()
        if len(self._by_name) > MOST_LINKS:
            del self._by_name[next(iter(self._by_name))]
        return link

    async def give_up(self, request: Request) -> JSONResponse:
        """Answers a reloaded page with how many messages its old socket delivered, and ignores that socket from now on.

        The count is null if the socket is unknown.
        """
        link = self._by_name.get(request.path_params["name"])
        if link:
            link.given_up = True
        return JSONResponse({"received": link.received if link else None})
