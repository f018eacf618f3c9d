"""What a family must say for its turns to be read from text and written to it."""

from abc import ABC, abstractmethod
from typing import Any

from scorekeeper.core.entries import Entries, Entry
from scorekeeper.core.family import load
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import AnyRules
from scorekeeper.notation.play import Play
from scorekeeper.notation.tokens import Token, Tokenizer


class Grammar(ABC):
    def tokenizer(self, rules: Any) -> Tokenizer:
        return Tokenizer()

    @abstractmethod
    def read(self, rules: Any, play: Play[Any], seat: int, tokens: list[Token]) -> None:
        """Enters what one line says. Leaving, joining and ending are not among the tokens."""

    @abstractmethod
    def write(self, rules: Any, entries: Entries, ended: Any, resumed: bool) -> list[str]:
        """The words of one line. `ended` is the turn that it ends, if any; `resumed`, that an earlier line began it."""

    def own_row(self, ruleset: Any, earlier: tuple[str, ...], text: str) -> str:
        """Checks what follows `row:`, after the `earlier` such lines, and gives it as the app writes it."""
        raise Refusal("no-rows", game=ruleset.name)

    def ends_line(self, rules: Any, entry: Entry) -> bool:
        """Whether a new line must begin after this entry, although it ends no turn."""
        return False


def grammar_of(rules: AnyRules) -> Grammar:
    """The reader and writer of the turns of these rules."""
    grammar: Grammar = load(rules.family.grammar)()
    return grammar
