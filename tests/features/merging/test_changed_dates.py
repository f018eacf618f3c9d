"""A changed date travels in backups, and an older backup never takes it back."""

from datetime import UTC, datetime

import pytest

from scorekeeper.features.backup.whole_history import restore
from scorekeeper.features.merging.games import Fate
from scorekeeper.features.merging.questions import Answer
from scorekeeper.store.games.stored import set_date
from tests.store.phones import GAME, backup, make_it, questions, send, stored

FIRST, SECOND = datetime(2019, 3, 9, tzinfo=UTC), datetime(2020, 1, 2, tzinfo=UTC)


@pytest.fixture
def synced(phones):
    for store in phones[:2]:
        send(GAME + "date: 2026-01-01\nAnna: 5 4 hold", store)
    return phones


@pytest.mark.parametrize("date", [FIRST, None])
def test_it_arrives_once_and_stays(synced, date):
    a, b, new = synced
    old = backup(a)
    set_date(a, 1, date)
    fates = [restore(b, text).games[0].fate for text in (backup(a), backup(a), old)]
    assert fates == [Fate.CONTINUED, Fate.ALREADY_THERE, Fate.ALREADY_THERE]
    restore(new, old + backup(b))
    assert stored(b).record.date == stored(new).record.date == date
    assert (send(old, new), stored(new).record.date) == (["already-there"], date)


def test_a_second_change_on_the_other_phone_comes_back(synced):
    a, b, _ = synced
    set_date(a, 1, FIRST)
    send(a, b)
    set_date(b, 1, SECOND)
    send(a, b)
    send(b, a)
    assert stored(a).record.date == stored(b).record.date == SECOND


def test_a_correction_from_elsewhere_leaves_it_alone(synced):
    a, b, _ = synced
    set_date(b, 1, FIRST)
    make_it(a, "Anna: 6 4 hold")
    send(a, b)
    assert (stored(b).record.date, stored(b).record.game.state.totals[0]) == (FIRST, 10)


@pytest.mark.parametrize(("answer", "date"), [(Answer.MINE, SECOND), (Answer.THEIRS, FIRST)])
def test_two_changes_are_asked_about_once(synced, answer, date):
    a, b, _ = synced
    set_date(a, 1, FIRST)
    set_date(b, 1, SECOND)
    send(a, b)
    assert (stored(b).record.date, questions(a, b), questions(b, a)) == (SECOND, ["date"], ["date"])
    send(a, b, answer)
    assert questions(a, b) == questions(b, a) == []
    send(b, a)
    assert stored(a).record.date == stored(b).record.date == date


def test_of_the_second_formats_dates_the_more_often_changed_wins_unless_this_one_has_changed_since(synced):
    a, b, _ = synced
    counted = '#@earlier {"id": "g", "mark": "", "steps": [], "date_changes": 1}\n'
    old = f"{GAME}date: {FIRST.isoformat()}\nAnna: 5 4 hold\n{counted}"
    set_date(b, 1, SECOND)
    assert (send(old, a), stored(a).record.date, questions(old, b)) == (["continued"], FIRST, ["date"])
