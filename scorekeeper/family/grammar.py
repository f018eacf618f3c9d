"""A family's grammar, which reads and writes its turns as text, and the game that it reads into."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from scorekeeper.core.entries import Entries, Entry
from scorekeeper.core.family import load
from scorekeeper.core.game import Game
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import AnyRules, S
from scorekeeper.family.tokens import Token, Tokenizer

MOST_MOVES = 10_000
"""Per turn. Each move copies the turn so far, so a very long turn would be slow."""


class Play(Generic[S]):
    """Collects entries in a list: `Game.play` would copy all of them for each one."""

    def __init__(self, game: Game[S], most_moves: int = MOST_MOVES) -> None:
        self.rules = game.rules
        self.state = game.state
        self.entries = list(game.entries)
        self._starters = game.starters
        self._most_moves = most_moves
        self._moves = 0  # since a turn last ended

    def enter(self, *entries: Entry) -> None:
        for entry in entries:
            if self._moves == self._most_moves:
                raise Refusal("turn-too-long", most=self._most_moves)
            turns, self.state = len(self.state.turns), self.rules.apply(self.state, entry)
            self._moves = self._moves + 1 if len(self.state.turns) == turns else 0
            self.entries.append(entry)

    def game(self) -> Game[S]:
        return Game(self.rules, self._starters, tuple(self.entries), self.state)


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
