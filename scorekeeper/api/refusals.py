"""The API's exception, `Refused`, which has a stable error code and an English message."""

from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.language.words import ENGLISH


class Refused(ValueError):
    """The error raised for text, a move or a database that the app can't accept. Nothing was changed."""

    row: int | None = None
    column: int | None = None
    """The spreadsheet column that caused the error, counted from 1 like `row`. None if no cell did."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        super().__init__(code, message, line)
        self.code = code
        """A short name for the kind of error, such as `row-taken`, which stays the same between versions."""
        self.message = message
        """The cause and the remedy, in English."""
        self.line = line
        """The first line at which the game can no longer be legal, if the cause is in the text."""

    def __str__(self) -> str:
        return self.message if self.line is None else ENGLISH("cli.at-line", line=self.line, message=self.message)


@contextmanager
def explained() -> Iterator[None]:
    """Turns the app's own `Refusal`, raised inside the block, into the API's `Refused`."""
    try:
        yield
    except Refusal as refusal:
        raise as_refused(refusal) from None


def as_refused(refusal: Refusal) -> Refused:
    return Refused(refusal.code, ENGLISH.refusal(refusal), refusal.line if isinstance(refusal, LineRefusal) else None)
