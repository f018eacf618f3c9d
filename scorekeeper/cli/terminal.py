"""Printing to any terminal or pipe, whatever its encoding."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from scorekeeper.core.refusal import Refusal

# Notes come from other people's files, so their control characters must not reach the terminal.
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_PLAIN_SIGNS = {"−": "-", "—": "-", "–": "-", "─": "-", "·": "|", "’": "'", "“": '"', "”": '"', "…": "~"}


def say(text: str = "") -> None:
    with _writing():
        _write(sys.stdout, text)


def say_file(pieces: Iterable[str]) -> None:
    """As UTF-8 with its own line endings, whatever the terminal would make of it."""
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
    """Escaped to ASCII, so that it is valid UTF-8 whatever the terminal's encoding."""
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
