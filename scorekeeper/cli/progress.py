"""A line on standard error that says how far long work has got. Only a terminal gets it.

Unlike `click.progressbar`, it stays hidden for a quick job, and is wiped before anything else is printed.
"""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import Self

from scorekeeper.cli.terminal import for_output
from scorekeeper.language.words import ENGLISH

REDRAW_SECONDS = 0.2


class Progress:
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
