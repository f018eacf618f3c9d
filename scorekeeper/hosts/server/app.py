"""The server's ASGI app: Flet's websocket and the static files, behind the check of who may enter."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from flet_web.fastapi import app_manager
from starlette.applications import Starlette
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp

from scorekeeper.hosts.server.addresses import is_local_name, is_own_address
from scorekeeper.hosts.server.connection import Main, run_connection
from scorekeeper.hosts.server.gate import Gate
from scorekeeper.hosts.server.limits import Crowd
from scorekeeper.hosts.server.links import Links
from scorekeeper.hosts.server.static import static_files
from scorekeeper.language.words import Words


def make_app(
    main: Main,
    *,
    secret: str | None,
    words: Words,
    on_ready: Callable[[], None],
    invited_to: Callable[[str], int | None],
) -> ASGIApp:
    """Builds the ASGI app that serves the Flet app `main`.

    With a secret, it answers at any of this computer's addresses; without, on loopback alone. It is put together from
    Flet's parts because the ready-made app adds /docs, OAuth and a CORS wildcard.
    """

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await app_manager.start()
        try:
            on_ready()
            yield
        finally:
            await app_manager.shutdown()

    links = Links()
    routes = [
        WebSocketRoute("/ws", partial(run_connection, main, Crowd(), links=links)),
        Route("/links/{name}", links.give_up, methods=["DELETE"]),
        Route("/{path:path}", static_files(), methods=["GET"]),
    ]
    knows_host = is_local_name if secret is None else is_own_address
    return Gate(Starlette(routes=routes, lifespan=lifespan), knows_host, secret, words, invited_to)
