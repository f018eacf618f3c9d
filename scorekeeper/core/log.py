"""A game's log: the history of changes to its list of entries. Entering, undoing and correcting each add one."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from scorekeeper.core.entries import Entries


class Kind(StrEnum):
    """What made a change to the log."""

    ENTER = "enter"
    CORRECT = "correct"
    IMPORT = "import"
    UNDO = "undo"


@dataclass(frozen=True, slots=True)
class Change:
    """One change to a list of entries: `removed` entries, starting at index `at`, are replaced with `entries`."""

    kind: Kind
    at: int
    removed: int
    entries: Entries

    def applied(self, entries: Entries) -> Entries:
        return entries[: self.at] + self.entries + entries[self.at + self.removed :]


def difference(kind: Kind, old: Entries, new: Entries) -> Change:
    """The shortest change that turns one list into the other."""
    shorter = min(len(old), len(new))
    head = next((index for index in range(shorter) if old[index] != new[index]), shorter)
    tail = next((index for index in range(shorter - head) if old[-1 - index] != new[-1 - index]), shorter - head)
    return Change(kind, head, len(old) - head - tail, new[head : len(new) - tail])


@dataclass(frozen=True, slots=True)
class Log:
    """A game's current entries after all the changes so far, with the history that Undo and Redo need."""

    entries: Entries = ()
    """The game's entries after all the changes."""
    revision: int = 0
    """How many changes there have been, undoing included, so it only grows."""
    last: Change | None = None
    inverses: tuple[Change, ...] = ()
    """For each change not yet undone, the change that would reverse it. It keeps the original's kind."""
    undone: tuple[Change, ...] = ()
    """The changes that Undo has taken back and Redo can make again, the latest last."""

    @staticmethod
    def of(changes: Iterable[Change]) -> "Log":
        log = Log()
        for change in changes:
            log = log.after(change)
        return log

    def after(self, change: Change) -> "Log":
        removed = self.entries[change.at : change.at + change.removed]
        if change.kind is Kind.UNDO:
            *inverses, inverse = self.inverses
            if rest := inverse.removed - change.removed:
                inverses.append(replace(inverse, removed=rest))
            undone = (*self.undone, Change(inverse.kind, change.at, len(change.entries), removed))
        else:
            inverses = [*self.inverses, Change(change.kind, change.at, len(change.entries), removed)]
            undone = self.undone[:-1] if self.undone[-1:] == (change,) else ()
        return Log(change.applied(self.entries), self.revision + 1, change, tuple(inverses), undone)

    def undoing(self) -> Change | None:
        """The change that Undo would make. Entries that an import appended are undone one at a time."""
        if not self.inverses:
            return None
        inverse = self.inverses[-1]
        only_appended = not inverse.entries and inverse.at < inverse.at + inverse.removed == len(self.entries)
        if inverse.kind is Kind.IMPORT and only_appended:
            return Change(Kind.UNDO, inverse.at + inverse.removed - 1, 1, ())
        return replace(inverse, kind=Kind.UNDO)
