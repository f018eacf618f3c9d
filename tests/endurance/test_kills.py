"""SIGKILL at random moments. The offline app's turn is in tests/offline/test_kills.py."""

import shutil
import threading
import time
from contextlib import suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from scorekeeper.core.entries import Hold, Throw
from scorekeeper.features.merging.games import GameMerger
from scorekeeper.store.database.copies import copies_folder
from tests.endurance.client import Client
from tests.endurance.histories import ask, count_games, entries_of, games_text, is_sound, start_game
from tests.endurance.length import times
from tests.endurance.program import Program, be_a_later_version, run, serving
from tests.games.playing import play

pytestmark = pytest.mark.heavy


def play_until_killed(client, chance, killer):
    """The entries that were shown, and the one that was on its way."""
    game = play("pig target=1000")
    with suppress(ConnectionClosed):
        while True:
            seat, turn = game.state.mover, game.state.open
            # Each key changes the turn total, which is how the screen is seen to have answered.
            key = chance.choice([*"23456", *(["1", "Enter"] if turn and turn.stake < 50 else [])])
            after = game.play(Hold(seat) if key == "Enter" else Throw(seat, (int(key),)))
            client.press(key)
            client.sees(f"Turn total {after.state.open.stake if after.state.open else 0}")
            game = after
            if len(game.entries) == 1:
                killer.start()
    return game.entries, after.entries


def test_a_server_killed_in_play_keeps_every_entry_that_it_showed(tmp_path):
    path, chance, kept = tmp_path / "games.db", Random(1), {}
    game_id = start_game(path)
    for _ in range(times(4, 200)):
        with serving(path) as server, Client(server.port, f"/game/{game_id}") as client:
            client.sees("Turn total 0")
            killer = threading.Timer(chance.uniform(0, 0.2), server.process.kill)
            shown, sent = play_until_killed(client, Random(chance.random()), killer)
            assert server.ended()[0] == -9
        # Read from a copy, so that it is the next server that meets what the kill left.
        left = shutil.copytree(tmp_path, tmp_path / "left", ignore=shutil.ignore_patterns("left"))
        kept[game_id] = entries_of(left / path.name, game_id)
        assert kept[game_id] in (shown, sent)
        assert is_sound(left / path.name)
        shutil.rmtree(left)
        game_id = start_game(path)
    assert {game_id: entries_of(path, game_id) for game_id in kept} == kept
    assert all(map(is_sound, copies_folder(path).glob("*.db")))
    print(f"{len(kept)} kills, {sum(map(len, kept.values()))} entries")


def tell_of_writing():
    write = GameMerger.write

    def told(*arguments):
        print("writing")
        return write(*arguments)

    GameMerger.write = told


def test_a_killed_import_adds_all_or_nothing(tmp_path):
    file, chance, found = tmp_path / "games.txt", Random(2), []
    file.write_text(games_text(100), "utf-8")
    for kill in range(times(3, 50)):
        start_game(path := tmp_path / f"{kill}.db")
        with Program("import", file, "--db", path, before=tell_of_writing) as importing:
            if kill % 3:  # most kills are aimed at the one transaction
                importing.said("writing")
            time.sleep(chance.uniform(0, 0.03 if kill % 3 else 0.3))
            importing.kill()
            found.append(count_games(path))
            assert found[-1] in ([101] if "Added" in importing.output else [1, 101])
        assert is_sound(path)
    assert run("import", file, "--db", path)[0] == 0
    assert count_games(path) == 101
    print(f"{found.count(1)} kills left nothing, {found.count(101)} everything")


def test_a_killed_migration_is_whole_or_not_begun_and_has_a_copy_before_it(tmp_path):
    old, chance, migrated = tmp_path / "old.db", Random(3), 0
    (file := tmp_path / "games.txt").write_text(games_text(100), "utf-8")
    assert run("import", file, "--db", old)[0] == 0
    log = "SELECT game_id, revision, entries FROM log"
    for kill in range(times(3, 50)):
        path = shutil.copy(old, tmp_path / f"{kill}.db")
        with serving(path, before=be_a_later_version) as server:
            server.said("migrating" if kill % 2 else "starting")
            time.sleep(chance.uniform(0, 0.03))
        migrated += "passes" in ask(path, "SELECT sql FROM sqlite_master WHERE name = 'log'")[0][0]
        for left in (path, *copies_folder(path).glob("*.db")):
            assert is_sound(left) and ask(left, log) == ask(old, log)
        assert run("history", "--db", path, before=be_a_later_version)[0] == 0
        assert ask(path, "SELECT DISTINCT passes FROM log") == [(100,)]
        (copy,) = copies_folder(path).glob("*-before-later.db")
        assert ask(copy, "SELECT * FROM log") == ask(old, "SELECT * FROM log")
    print(f"{migrated} of {kill + 1} kills came after the commit")
