"""Serves the page and its static files, ours before Flet's, compressed and with security headers."""

import mimetypes
from dataclasses import dataclass

from flet_web.fastapi import FletStaticFiles
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scorekeeper.paths import ASSETS

_HEADERS = {
    # Keep the file, but check its ETag each time: Flet's file names stay the same from one version to the next.
    "cache-control": "no-cache",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "cross-origin-resource-policy": "same-origin",
    # Don't add cross-origin-embedder-policy. With both, Flutter paints on a second thread and garbles text at random.
    "cross-origin-opener-policy": "same-origin",
}
# Python takes these from Windows' registry, where any program may have changed them. Browsers insist on the right ones.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".css": "text/css",
    ".json": "application/json",
}


def _content_policy(host: str) -> str:
    """Returns a Content-Security-Policy that blocks requests to other hosts.

    Flet asks a CDN for one script otherwise.
    """
    return (
        "default-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; "
        # Older Safari doesn't count a websocket as 'self'.
        f"connect-src 'self' ws://{host} blob: data:; "
        "base-uri 'self'; form-action 'self'; object-src 'none'; frame-ancestors 'none'"
    )


@dataclass(frozen=True)
class _WithHeaders:
    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = _content_policy(Headers(scope=scope)["host"])  # The gate has vetted the host.
                MutableHeaders(scope=message).update({**_HEADERS, "content-security-policy": policy})
            await send(message)

        await self.app(scope, receive, send_with_headers)


class _Files(FletStaticFiles):
    def get_path(self, scope: Scope) -> str:
        # Flutter asks for a Noto font whenever Nunito lacks a sign, and after a 404 it asks again without end.
        if scope["path"].startswith("/assets/fonts/noto"):
            family = "Vazirmatn" if "arabic" in scope["path"] else "Symbols"
            return f"assets/fonts/{family}-Regular.woff2"
        return super().get_path(scope)


def static_files() -> ASGIApp:
    """Returns the ASGI app for static files. A route such as /game/12 gets the page too, so that a reload works."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    files = _Files(assets_dir=str(ASSETS / "web"), no_cdn=True)
    return _WithHeaders(GZipMiddleware(files, compresslevel=6))
