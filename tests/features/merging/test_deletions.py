"""A deletion travels as a question, and a deleted game stays out unless someone wants it back."""

import pytest

from scorekeeper.features.merging.questions import Answer
from scorekeeper.store.games.stored import delete_game, game_count, undelete_game
from tests.store.phones import GAME, answering, backup, command, make_it, questions, send, stored


@pytest.fixture
def deleted(phones):
    """The first of three phones has deleted the game that all had."""
    for store in phones:
        send(GAME + "Anna: 5 4 hold", store)
    delete_game(phones[0], 1)
    return phones


def test_the_other_phone_is_asked_and_passes_the_deletion_on(deleted):
    a, b, c = deleted
    assert questions(a, b) == ["delete"]
    send(a, b, Answer.THEIRS)
    send(b, c, Answer.THEIRS)
    assert list(map(game_count, deleted)) == [0, 0, 0]
    assert questions(a, b) == questions(c, a) == []


def test_a_file_that_holds_it_only_offers_it_back(deleted):
    a, b, _ = deleted
    make_it(b, "Anna: 6 4 hold")
    assert (questions(b, a), send(b, a, Answer.MINE), game_count(a)) == (["bring-back"], ["left-out"], 0)


def test_an_open_question_changes_nothing(deleted):
    a, b, _ = deleted
    for source, target in [(a, b), (b, a)]:
        answering(backup(source), target, lambda question: None)
    assert (game_count(a), game_count(b), questions(a, b)) == (0, 1, ["delete"])


def test_declining_is_a_newer_version_which_the_first_phone_follows(deleted):
    a, b, _ = deleted
    old = backup(a)
    send(a, b, Answer.MINE)
    assert questions(old, b) == questions(b, a) == []
    assert send(b, a, Answer.MINE) == ["added"]
    delete_game(a, stored(a).id)
    assert questions(a, b) == ["delete"]


@pytest.mark.parametrize("by_undo", [True, False])
def test_so_is_restoring_it(phones, by_undo):
    a, b, _ = phones
    send(GAME + "Anna: 5 4 hold", a)
    old, deletion = backup(a), delete_game(a, 1)
    send(a, b)
    assert questions(old, b) == ["bring-back"]
    undelete_game(a, deletion) if by_undo else send(old, a, Answer.THEIRS)
    assert (questions(a, b), send(a, b, Answer.MINE)) == ([], ["added"])


def test_the_command_deletes_nothing_and_brings_a_game_back_by_name(deleted):
    a, b, _ = deleted
    kept = command(b, "import", "-", text=backup(a)).stdout
    assert "Deleted on the other phone, and kept here: Pig" in kept and game_count(b) == 1
    back = command(a, "import", "-", text=backup(b)).stdout.replace("\xa0", " ")
    assert "Brought back a deleted game: Pig · Anna 9 · Boris 0" in back and game_count(a) == 1
