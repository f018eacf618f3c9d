"""A restore brings new notes, and loses none."""

import pytest

from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.merging.games import CopyToKeep
from scorekeeper.store.games.stored import set_note
from tests.store.phones import GAME, backup, make_it, send, stored


@pytest.fixture
def synced(phones):
    for store in phones:
        send(GAME + "note: first\nAnna: 5 4 hold", store)
    return phones


@pytest.mark.parametrize(
    ("edited", "merged"),
    [("other", "first\nother"), ("above\n\nfirst", "above\n\nfirst"), ("  spaced \r\nx", "first\nspaced\nx")],
)
def test_an_edited_note_arrives_once(synced, edited, merged):
    a, b, _ = synced
    old = backup(a)
    set_note(a, 1, edited)
    assert [restore(b, text).notes for text in (backup(a), backup(a), old)] == [1, 0, 0]
    assert stored(b).record.note == merged
    assert restore(a, backup(a)).notes == 0


@pytest.mark.parametrize("choice", [None, CopyToKeep.MINE, CopyToKeep.THEIRS])
def test_both_notes_outlast_a_correction_and_a_choice(synced, choice):
    a, b, _ = synced
    set_note(b, 1, "mine")
    make_it(a, "Anna: 6 4 hold")
    if choice:
        make_it(b, "Anna: 2 4 hold")
    send(a, b, choice)
    once = backup(b)
    send(a, b)
    send(b, a)
    assert (stored(a).record.note, stored(b).record.note, backup(b)) == ("mine\nfirst", "mine\nfirst", once)
