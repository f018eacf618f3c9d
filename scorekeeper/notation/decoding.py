"""Bytes to text, a piece at a time. An encoding is never guessed: a BOM or the user names it, or it is UTF-8."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import IO, NamedTuple

import webencodings  # type: ignore[import-untyped]

from scorekeeper.core.refusal import LineRefusal, Refusal, quoted
from scorekeeper.notation.lines import LONGEST_LINE

MEGABYTE = 1_000_000
MOST_BYTES = 100 * MEGABYTE
PIECE = 65_536
# Bytes that can't be decoded become a lone surrogate, which no valid text has, so that we can name their line.
_MARK_ERRORS = "scorekeeper.mark"
codecs.register_error(_MARK_ERRORS, lambda error: ("\udfff", error.end))
_SURROGATE = re.compile(r"[\ud800-\udfff]")

Source = str | bytes | IO[bytes]
"""A file's content, as text, bytes or a stream. A stream must be seekable."""


class Piece(NamedTuple):
    """A run of whole lines of a file, and the number of the first.

    Lines end in LF. One is split between pieces only if it is too long to be accepted.
    """

    line: int
    text: str

    def line_at(self, position: int) -> int:
        return self.line + self.text.count("\n", 0, position)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise LineRefusal(1, Refusal("file-too-large", most=MOST_BYTES // MEGABYTE))


def check_encoding(name: str) -> webencodings.Encoding:
    """The text encoding of this name. Raises a `LineRefusal` if there is none."""
    try:
        # Unlike `codecs.lookup`, this also rejects codecs that aren't for text, such as "hex".
        b"a".decode(name, _MARK_ERRORS)
        codec = codecs.lookup(name)
    except (LookupError, ValueError):
        raise LineRefusal(1, Refusal("unknown-encoding", encoding=quoted(name))) from None
    # Python's own "utf-16" insists on a BOM.
    return webencodings.Encoding(name, codecs.lookup("utf-16-le") if codec.name == "utf-16" else codec)


class Text:
    """A file's text, which can be read in pieces any number of times. Reading a bad file raises a `LineRefusal`."""

    def __init__(self, source: Source, encoding: str | None = None) -> None:
        self._source = io.BytesIO(source) if isinstance(source, bytes) else source
        self._encoding = encoding
        self._used_encoding = "Unicode"
        self._size = self._done = 0
        self.signature = b""
        """The file's first bytes, once a pass has begun. They give away a picture or a workbook."""

    @property
    def share(self) -> float:
        """The fraction of the file that the latest pass over it has read, from 0 to 1."""
        return min(self._done / (self._size or 1), 1)

    def pieces(self) -> Iterator[Piece]:
        for piece in self._unchecked_pieces():
            if not piece.text.isascii() and (bad := _SURROGATE.search(piece.text)):
                raise LineRefusal(piece.line_at(bad.start()), Refusal("bad-encoding", encoding=self._used_encoding))
            yield piece

    def beginning(self) -> str:
        """The start of the text, enough to tell its kind even in the wrong encoding.

        Empty if the file can't be read.
        """
        try:
            return "".join(piece.text for piece in islice(self._unchecked_pieces(), 3))
        except LineRefusal:
            return ""

    def _unchecked_pieces(self) -> Iterator[Piece]:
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
        except OSError as error:
            raise LineRefusal(line, Refusal("unreadable-file", cause=error.strerror)) from None
        yield Piece(line, rest + newlines.decode("", final=True))

    def _chunks(self) -> Iterator[str]:
        source, self._done = self._source, 0
        if isinstance(source, str):
            self._size, self.signature = len(source), source[:16].encode("latin-1", "replace")
            check_size(self._size)
            for start in range(0, len(source), PIECE):
                self._done = start + PIECE
                yield source[start : self._done]
        else:
            source.seek(0)
            self.signature, self._size = source.read(16), source.seek(0, io.SEEK_END)
            check_size(self._size)
            yield from self._decoded(source)

    def _decoded(self, stream: IO[bytes]) -> Iterator[str]:
        given = check_encoding("UTF-8" if self._encoding is None else self._encoding)
        if given.codec_info.name.startswith("utf-32"):  # webencodings would take its BOM for that of UTF-16
            self._used_encoding, text = given.name, b"".join(self._blocks(stream)).decode(given.name, _MARK_ERRORS)
            return (text[start : start + PIECE] for start in range(0, len(text), PIECE))
        chunks: Iterator[str]
        chunks, used = webencodings.iter_decode(self._blocks(stream), given, _MARK_ERRORS)
        self._used_encoding = given.name if used is given else used.name.upper()
        return chunks

    def _blocks(self, stream: IO[bytes]) -> Iterator[bytes]:
        stream.seek(0)
        for block in iter(partial(stream.read, PIECE), b""):
            self._done += len(block)
            check_size(self._done)  # the file may be growing
            yield block
