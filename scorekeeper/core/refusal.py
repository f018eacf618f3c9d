"""Refusals: the errors for input that is not accepted, each a code and facts that `language` turns into a sentence."""

from collections.abc import Iterable
from difflib import get_close_matches


class Refusal(ValueError):
    """The error for input that the rules, the notation or the store won't accept. Nothing was changed."""

    def __init__(self, code: str, /, **facts: object) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts

    def on_sheet(self, ruleset: str) -> "Refusal":
        """Adds the ruleset's name to this error's facts if the error names a row, and returns the error.

        The message needs it because a game may have its own label for that row.
        """
        if "row" in self.facts:
            self.facts["sheet"] = ruleset
        return self


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that a misspelt one most likely stands for."""
    matches = get_close_matches(word[:80], list(known), n=1, cutoff=0.6)
    return matches[0] if matches else None


LONGEST_QUOTE = 50


class LineRefusal(Refusal):
    """An error in a game's text, with the number of the first line at which the game or file can no longer be legal."""

    def __init__(self, line: int, refusal: Refusal) -> None:
        super().__init__(refusal.code, **refusal.facts)
        self.line = line


def quoted(text: str) -> str:
    """A piece of a user's text, shortened and made printable so that a message can quote it."""
    shown = "".join(character if character.isprintable() else "�" for character in text[:LONGEST_QUOTE])
    return shown + "…" if len(text) > LONGEST_QUOTE else shown
