"""Bytes to text, a piece at a time. An encoding is never guessed: it is UTF-8, told by a BOM, or given."""

import codecs
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import IO, NamedTuple

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.lines import LONGEST_LINE
from scorekeeper.notation.refusals import LineRefusal, quoted

MEGABYTE = 1_000_000
MOST_BYTES = 100 * MEGABYTE
PIECE = 65_536
# UTF-32 comes first, since its little-endian mark begins with UTF-16's.
_MARKED = {
    "UTF-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "UTF-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "UTF-8": (codecs.BOM_UTF8,),
}
_UNMARKED = {"utf-16": "utf-16-le", "utf-32": "utf-32-le"}

Source = str | bytes | IO[bytes]
"""A stream must be seekable."""


class Piece(NamedTuple):
    """Whole lines, which end in LF. Only a line past the limit is ever cut."""

    line: int
    text: str

    def line_at(self, position: int) -> int:
        return self.line + self.text.count("\n", 0, position)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise LineRefusal(1, Refusal("file-too-large", most=MOST_BYTES // MEGABYTE))


def check_encoding(name: str) -> None:
    try:
        # Unlike a look-up, this also turns down codecs that aren't for text, such as "hex".
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        raise LineRefusal(1, Refusal("unknown-encoding", encoding=quoted(name))) from None


class Text:
    """A file that can be read any number of times, one pass after another. Raises a `LineRefusal`."""

    def __init__(self, source: Source, encoding: str | None = None) -> None:
        self._source = io.BytesIO(source) if isinstance(source, bytes) else source
        self._encoding = encoding
        self._size = self._done = 0

    @property
    def share(self) -> float:
        """How far the latest pass has got."""
        return min(self._done / (self._size or 1), 1)

    def pieces(self) -> Iterator[Piece]:
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        line, rest, at_start = 1, "", True
        try:
            for chunk in self._chunks():
                text = rest + newlines.decode(chunk.removeprefix("\ufeff") if at_start else chunk)
                at_start = False
                end = text.rfind("\n") + 1
                if len(text) - end > LONGEST_LINE:
                    end = len(text)
                yield Piece(line, text[:end])
                line, rest = line + text.count("\n"), text[end:]
        except _Undecodable as error:
            line += newlines.decode(error.before, final=True).count("\n")
            raise LineRefusal(line, Refusal("bad-encoding", encoding=error.encoding)) from None
        except OSError as error:
            raise LineRefusal(line, Refusal("unreadable-file", cause=error.strerror)) from None
        yield Piece(line, rest + newlines.decode("", final=True))

    def beginning(self) -> str:
        """Enough to tell what kind of file it is, even in the wrong encoding."""
        for text in (self, Text(self._source, "latin-1")):
            with suppress(LineRefusal):
                return "".join(piece.text for piece in islice(text.pieces(), 3))
        return ""

    def _chunks(self) -> Iterator[str]:
        source = self._source
        self._done, self._size = 0, len(source) if isinstance(source, str) else source.seek(0, io.SEEK_END)
        check_size(self._size)
        if isinstance(source, str):
            for start in range(0, len(source), PIECE):
                self._done = start + PIECE
                yield source[start : self._done]
        else:
            yield from self._decoded(source)

    def _decoded(self, stream: IO[bytes]) -> Iterator[str]:
        if self._encoding is not None:
            check_encoding(self._encoding)
        stream.seek(0)
        data = stream.read(PIECE)
        # A BOM outranks the given encoding, since it is the file's own word.
        marked = next((name for name, marks in _MARKED.items() if data.startswith(marks)), None)
        name = marked or self._encoding or "UTF-8"
        decoder = codecs.getincrementaldecoder(marked or _UNMARKED.get(codecs.lookup(name).name, name))()
        while True:
            self._done += len(data)
            check_size(self._done)  # the file may be growing
            state = decoder.getstate()
            try:
                yield decoder.decode(data, final=not data)
            except UnicodeError:
                decoder.setstate(state)
                raise _Undecodable(name, _readable_start(decoder, data)) from None
            if not data:
                return
            data = stream.read(PIECE)


class _Undecodable(Exception):
    def __init__(self, encoding: str, before: str) -> None:
        self.encoding, self.before = encoding, before


def _readable_start(decoder: codecs.IncrementalDecoder, data: bytes) -> str:
    parts = []
    with suppress(UnicodeError):
        for at in range(len(data)):
            parts.append(decoder.decode(data[at : at + 1]))
    return "".join(parts)
