"""A game while it is being read."""

from typing import Generic

from scorekeeper.core.entries import Entry
from scorekeeper.core.game import Game
from scorekeeper.core.ruleset import S


class Play(Generic[S]):
    """Collects entries in a list: `Game.play` would copy all of them for each one."""

    def __init__(self, game: Game[S]) -> None:
        self.rules = game.rules
        self.state = game.state
        self.entries = list(game.entries)
        self._starters = game.starters

    def enter(self, *entries: Entry) -> None:
        for entry in entries:
            self.state = self.rules.apply(self.state, entry)
            self.entries.append(entry)

    def game(self) -> Game[S]:
        return Game(self.rules, self._starters, tuple(self.entries), self.state)
