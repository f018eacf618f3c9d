"""Whatever is stored comes back from its own backup."""

import pytest

from scorekeeper.core.entries import Points
from scorekeeper.core.game import Record
from scorekeeper.notation import limits
from scorekeeper.store.games.stored import add_game
from tests.games.playing import entries, play, refused
from tests.store.phones import backup, send, stored


def assert_comes_back(phones, record):
    add_game(phones[0], record)
    assert send(backup(phones[0]), phones[1]) == ["added"]
    assert stored(phones[1], record.id).record == record


@pytest.mark.thorough
def test_a_game_of_more_turns_than_a_typed_one_may_have(phones):
    game = play("points").play(*(Points(turn % 2, 1) for turn in range(10_008)))
    assert_comes_back(phones, Record(game, "long"))


def test_a_longer_turn_and_a_longer_note_than_a_typed_game_may_have(phones, monkeypatch):
    monkeypatch.setattr(limits, "MOST_MOVES", 10)
    monkeypatch.setattr(limits, "MOST_CHARACTERS", 100)
    assert_comes_back(phones, Record(play("pig", "A: " + "2 " * 30), "long", note="a" * 200))


def test_a_backup_has_room_for_the_longest_stored_game():
    assert min(limits.MOST_LINES, limits.MOST_MOVES) * limits.BACKUP_ALLOWANCE > limits.MOST_STORED_ENTRIES


async def test_a_full_game_takes_no_more_but_can_be_undone(tables, monkeypatch):
    monkeypatch.setattr("scorekeeper.store.games.stored.MOST_STORED_ENTRIES", 2)
    table = tables.open(add_game(tables.store, Record(play("points", "A: =1; B: =2"))))
    with refused("game-full"):
        await table.submit(lambda position: position.entering(*entries("A: =3")))
    await table.submit(lambda position: position.undone())
    assert table.position.game.state.totals == (1, 0)
