"""Bytes to text. An encoding is never guessed: it is UTF-8, told by a BOM, or given."""

import codecs

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.refusals import LineRefusal, quoted

MEGABYTE = 1_000_000
MOST_BYTES = 100 * MEGABYTE
# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKED = {
    "UTF-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "UTF-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "UTF-8": (codecs.BOM_UTF8,),
}


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise LineRefusal(1, Refusal("file-too-large", most=MOST_BYTES // MEGABYTE))


def check_encoding(name: str) -> None:
    try:
        # Unlike a look-up, this also turns down codecs that aren't for text, such as "hex".
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        raise LineRefusal(1, Refusal("unknown-encoding", encoding=quoted(name))) from None


def decode(data: bytes, encoding: str | None = None) -> str:
    """Raises a `LineRefusal`. A BOM outranks `encoding`, since it is the file's own word."""
    check_size(len(data))
    if encoding is not None:
        check_encoding(encoding)
    name = next((name for name, marks in _MARKED.items() if data.startswith(marks)), encoding or "UTF-8")
    try:
        return data.decode(name)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(name, "replace")
        line = 1 + with_plain_newlines(before).count("\n")
        raise LineRefusal(line, Refusal("bad-encoding", encoding=name)) from None


def with_plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
