"""What the terminal shows once the server listens."""

import io
from typing import TextIO

import segno

from scorekeeper.hosts.server.addresses import LOOPBACK, lan_addresses
from scorekeeper.hosts.server.gate import JOIN
from scorekeeper.language.words import Words

_BLOCKS = "█▀▄"
_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def address(host: str, port: int, secret: str | None) -> str:
    return f"http://{host}:{port}/" + (f"?{JOIN}={secret}" if secret else "")


def announce(out: TextIO, port: int, secret: str | None, words: Words) -> None:
    """Prints the address to open on this computer and, if there is a secret, the address and QR code for a phone."""
    lines = [words("server.ready", url=address(LOOPBACK, port, secret))]
    if secret is None:
        lines.append(words("server.lan-hint"))
    elif urls := [address(host, port, secret) for host in lan_addresses()]:
        lines += ["", words("server.phone", url=urls[0]), _qr_code(urls[0], out)]
        lines += [words("server.other-address", url=url) for url in urls[1:]]
        lines.append(words("server.keep-secret"))
    else:
        lines.append(words("server.no-network"))
    say(out, "\n".join([*lines, words("server.stop")]))


def say(out: TextIO, text: str) -> None:
    """Prints the text at once, even into a pipe, replacing any letters that the output's encoding lacks."""
    print(_encodable(text, out), file=out, flush=True)


def _encodable(text: str, out: TextIO) -> str:
    encoding = out.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def _qr_code(url: str, out: TextIO) -> str:
    # Without block characters, segno draws with reversed spaces, at twice the size.
    compact = _encodable(_BLOCKS, out) == _BLOCKS
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=compact)
    # Force white on black: on a light terminal the code would be inverted, which some cameras can't read.
    before, after = (_WHITE_ON_BLACK, _PLAIN) if compact and out.isatty() else ("", "")
    return "\n".join(before + row + after for row in drawing.getvalue().splitlines())
