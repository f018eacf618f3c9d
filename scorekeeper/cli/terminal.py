"""Printing to any terminal or pipe, whatever its encoding: text, columns, and a line of progress."""

import json
import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Self, TextIO

from scorekeeper.core.refusal import Refusal
from scorekeeper.language.direction import LEFT_TO_RIGHT_MARK, between_marks
from scorekeeper.language.words import ENGLISH

# Notes come from other people's files, so their control characters must not reach the terminal.
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_PLAIN_SIGNS = {"−": "-", "—": "-", "–": "-", "─": "-", "·": "|", "’": "'", "“": '"', "”": '"', "…": "~"}
GAP = "  "
LINE = "─"
RULE = None
"""A row for `table` that is drawn as a line across it."""
Row = Sequence[str] | None
REDRAW_SECONDS = 0.2


def say(text: str = "") -> None:
    with _writing():
        _write(sys.stdout, text)


def say_file(pieces: Iterable[str]) -> None:
    """Writes an export to standard output as UTF-8, with its line endings unchanged."""
    if sys.stdout is None:
        return
    is_shown = sys.stdout.isatty()
    for piece in pieces:
        with _writing():
            sys.stdout.buffer.write((_CONTROLS.sub(" ", piece) if is_shown else piece).encode())
    with _writing():
        sys.stdout.buffer.flush()


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # click ends quietly when the reader has gone
    except OSError as error:
        # What is left in the buffer would fail once more as Python exits.
        with suppress(OSError):
            sys.stdout.close()
        raise Refusal("unwritable-output", cause=error.strerror) from None


def warn(text: str) -> None:
    _write(sys.stderr, text)


def say_json(value: object) -> None:
    """Prints the value as one line of JSON. It is escaped to ASCII, so it is valid in any terminal's encoding."""
    say(json.dumps(value))


def for_output(text: str) -> str:
    """The text as standard output will show it, so that it can be measured."""
    return _fitted(text, sys.stdout)


def _write(out: TextIO | None, text: str) -> None:
    if out is not None:
        # Flushing keeps the two streams in order, and raises for a closed pipe now, not at exit.
        print(_fitted(text, out), file=out, flush=True)


def _fitted(text: str, out: TextIO | None) -> str:
    text = _CONTROLS.sub(" ", text)
    encoding = getattr(out, "encoding", None) or "utf-8"
    if _encodes(text, encoding):
        return text
    return "".join(char if _encodes(char, encoding) else _PLAIN_SIGNS.get(char, "?") for char in text)


def _encodes(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeError:
        return False
    return True


def table(rows: Sequence[Row], aligns: str) -> list[str]:
    """The rows as lines of aligned columns.

    `aligns` has a `<` or a `>` for each column, and an empty column is left out.
    """
    # Imported late: it is slow to load, and most commands print no table.
    from tabulate import SEPARATING_LINE, DataRow, Line, TableFormat, tabulate

    used = [column for column in range(len(aligns)) if any(row[column] for row in rows if row)]
    cells = [SEPARATING_LINE if row is None else [for_output(row[column]) for column in used] for row in rows]
    rule, spaced = Line("", LINE, LINE * len(GAP), ""), DataRow("", GAP, "")
    return tabulate(
        cells,
        tablefmt=TableFormat(None, rule, None, None, spaced, spaced, padding=0, with_header_hide=None),
        colalign=["left" if aligns[column] == "<" else "right" for column in used],
        disable_numparse=True,
        preserve_whitespace=True,
    ).split("\n")


def isolated(name: str) -> str:
    """The name between direction marks, so that a right-to-left one doesn't reorder the numbers beside it."""
    return between_marks(name) if for_output(LEFT_TO_RIGHT_MARK) == LEFT_TO_RIGHT_MARK else name


class Progress:
    """A line on standard error that says how far long work has got. Only a terminal gets it.

    Unlike `click.progressbar`, it stays hidden for a quick job, and is wiped before anything else is printed.
    """

    def __init__(self, message: str) -> None:
        self._message = message
        self._is_seen = sys.stderr is not None and sys.stderr.isatty()
        self._due = time.monotonic() + REDRAW_SECONDS
        self._width = 0

    def show(self, share: float) -> None:
        if self._is_seen and time.monotonic() >= self._due:
            line = for_output(ENGLISH(self._message, percent=int(share * 100)))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            self._due, self._width = time.monotonic() + REDRAW_SECONDS, len(line)

    def along(self, pieces: Iterable[str], count: int) -> Iterator[str]:
        for done, piece in enumerate(pieces):
            self.show(done / max(count, done, 1))
            yield piece

    def clear(self) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)
            self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()
