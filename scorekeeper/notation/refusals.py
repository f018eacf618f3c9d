"""Refusals that know where in a file they arose."""

from scorekeeper.core.refusal import Refusal

LONGEST_QUOTE = 50


class LineRefusal(Refusal):
    """A refusal, with the first line at which the game or the file can no longer be legal."""

    def __init__(self, line: int, refusal: Refusal) -> None:
        super().__init__(refusal.code, **refusal.facts)
        self.line = line


def quoted(text: str) -> str:
    """A piece of the file, fit to stand in a message."""
    shown = "".join(character if character.isprintable() else "�" for character in text[:LONGEST_QUOTE])
    return shown + "…" if len(text) > LONGEST_QUOTE else shown
