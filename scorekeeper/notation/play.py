"""A game while it is being read."""

from typing import Generic

from scorekeeper.core.entries import Entry
from scorekeeper.core.game import Game
from scorekeeper.core.refusal import Refusal
from scorekeeper.core.ruleset import S
from scorekeeper.notation.limits import MOST_MOVES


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
