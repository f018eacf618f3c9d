"""Decides who gets in, keeps the owner's secret, and shows a page to those who are refused.

It is plain ASGI, because HTTP middleware never sees a websocket.
"""

import re
import secrets
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from secrets import compare_digest, token_urlsafe

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from scorekeeper.core.refusal import Refusal
from scorekeeper.language.words import Words, best_language, words_for
from scorekeeper.live.invitations import Ticket

JOIN, INVITE = "join", "invite"
TICKET = "scorekeeper.ticket"
"""The key in an admitted request's ASGI scope that holds the guest's ticket, or None for the owner."""
_KEY = re.compile(r"[\w-]{22}", re.ASCII)
_HOST = re.compile(r"(?P<name>[a-z0-9.-]+)(?::(?P<port>[0-9]{1,5}))?")
_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow.
_POLICY_VIOLATION = 1008
_ENDED = "refusal.invitation-ended"
_UNCACHED = {"cache-control": "no-store"}


@dataclass(frozen=True)
class Gate:
    """ASGI middleware that admits only the owner and invited guests.

    A request's Host must be this computer, and it needs an invitation or the secret, if there is one. A websocket must
    also come from our own page.
    """

    app: ASGIApp
    knows_host: Callable[[str], bool]
    secret: str | None = field(repr=False)
    words: Words
    invited_to: Callable[[str], int | None]
    """Returns the id of the game that an invitation's token opens, or None if the token is not valid."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        handler = self.app if scope["type"] == "lifespan" else self._handler(HTTPConnection(scope))
        await handler(scope, receive, send)

    def _handler(self, request: HTTPConnection) -> ASGIApp:
        # A hostile site can point a name of its own at this computer, and would then pass as the same origin.
        host = _HOST.fullmatch(request.headers.get("host", "").lower())
        if host is None or not self.knows_host(host["name"]):
            return self._refusal(request, "server.unknown-host")

        # Browsers share cookies between ports, and two servers may have two secrets.
        cookie = f"scorekeeper-{host['port'] or 80}"
        is_owner = self.secret is None or self._is_secret(request.cookies.get(cookie, ""))
        token, _, key = request.cookies.get(f"{cookie}-guest", "").partition(".")

        if request.scope["type"] == "websocket":
            # Any site may open a websocket to any other: checking the origin is left to the server.
            if request.headers.get("origin", "").lower() != f"http://{host[0]}":
                return self._refusal(request, "server.no-secret")
        elif self.secret is not None and JOIN in request.query_params:
            if is_owner or self._is_secret(request.query_params[JOIN]):
                return _redirect_with_cookie(cookie, self.secret)
            return self._refusal(request, "server.wrong-secret")
        elif INVITE in request.query_params and is_owner:
            game_id = self.invited_to(request.query_params[INVITE])
            return RedirectResponse(f"/game/{game_id}" if game_id else "/", 303, _UNCACHED)
        elif INVITE in request.query_params:
            token = request.query_params[INVITE]
            if not self.invited_to(token):
                return self._refusal(request, _ENDED)
            # A phone that scans the code again keeps its key, and with it its seat.
            key = key if _KEY.fullmatch(key) else token_urlsafe(16)
            return _redirect_with_cookie(f"{cookie}-guest", f"{token}.{key}")

        if is_owner:
            request.scope[TICKET] = None
        elif _KEY.fullmatch(key) and self.invited_to(token):
            request.scope[TICKET] = Ticket(token, key)
        else:
            return self._refusal(request, _ENDED if token else "server.no-secret")
        return self.app

    def _is_secret(self, offered: str) -> bool:
        return self.secret is not None and compare_digest(offered.encode(), self.secret.encode())

    def _refusal(self, request: HTTPConnection, message: str) -> ASGIApp:
        if request.scope["type"] == "websocket":
            return WebSocketClose(_POLICY_VIOLATION)
        words = words_of(request, self.words)
        if message == _ENDED or "text/html" in request.headers.get("accept", ""):
            return HTMLResponse(refusal_page(words, message), 403, _UNCACHED)
        return PlainTextResponse(words(message), 403, _UNCACHED)


def words_of(request: HTTPConnection, otherwise: Words) -> Words:
    """Returns the app's words in the language that the browser asks for, or `otherwise` if it names none."""
    asked = [part.partition(";")[0].strip() for part in request.headers.get("accept-language", "").split(",") if part]
    return words_for(best_language(asked)) if asked else otherwise


def _redirect_with_cookie(cookie: str, secret: str) -> Response:
    """Returns a redirect that moves the secret out of the address bar and into a cookie that scripts can't read."""
    response = RedirectResponse("/", 303, _UNCACHED)
    # Lax, since a strict cookie is withheld when the camera app opens the link.
    response.set_cookie(cookie, secret, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


FILE_NAME = "lan-secret"
_BYTES = 16
_WELL_FORMED = re.compile(rb"[\w-]{22,}")


def load_secret(folder: Path) -> str:
    """Returns the owner's secret from its file.

    A missing or damaged one is replaced, so an empty file lets nobody in.
    """
    path = folder / FILE_NAME
    try:
        stored = path.read_bytes().strip()
        path.chmod(0o600)  # A copy restored from a backup may have lost its mode.
    except FileNotFoundError:
        return new_secret(folder)
    except OSError as error:
        raise Refusal("secret-file", path=str(path), reason=error.strerror or "") from error
    return stored.decode() if _WELL_FORMED.fullmatch(stored) else new_secret(folder)


def new_secret(folder: Path) -> str:
    """Stores a new random secret for the owner in place of the old one, and returns it."""
    path, secret = folder / FILE_NAME, secrets.token_urlsafe(_BYTES)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The scratch folder is the owner's alone, so the file is never readable by others, nor seen half-written.
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch, FILE_NAME)
            draft.write_text(secret + "\n", encoding="ascii")
            draft.chmod(0o600)
            draft.replace(path)
    except OSError as error:
        raise Refusal("secret-file", path=str(path), reason=error.strerror or "") from error
    return secret


# The page for someone who is not let in. It loads no other file, since those would be refused too.


_STYLE = """
body { margin: 0; min-height: 100dvh; display: grid; place-items: center; background: #FAF6EE;
  font: 18px/1.45 system-ui, sans-serif; }
main { max-width: 360px; margin: 20px; padding: 24px; border-radius: 20px; background: #1B4D3C; color: #fff; }
h1 { margin: 0; font-size: 24px; }
a { display: block; padding: 14px; border-radius: 14px; background: #FAF6EE; color: #1B4D3C; font-weight: 700;
  text-align: center; text-decoration: none; }
@media (prefers-color-scheme: dark) { body { background: #121A16; } }
"""


def refusal_page(words: Words, message: str) -> str:
    name = escape(words("app.name"))
    return f"""<!DOCTYPE html>
<html lang="{words.language}" dir="{"rtl" if words.rtl else "ltr"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{name}</title>
<style>{_STYLE}</style>
<main><h1>{name}</h1><p>{escape(words(message))}</p><a href="">{escape(words("server.try-again"))}</a></main>
</html>
"""
