"""How much of what each page sent has arrived, so that a page that lost its link can tell which taps went with it."""

from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import JSONResponse

LINK = "link"
"""In a socket's address: the random name that its page gave it."""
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
        """The count is final: a tap that is still on its way will be dropped. It is null after a restart."""
        link = self._by_name.get(request.path_params["name"])
        if link:
            link.given_up = True
        return JSONResponse({"received": link.received if link else None})
