"""The base class that reads and writes turns in the text of a game file, and the mutable game that it reads into."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from scorekeeper.core.entries import Entries, Entry
from scorekeeper.core.family import load
from scorekeeper.core.game import Game
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import AnyRules, S
from scorekeeper.family.tokens import Token, Tokenizer

MOST_MOVES = 10_000
"""The most entries in one turn of a file. Each copies the turn so far, so a very long turn would be slow."""


class Play(Generic[S]):
    """A game being built entry by entry. It is mutable, because `Game.play` would copy every entry for each new one."""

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
    """The base class of a family's reader and writer of turns in the notation."""

    def tokenizer(self, rules: Any) -> Tokenizer:
        return Tokenizer()

    @abstractmethod
    def read(self, rules: Any, play: Play[Any], seat: int, tokens: list[Token]) -> None:
        """Plays the moves that one line of a game file describes, adding them to `play`.

        Lines about leaving, joining or ending the game are handled elsewhere.
        """

    @abstractmethod
    def write(self, rules: Any, entries: Entries, ended: Any, resumed: bool) -> list[str]:
        """The words with which a game file writes these entries on one player's line.

        `ended` is the turn that the line ends, if any. `resumed` is whether an earlier line began that turn.
        """

    def own_row(self, ruleset: Any, earlier: tuple[str, ...], text: str) -> str:
        """Checks a game file's `row:` line, which defines a custom row of the score sheet, and returns its standard
        spelling.

        `earlier` holds the `row:` lines that came before it.
        """
        raise Refusal("no-rows", game=ruleset.name)

    def ends_line(self, rules: Any, entry: Entry) -> bool:
        """Whether a new line must begin after this entry, although it ends no turn."""
        return False


def grammar_of(rules: AnyRules) -> Grammar:
    """The reader and writer of the turns of these rules."""
    grammar: Grammar = load(rules.family.grammar)()
    return grammar
