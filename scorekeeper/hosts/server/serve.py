"""Runs the server until Ctrl-C."""

import asyncio
import gc
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from scorekeeper.hosts.server.addresses import LOOPBACK, lan_addresses, listen
from scorekeeper.hosts.server.app import make_app
from scorekeeper.hosts.server.banner import address, announce, say
from scorekeeper.hosts.server.connection import Main
from scorekeeper.hosts.server.gate import load_secret, new_secret
from scorekeeper.hosts.server.limits import LONGEST_MESSAGE
from scorekeeper.language.words import Words
from scorekeeper.live.invitations import Invitations

YOUNG_OBJECTS = 20_000


class _Socket(WebSocketsSansIOProtocol):
    """A websocket whose compression looks back 16 KB. Uvicorn's 4 KB forgets a turn's first taps before its last."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        deflate = ServerPerMessageDeflateFactory(
            server_max_window_bits=14, client_max_window_bits=12, compress_settings={"memLevel": 5}
        )
        self.conn.available_extensions = [deflate]


def serve(
    main: Main,
    *,
    data_dir: Path,
    port: int | None,
    lan: bool,
    open_browser: bool,
    reset_secret: bool,
    words: Words,
    invitations: Invitations | None = None,
) -> None:
    """Serves the Flet app `main` until Ctrl-C. Raises a `Refusal` if the port or the secret's file can't be used."""
    # Take the port first, so that a start that fails on a busy port doesn't reset the secret.
    with suppress(KeyboardInterrupt), listen(port, lan=lan) as listener:
        bound_port: int = listener.getsockname()[1]
        if reset_secret:
            new_secret(data_dir)
            if invitations:  # whoever had the secret could have seen or made them
                asyncio.run(invitations.end_all())
            say(sys.stdout, words("server.secret-reset"))
        secret = load_secret(data_dir) if lan else None

        if invitations and lan:
            invitations.origin = lambda: f"http://{next(iter(lan_addresses()), LOOPBACK)}:{bound_port}"

        def invited_to(token: str) -> int | None:
            invitation = invitations.with_token(token) if invitations else None
            return invitation.game_id if invitation else None

        def on_ready() -> None:
            # Garbage collection pauses every phone's game. Collect less often, and skip what is loaded by now.
            gc.freeze()
            gc.set_threshold(YOUNG_OBJECTS)
            announce(sys.stdout, bound_port, secret, words)
            if open_browser:
                # Some browsers don't return until they are closed.
                url = address(LOOPBACK, bound_port, secret)
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

        config = uvicorn.Config(
            make_app(main, secret=secret, words=words, on_ready=on_ready, invited_to=invited_to),
            ws=_Socket,
            ws_max_size=LONGEST_MESSAGE,
            lifespan="on",
            # A request's address may hold the secret, so requests are never logged.
            access_log=False,
            log_level="error",
            proxy_headers=False,
            server_header=False,
            # A phone that fell asleep mid-download must not hold up Ctrl-C.
            timeout_graceful_shutdown=2,
        )
        uvicorn.Server(config).run([listener])
