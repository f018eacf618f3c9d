"""Applying the rule of versions to two phones' values, and collecting what only the user can decide."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from scorekeeper.core.ruleset import Ruleset
from scorekeeper.core.versions import Version, digest, newer
from scorekeeper.notation.writer import note_lines

TURNS, NOTE, DELETE, BRING_BACK = "turns", "note", "delete", "bring-back"
"""Topics of a `Question`. Every other aspect is one too."""
BESIDE = "~"
"""The label of an edit whose old value is not lost, since a sibling kept beside the game has it."""


class Answer(StrEnum):
    """What to keep: what this phone has, what the file has, or both."""

    MINE = "mine"
    THEIRS = "theirs"
    BOTH = "both"


class Fact(NamedTuple):
    """One aspect of a thing on one phone."""

    value: Any
    version: Version


@dataclass(frozen=True, slots=True)
class Outline:
    """What a preview shows of a game."""

    uid: str
    rules: Ruleset[Any] | None
    date: datetime | None
    names: tuple[str, ...]
    totals: tuple[int, ...]
    """The players' totals in seat order. Empty for a game without scores."""
    named_winners: frozenset[int]


class Named(NamedTuple):
    """A player, group, season or saved sheet."""

    kind: str
    name: str


@dataclass(frozen=True, slots=True)
class Question:
    """Something that both phones have changed, or that one has deleted."""

    key: str
    """A digest of the question, which changes if either side does, so that no answer outlives its question."""
    about: Outline | Named
    topic: str
    mine: Any
    theirs: Any
    answer: Answer | None
    """None leaves each phone as it is, and the next exchange asks again."""


class Referee:
    """Settles differences by the rule, and by the user's answers where the rule can't. It lists every question."""

    def __init__(self, answers: Mapping[str, Answer] | None) -> None:
        """`answers` go by `Question.key`. They are None if nobody can be asked, and then no game is left out."""
        self._answers = answers
        self.questions: dict[str, Question] = {}

    def ask(self, about: Outline | Named, topic: str, mine: Fact, theirs: Fact) -> Answer | None:
        """Lists a question, and returns its answer if it has one. Without one, both copies of a game are kept."""
        subject = about.uid if isinstance(about, Outline) else about
        key = digest([subject, topic, mine.version.now, theirs.version.now], 16)
        answer = (self._answers or {}).get(key)
        if answer is None and topic == TURNS:
            answer = Answer.BOTH
        elif self._answers is None and topic == BRING_BACK and isinstance(about, Outline):
            answer = Answer.THEIRS
        self.questions[key] = Question(key, about, topic, mine.value, theirs.value, answer)
        return answer

    def settle(self, about: Outline | Named, aspect: str, facts: Sequence[Fact], given: Answer | None = None) -> Fact:
        """Returns the newest of some values, this phone's first, with the edits of all.

        If two are newest it asks, unless the answer is `given`, as it is where both copies of a game are kept.
        """
        newest = [one for one in facts if not any(one.version.gives_way_to(other.version) for other in facts)]
        first, *rivals = newest or facts
        value, version = first
        for other in facts:
            version = version.with_edits_of(other.version)
        for rival in rivals:
            if rival.version.now == version.now:
                continue
            answer, label = given or self.ask(about, aspect, Fact(value, version), rival), BESIDE if given else ""
            if answer is None:
                return first
            if answer is Answer.THEIRS:
                value, version = rival.value, rival.version.chosen_over(version, label)
            elif answer is Answer.BOTH and aspect == NOTE:
                value = joined_notes(value, rival.value)
                version = version.changed_to(tuple(map(digest, note_lines(value)))).chosen_over(rival.version)
            else:
                version = version.chosen_over(rival.version, label)
        return Fact(value, version)

    def settle_presence(self, about: Outline | Named, mine: Version, theirs: Version, state: object = None) -> Version:
        """Returns whether a thing is gone, as a version. Nothing is deleted, or brought back, unasked.

        `state` describes what would be deleted, so that an answer doesn't delete what has changed since.
        """
        newest = newer(mine, theirs)
        if not newest.now or mine.now == theirs.now:
            return newest
        topic, keeping = (BRING_BACK, Answer.THEIRS) if mine.now else (DELETE, Answer.MINE)
        answer = self.ask(about, topic, Fact(None, Version((digest(state),))), Fact(None, theirs))
        return newest.changed_to(()) if answer is keeping else newest if answer else mine


def joined_notes(mine: str, theirs: str) -> str:
    """Two notes as one, with every line of both."""
    my_lines, their_lines = note_lines(mine), note_lines(theirs)
    added = [line for line in their_lines if line not in my_lines]
    return mine if not added else theirs if set(my_lines) <= set(their_lines) else "\n".join([*my_lines, *added])
