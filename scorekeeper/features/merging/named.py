"""Finding which of two phones' players, groups, seasons or sheets are the same one, and what it is called.

Records that share an id are one. So are those whose names fold alike once the renames have been followed.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from scorekeeper.core.names import fold, numbered
from scorekeeper.core.versions import marks_of
from scorekeeper.features.merging.questions import Fact, Named, Referee
from scorekeeper.store.pasts import Past

T = TypeVar("T")


@dataclass(eq=False)
class Thing(Generic[T]):
    """One phone's record of something that has a name."""

    held: T
    values: dict[str, Any]
    """Its aspects by name. A deleted thing has none."""
    past: Past
    is_mine: bool
    games: set[object] = field(default_factory=set)
    """A player's games on that phone."""

    def fact(self, aspect: str) -> Fact:
        value = self.values.get(aspect)
        return Fact(value, self.past.version(aspect, marks_of(value)))


class Matches(Generic[T]):
    """Sorts records into lists of those that are the same thing, starting with those that share an id."""

    def __init__(self, things: Iterable[Thing[T]]) -> None:
        self.of = {thing: [thing] for thing in things}
        holders: dict[str, Thing[T]] = {}
        for thing in self.of:
            for one in thing.past.ids:
                self.join(holders.setdefault(one, thing), thing)

    def join(self, one: Thing[T], other: Thing[T]) -> None:
        if (kept := self.of[one]) is not (moved := self.of[other]):
            kept += moved
            self.of.update(dict.fromkeys(moved, kept))

    def lists(self) -> list[list[Thing[T]]]:
        return list({id(things): things for things in self.of.values()}.values())


@dataclass
class Settled(Generic[T]):
    """One thing after merging."""

    things: list[Thing[T]]
    """Its records: this phone's first, and of those first the one that has its name."""
    values: dict[str, Any]
    past: Past


def have_met(some: Sequence[Thing[T]], others: Sequence[Thing[T]]) -> bool:
    """Whether two players have a game in common, and so are two people."""
    return any(not one.games.isdisjoint(other.games) for one in some for other in others)


def settle_all(kind: str, matched: Iterable[list[Thing[T]]], referee: Referee) -> list[Settled[T]]:
    """Settles every aspect of each matched thing, and makes one of those whose names then fold alike."""
    named = []
    for place, things in enumerate(matched):
        things.sort(key=lambda thing: not thing.is_mine)
        name = referee.settle(Named(kind, things[0].values["name"]), "name", _facts(things, "name"))
        named.append((place, name, things))
    taken = {fold(name.value) for _, name, _ in named}
    found: dict[str, tuple[int, Fact, list[Thing[T]]]] = {}
    # Of two players who share a game, every phone must number the same one: the one who was renamed.
    for place, name, things in sorted(named, key=lambda one: (len(one[1].version.edits), sorted(_ids(one[2])))):
        if (namesake := found.get(fold(name.value))) and have_met(namesake[2], things):
            free = numbered(name.value, taken)
            name = Fact(free, name.version.changed_to(marks_of(free)))
            taken.add(fold(free))
        elif namesake:
            (place, first, things), (_, second, more) = sorted([namesake, (place, name, things)])
            name = referee.settle(Named(kind, first.value), "name", [first, second])
            things += more
        found[fold(name.value)] = place, name, things
    return [_settled(kind, name, things, referee) for _, name, things in sorted(found.values())]


def _settled(kind: str, name: Fact, things: list[Thing[T]], referee: Referee) -> Settled[T]:
    things.sort(key=lambda thing: (not thing.is_mine, fold(thing.values["name"]) != fold(name.value)))
    aspects = dict.fromkeys(aspect for thing in things for aspect in (*thing.values, *thing.past.edits))
    about = Named(kind, name.value)
    facts = {
        aspect: name if aspect == "name" else referee.settle(about, aspect, _facts(things, aspect))
        for aspect in aspects
    }
    past = Past(_ids(things)).with_versions({aspect: fact.version for aspect, fact in facts.items()})
    return Settled(things, {aspect: fact.value for aspect, fact in facts.items()}, past)


def _facts(things: Sequence[Thing[T]], aspect: str) -> list[Fact]:
    """Each record's value of an aspect, starting with any that only this phone has, which a question calls "mine"."""
    theirs = [thing.values.get(aspect) for thing in things if not thing.is_mine]
    return sorted((thing.fact(aspect) for thing in things), key=lambda fact: fact.value in theirs)


def _ids(things: Iterable[Thing[T]]) -> frozenset[str]:
    return frozenset(one for thing in things for one in thing.past.ids)
