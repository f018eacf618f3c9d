"""A game is its set-up and a list of entries. Everything else comes from replaying them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic

from scorekeeper.core.entries import Entries, Entry, Join
from scorekeeper.core.names import fold
from scorekeeper.core.ruleset import Ruleset, S


@dataclass(frozen=True, slots=True)
class Game(Generic[S]):
    """A game so far: its rules, its players, its entries, and the state that those lead to."""

    rules: Ruleset[S]
    starters: tuple[str, ...]
    """The names of the players who were there at the start. `state.names` has the latecomers too."""
    entries: Entries
    state: S

    @staticmethod
    def start(rules: Ruleset[S], names: Iterable[str]) -> "Game[S]":
        state = rules.start(names)
        return Game(rules, state.names, (), state)

    def play(self, *entries: Entry) -> "Game[S]":
        """The game with these entries added. Raises a `Refusal` if the rules forbid one."""
        state = self.state
        for entry in entries:
            state = self.rules.apply(state, entry)
        return Game(self.rules, self.starters, self.entries + entries, state)

    def replay(self, entries: Iterable[Entry]) -> "Game[S]":
        """A game with the same rules and starting players, but these entries."""
        return Game.start(self.rules, self.starters).play(*entries)

    def before(self, index: int) -> "Game[S]":
        """The game as it was before the entry at this index."""
        return self.replay(self.entries[:index])

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.state.finished else self.rules.to_move(self.state)

    def joining(self, name: str) -> Join:
        """The entry that lets this person join, in their old seat if they have one."""
        folded = [fold(seated) for seated in self.state.names]
        return Join(folded.index(fold(name)) if fold(name) in folded else len(folded), name)


AnyGame = Game[Any]


@dataclass(frozen=True, slots=True)
class Record:
    """A game with its id, date and note, as it is stored or written to a file."""

    game: AnyGame
    id: str | None = None
    date: datetime | None = None
    """When the game began, with its UTC offset."""
    note: str = ""
