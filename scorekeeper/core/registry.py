"""Every ruleset that the app knows, and what a game is called. `games/__init__.py` registers the built-in ones."""

from collections.abc import Iterator, Mapping, MutableMapping
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

from scorekeeper.core.entries import Amendment
from scorekeeper.core.family import load
from scorekeeper.core.names import fold
from scorekeeper.core.options import Options
from scorekeeper.core.refusal import Refusal, nearest
from scorekeeper.core.ruleset import Ruleset

Kind = type[Ruleset[Any]]


class Registry(MutableMapping[str, Kind]):
    """The ruleset classes by name. One that was added by its address is imported when it is first looked up."""

    def __init__(self) -> None:
        self._addresses: dict[str, str] = {}
        self.loaded: dict[str, Kind] = {}

    def add_late(self, addresses: Mapping[str, str]) -> None:
        """Adds rulesets by their addresses, each as `module:Name`, and imports none of them yet."""
        self._addresses.update(addresses)

    def __getitem__(self, name: str) -> Kind:
        if name not in self.loaded:
            self.loaded[name] = load(self._addresses[name])
        return self.loaded[name]

    def __setitem__(self, name: str, ruleset: Kind) -> None:
        self._addresses[name], self.loaded[name] = f"{ruleset.__module__}:{ruleset.__name__}", ruleset

    def __delitem__(self, name: str) -> None:
        del self._addresses[name]
        self.loaded.pop(name, None)

    def __contains__(self, name: object) -> bool:
        return name in self._addresses

    def __iter__(self) -> Iterator[str]:
        return iter(self._addresses)

    def __len__(self) -> int:
        return len(self._addresses)


RULESETS = Registry()
"""Every ruleset by name, in the order that Home shows them."""


@dataclass(frozen=True, eq=False)
class GameName:
    """The identity of a kind of game, such as Yahtzee, by which played games are named, listed and counted together.

    Each title that players give counts as a separate game, whatever its case. So does a named preset such as Farkle.
    """

    name: str
    """The name of the ruleset, or of a preset that counts as a game. With a title it is always the ruleset's."""
    title: str = ""

    @classmethod
    def of(cls, rules: Ruleset[Any]) -> Self:
        return cls(rules.name, rules.title) if rules.title else cls(rules.called)

    @property
    def ruleset(self) -> Kind:
        return game_called(self.name)[0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameName) and (self.name, fold(self.title)) == (other.name, fold(other.title))

    def __hash__(self) -> int:
        return hash((self.name, fold(self.title)))

    def __str__(self) -> str:
        """The name and title as one text that no other game has, for routes and files."""
        return f"{self.name}: {self.title}" if self.title else self.name


def register(*rulesets: type[Ruleset[Any]]) -> None:
    RULESETS.update((ruleset.name, ruleset) for ruleset in rulesets)


def find_ruleset(name: str) -> type[Ruleset[Any]]:
    if name not in RULESETS:
        raise Refusal("unknown-game", word=name, games=tuple(RULESETS), hint=nearest(name, RULESETS))
    return RULESETS[name]


def game_called(name: str) -> tuple[type[Ruleset[Any]], Options]:
    """The ruleset that a game's name stands for, and the options that it starts from if the name is a preset's."""
    for ruleset in RULESETS.values():
        if name in ruleset.named_presets:
            return ruleset, ruleset.presets[name]
    return find_ruleset(name), {}


def amendment_called(word: str) -> type[Amendment]:
    """The kind of amendment that the stored log names with this word. Raises `ValueError` if no game has one."""
    for ruleset in chain(RULESETS.loaded.values(), RULESETS.values()):  # the loaded ones first, to import no others
        for kind in ruleset.takes:
            if issubclass(kind, Amendment) and kind.word == word:
                return kind
    raise ValueError(word)


def game_names() -> tuple[str, ...]:
    return tuple(name for ruleset in RULESETS.values() for name in (ruleset.name, *ruleset.named_presets))
