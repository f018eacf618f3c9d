"""Histories and backups of the first two formats, whose players had no ids, still find their common people."""

from contextlib import ExitStack, closing

import pytest

from scorekeeper.features.merging.questions import Answer
from scorekeeper.store.database.connection import Store
from tests.features.backup.helpers import names, play, rename
from tests.store.database.files import in_old_format, run_sql
from tests.store.phones import backup, make_it, questions, send, stored

TURNS = "Ann: 5 4 hold"


@pytest.fixture
def migrated(tmp_path):
    """Gives a function that opens a history as one migrated from an old format, after some SQL in that format."""
    with ExitStack() as stack:

        def opened(store, number, sql=""):
            run_sql(path := in_old_format(store, number, tmp_path / f"old-{store.path.name}"), sql)
            return stack.enter_context(closing(Store(path)))

        yield opened


@pytest.fixture
def sharing(phones):
    play(phones[0], "alone", "Ann")
    for store in phones:
        play(store, "g", "Ann, Boris", TURNS)
    return phones


def test_a_rename_and_a_correction_of_the_second_format_are_followed(sharing, migrated):
    rename(sharing[0], "Ann", "Anna")
    make_it(sharing[0], "Anna: 6 4 hold")
    a = migrated(sharing[0], 2, """UPDATE players SET formerly = '["Ann"]' WHERE name = 'Anna'""")
    b = migrated(sharing[1], 1)
    assert questions(a, b) == questions(b, a) == []
    send(b, a)
    send(a, b)
    assert names(a) == names(b) == ["Anna", "Boris"] and stored(b).record.game.state.totals == (10, 0)


def test_a_rename_that_the_first_format_left_no_trace_of_is_a_question_and_doubles_nothing(sharing, migrated):
    rename(sharing[0], "Ann", "Anna")
    a, b = migrated(sharing[0], 1), migrated(sharing[1], 1)
    assert (questions(a, b), send(a, b, Answer.THEIRS)) == (["name"], ["added", "already-there"])
    assert names(b) == ["Anna", "Boris"]


def test_a_changed_date_of_the_second_format_is_followed(sharing, migrated):
    a = migrated(sharing[1], 2, "UPDATE games SET date = '2020-01-02T00:00:00+00:00', date_changes = 1")
    b = migrated(sharing[2], 2, "UPDATE games SET date = '2026-01-01T00:00:00+00:00'")
    assert (send(b, a), send(a, b), stored(b).record.date.year) == (["already-there"], ["continued"], 2020)


def test_an_old_backup_restores_a_renamed_players_game_under_the_new_name(sharing):
    b = sharing[1]
    old = "".join(line for line in backup(sharing[0]).splitlines(True) if not line.startswith(("#@past", "#@lines")))
    rename(b, "Ann", "Anna")
    send(old, b)
    assert (names(b), names(b, "alone")) == (["Anna", "Boris"], ["Anna"])


def test_two_people_who_both_typed_one_id_keep_their_own_players(phones):
    a, b, _ = phones
    play(a, "1", "Ann, Boris", TURNS)
    play(b, "1", "Clara, Dara", "Clara: 5 2 hold")
    assert [send(a, b), send(a, b), send(b, a)] == [["kept-beside"], ["already-there"], ["continued", "added"]]
    assert names(a) == names(b) == ["Ann", "Boris", "Clara", "Dara"]
