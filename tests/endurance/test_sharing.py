"""The command line beside a running app, and an import beside a game."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from scorekeeper.core.entries import Throw
from scorekeeper.features.backup.comment_lines import opening
from scorekeeper.features.backup.whole_history import restoring
from scorekeeper.features.merging.games import Fate
from scorekeeper.notation.steps import finish
from scorekeeper.store.games.stored import game_count, load_game
from scorekeeper.ui.widgets import progress
from tests.endurance.client import Client
from tests.endurance.histories import count_games, entries_of, games_text, is_sound, start_game
from tests.endurance.length import times
from tests.endurance.program import Program, run, serving
from tests.ui.stand_in import StandIn

LIVE = "game: pig\nplayers: Anna, Boris\noption: target = 1000\nid: live-0\n"


@pytest.mark.heavy
def test_no_tap_is_refused_while_a_file_is_imported(tmp_path):
    path, file, games = tmp_path / "games.db", tmp_path / "games.txt", times(200, 5000)
    file.write_text(games_text(games), "utf-8")
    start_game(path)
    with serving(path) as server, Client(server.port, "/game/1") as client:
        client.sees("Turn total 0")
        with Program("import", file, "--db", path) as importing:
            taps = 0
            while importing.process.is_alive():
                client.press("2")
                taps += 1
                client.sees(f"Turn total {2 * taps}")
                importing.process.join(0.2)
            assert importing.ended()[0] == 0
        status, exported = run("export", "--db", path)
    assert status == 0 and exported.count("\ngame: ") == count_games(path) == games + 1
    assert len(entries_of(path, 1)) == taps and is_sound(path)


@pytest.mark.heavy
def test_an_import_that_carries_on_an_open_game_is_shown_and_not_overwritten(tmp_path):
    path, file = tmp_path / "games.db", tmp_path / "games.txt"
    file.write_text(LIVE + "Anna: 6 6")
    start_game(path)
    with serving(path) as server, Client(server.port, "/game/1") as client:
        client.sees("Turn total 0")
        assert run("import", file, "--db", path)[0] == 0
        client.press("2")
        client.sees("Turn total 12")
        client.press("3")
        client.sees("Turn total 15")
    assert [entry.dice for entry in entries_of(path, 1)] == [(6,), (6,), (3,)]


async def test_a_game_that_moves_on_during_an_import_is_compared_as_it_is_by_then(tables):
    store = tables.store
    table = tables.open(start_game(store.path))
    steps = restoring(store, finish(opening(LIVE + "Anna: 6 6\n" + games_text(2))))
    next(steps)
    await table.submit(lambda position: position.entering(Throw(0, (3,))))
    assert [game.fate for game in finish(steps).games] == [Fate.KEPT_BESIDE, Fate.ADDED, Fate.ADDED]
    assert load_game(store, table.id).record.game.entries == (Throw(0, (3,)),)


@pytest.mark.parametrize(
    ("key", "words"), [("Check the text", "Reading the games… 50%"), ("Back up everything", "Writing the games… ")]
)
async def test_the_backup_screen_shows_progress_and_holds_no_lock_while_others_run(tables, monkeypatch, key, words):
    monkeypatch.setattr(progress, "WORK_SECONDS", 0)
    monkeypatch.setattr(progress, "REDRAW_SECONDS", 0)
    start_game(tables.store.path)
    phone, seen = await StandIn.open(tables, "/backup"), []
    await phone.type(games_text(10), "change")
    work = asyncio.create_task(phone.tap(key))
    with closing(sqlite3.connect(tables.store.path, timeout=0)) as other:
        while not work.done():
            assert not tables.store.db.conn.in_transaction
            other.execute("BEGIN IMMEDIATE")
            other.rollback()
            seen.append(phone.text())
            await asyncio.sleep(0)
    await work
    assert any(words in text for text in seen) and words not in phone.text()
    assert game_count(tables.store) == 1
    if key == "Check the text":
        await phone.tap("Add")
        assert game_count(tables.store) == 11
