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
    rules: Ruleset[S]
    starters: tuple[str, ...]
    """Those seated at the start; `state.names` has the latecomers too."""
    entries: Entries
    state: S

    @staticmethod
    def start(rules: Ruleset[S], names: Iterable[str]) -> "Game[S]":
        state = rules.start(names)
        return Game(rules, state.names, (), state)

    def play(self, *entries: Entry) -> "Game[S]":
        state = self.state
        for entry in entries:
            state = self.rules.apply(state, entry)
        return Game(self.rules, self.starters, self.entries + entries, state)

    def replay(self, entries: Iterable[Entry]) -> "Game[S]":
        """The same set-up with other entries."""
        return Game.start(self.rules, self.starters).play(*entries)

    def before(self, index: int) -> "Game[S]":
        return self.replay(self.entries[:index])

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.state.finished else self.rules.to_move(self.state)

    def joining(self, name: str) -> Join:
        """The entry that seats this person: in their own seat if they have one."""
        folded = [fold(seated) for seated in self.state.names]
        return Join(folded.index(fold(name)) if fold(name) in folded else len(folded), name)


AnyGame = Game[Any]


@dataclass(frozen=True, slots=True)
class Record:
    """A game with what is known about it beyond the play."""

    game: AnyGame
    id: str | None = None
    date: datetime | None = None
    """When it began, with its UTC offset."""
    note: str = ""
