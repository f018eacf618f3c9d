"""The version of anything that travels between phones, and the one rule that tells which of two is the newer.

A value is a list of marks: a game's entries, a note's lines, a name's digest, or none if it is empty. Adding to the
end needs no record. Any other change is an `Edit`, and a version is the value with every edit that it knows of.
Nothing here depends on a clock or on which phone made a change.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

Marks = tuple[str, ...]
PRIVATE = "\t"
"""What follows this in a mark, such as a player's name, is compared but never recorded in an edit."""
_UNKNOWN, _MOST_COUNTED = ("*",), 100
MOST_MARKS = 10_000_000
"""The most marks in all the edits of one value, since a small file could expand to fill the memory."""


class Edit(NamedTuple):
    """A change that gave up a value. The second format recorded only `before`."""

    before: Marks
    kept: int = 0
    """How many marks at the start of `before` stayed."""
    label: str = ""
    """A digest of what replaced it, so that two different changes of one value are two edits."""


@dataclass(frozen=True, slots=True)
class Version:
    """A value, and the edits that led to it or that it was chosen over."""

    now: Marks = ()
    edits: tuple[Edit, ...] = ()

    def gives_way_to(self, other: "Version") -> bool:
        """Whether the other version is the newer. It is false both ways if they are equal, or both have changed."""
        return self.now != other.now and self._leads_to(other) and not other._leads_to(self)

    def conflicts_with(self, other: "Version") -> bool:
        """Whether the values differ, and neither is the newer."""
        return self.now != other.now and self._leads_to(other) == other._leads_to(self)

    def _leads_to(self, other: "Version") -> bool:
        """Whether the other went on from this value or gave it up, in ways that this version has not given up."""
        mine, theirs = self.unknown_to(other), other.unknown_to(self)
        if _is_counted(mine) and not theirs:
            return False
        size, shared = len(self.now), shared_start(self.now, other.now)
        if shared < len(other.now) and _removing(mine, other.now[: shared + 1]):
            return False
        if shared == size or (_is_counted(theirs) and not mine):
            return True
        given_up = (edit.before for edit in _removing(theirs, self.now))
        return any(len(value) == size or not _removing(mine, value[: size + 1]) for value in given_up)

    def unknown_to(self, other: "Version") -> tuple[Edit, ...]:
        """The edits that the other lacks. Repeats count, since a value can return and be given up again."""
        if not self.edits or self.edits == other.edits:
            return ()
        mine, theirs = Counter(self.edits), Counter(other.edits)
        news, spare = list((mine - theirs).elements()), list((theirs - mine).elements())
        # An edit without a label stands for any edit of the same value.
        for is_labelled in (False, True):
            alike = Counter(edit.before for edit in spare if bool(edit.label) == is_labelled)
            news = [edit for edit in news if (is_labelled and edit.label) or not _take(alike, edit.before)]
        return tuple(news)

    def with_edits_of(self, other: "Version") -> "Version":
        """This value, with the edits of both versions."""
        return Version(self.now, (*self.edits, *other.unknown_to(self)))

    def changed_to(self, now: Marks, label: str = "") -> "Version":
        """The version after a change of the value."""
        kept = shared_start(self.now, now)
        if kept == len(self.now):
            return Version(now, self.edits)
        return Version(now, (*self.edits, Edit(_public(self.now), kept, label or digest(_public(now)))))

    def chosen_over(self, other: "Version", label: str = "") -> "Version":
        """This value, with an edit that gives up the other, so that the other gives way to it."""
        return Version(other.now, self.with_edits_of(other).edits).changed_to(self.now, label)

    def made_newer_than(self, other: "Version", label: str = "") -> "Version":
        """This value, as from `chosen_over`, but with no new edit if the other gives way already."""
        return self.with_edits_of(other) if other.gives_way_to(self) else self.chosen_over(other, label)

    def steps(self) -> list[list[object]]:
        """The edits as they are stored, last first, each as its difference from the one after it.

        A step is a position, how many marks to remove there, the marks to insert, and then `kept` and `label`.
        """
        steps: list[list[object]] = []
        later = _public(self.now)
        for before, kept, label in reversed(self.edits):
            head = shared_start(later, before)
            tail = shared_start(later[head:][::-1], before[head:][::-1])
            steps.append([head, len(later) - head - tail, "; ".join(before[head : len(before) - tail]), kept, label])
            later = before
        return steps

    @staticmethod
    def from_steps(now: Marks, steps: Iterable[Any]) -> "Version":
        """The version that `steps` stored. If a step is invalid, all are ignored, and at worst the user is asked."""
        edits, later, size = [], now, 0
        try:
            for step in steps:
                # The second format's steps are of a game's entries alone, without the first mark, its set-up.
                fields: list[Any] = step if len(step) > 3 else [step[0] + 1, *step[1:], 0, ""]
                at, removed, marks, kept, label = fields
                later = (*later[:at], *filter(None, marks.split("; ")), *later[at + removed :])
                edits.append(Edit(later, int(kept), str(label)))
                if (size := size + len(later) + 1) > MOST_MARKS:
                    return Version(now)
        except (ValueError, TypeError, AttributeError, LookupError, OverflowError):
            return Version(now)
        return Version(now, tuple(reversed(edits)))


def newer(one: Version, other: Version) -> Version:
    """The newer of two values, or else the first, with the edits of both."""
    return Version(other.now if one.gives_way_to(other) else one.now, one.with_edits_of(other).edits)


def marks_of(value: object) -> Marks:
    """The marks of a value that changes only as a whole: its digest, or none if it is empty."""
    return (digest(value),) if value else ()


def edits_of_names(formerly: Iterable[str]) -> tuple[Edit, ...]:
    """The edits of a name, from the second format's list of former names."""
    return tuple(Edit(marks_of(name)) for name in formerly)


def counted_edits(changes: int) -> tuple[Edit, ...]:
    """The edits of a date, from the second format's count of its changes. Of two such dates, the more changed wins."""
    return (Edit(_UNKNOWN),) * min(changes, _MOST_COUNTED)


def digest(content: object, length: int = 8) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:length]


def shared_start(one: Marks, other: Marks) -> int:
    """How many marks two values begin with alike."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (mine, theirs) in pairs if mine != theirs), min(len(one), len(other)))


def _removing(edits: Iterable[Edit], start: Marks) -> list[Edit]:
    """The edits that took away the last of these marks, from a value that began with them."""
    size, start = len(start), _public(start)
    return [edit for edit in edits if edit.kept < size and edit.before[:size] == start]


def _is_counted(edits: Iterable[Edit]) -> bool:
    """Whether one of the edits gave up an unknown value, and so whatever a version without edits of its own has."""
    return any(edit.before == _UNKNOWN for edit in edits)


def _public(marks: Marks) -> Marks:
    return tuple(mark.partition(PRIVATE)[0] for mark in marks)


def _take(counts: Counter[Marks], marks: Marks) -> bool:
    counts[marks] -= 1
    return counts[marks] >= 0
