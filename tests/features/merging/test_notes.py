"""A note follows the phone that changed it, apart from the turns."""

import pytest

from scorekeeper.features.merging.questions import Answer
from scorekeeper.store.games.stored import set_note
from tests.store.phones import GAME, backup, make_it, questions, send, stored


@pytest.fixture
def synced(phones):
    for store in phones:
        send(GAME + "note: first\nAnna: 5 4 hold", store)
    return phones


@pytest.mark.parametrize(("edited", "arrived"), [("other", "other"), ("", ""), ("  spaced \r\nx", "spaced\nx")])
def test_a_corrected_note_replaces_the_old_one_once(synced, edited, arrived):
    a, b, _ = synced
    old = backup(a)
    set_note(a, 1, edited)
    assert [send(text, b) for text in (backup(a), backup(a), old)] == [["continued"], *[["already-there"]] * 2]
    assert (stored(b).record.note, send(b, a)) == (arrived, ["already-there"])


@pytest.mark.parametrize("choice", [None, Answer.MINE, Answer.THEIRS])
def test_a_note_outlasts_a_correction_and_a_choice(synced, choice):
    a, b, _ = synced
    set_note(b, 1, "mine")
    make_it(a, "Anna: 6 4 hold")
    if choice:
        make_it(b, "Anna: 2 4 hold")
    send(a, b, choice)
    once = backup(b)
    send(a, b)
    send(b, a)
    assert (stored(a).record.note, stored(b).record.note, backup(b)) == ("mine", "mine", once)


@pytest.mark.parametrize(("answer", "note"), [(Answer.MINE, "b"), (Answer.THEIRS, "a"), (Answer.BOTH, "b\na")])
def test_two_changes_are_asked_about_once(synced, answer, note):
    a, b, _ = synced
    set_note(a, 1, "a")
    set_note(b, 1, "b")
    assert questions(a, b) == ["note"]
    send(a, b, answer)
    assert questions(a, b) == questions(b, a) == []
    send(b, a)
    assert stored(a).record.note == stored(b).record.note == note
