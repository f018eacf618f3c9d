from random import Random

import pytest

from scorekeeper.core.entries import Hold
from scorekeeper.core.log import Change, Kind, Log, difference


def holds(seats):
    return tuple(Hold(int(seat)) for seat in seats)


def undone(log):
    """The lists of entries that undoing passes through."""
    lists = []
    while change := log.undoing():
        log = log.after(change)
        lists.append(log.entries)
    return lists


@pytest.mark.parametrize(
    ("old", "new", "at", "removed", "added"),
    [
        ("", "", 0, 0, ""),
        ("12", "12", 2, 0, ""),
        ("12", "123", 2, 0, "3"),
        ("123", "1453", 1, 1, "45"),
        ("111", "11", 2, 1, ""),
        ("12", "312", 0, 0, "3"),
    ],
)
def test_the_shortest_difference(old, new, at, removed, added):
    assert difference(Kind.CORRECT, holds(old), holds(new)) == Change(Kind.CORRECT, at, removed, holds(added))


@pytest.mark.parametrize("seed", range(20))
def test_undo_walks_back_through_every_change_while_the_revision_rises(seed):
    chance = Random(seed)
    log, changes, earlier = Log(), [], []
    for revision in range(1, 40):
        if earlier and chance.random() < 0.4:
            change, expected = log.undoing(), earlier.pop()
        else:
            earlier.append(log.entries)
            expected = holds(chance.choices("12", k=chance.randrange(6)))
            change = difference(chance.choice([Kind.ENTER, Kind.CORRECT]), log.entries, expected)
        changes.append(change)
        log = log.after(change)
        assert (log.entries, log.revision, log.last) == (expected, revision, change)
    assert Log.of(changes) == log
    assert undone(log) == earlier[::-1]


@pytest.mark.parametrize(
    ("imported", "steps"),
    [("1234", ["123", "12", ""]), ("12", ["12", ""]), ("1345", ["12", ""]), ("1342", ["12", ""])],
    ids=["appended", "nothing new", "replacing", "inserted"],
)
def test_undoing_an_import(imported, steps):
    log = Log.of([Change(Kind.ENTER, 0, 0, holds("12")), difference(Kind.IMPORT, holds("12"), holds(imported))])
    assert undone(log) == [holds(step) for step in steps]
