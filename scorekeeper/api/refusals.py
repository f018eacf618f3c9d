"""A refusal as a program meets it: with a stable code, and explained in English."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.language.words import ENGLISH


class Refused(ValueError):
    """Text, a move or a database that can't be taken. Nothing was changed."""

    row: int | None = None
    column: int | None = None
    """With `row`, the cell of a spreadsheet that is the cause, counted from 1. The message names it too."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        super().__init__(code, message, line)
        self.code = code
        """A short, stable word."""
        self.message = message
        """The cause and the remedy, in English."""
        self.line = line
        """The first line at which the game can no longer be legal, if the cause is in the text."""

    def __str__(self) -> str:
        return self.message if self.line is None else ENGLISH("cli.at-line", line=self.line, message=self.message)


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise as_refused(refusal) from None


def as_refused(refusal: Refusal) -> Refused:
    return Refused(refusal.code, ENGLISH.refusal(refusal), refusal.line if isinstance(refusal, LineRefusal) else None)
