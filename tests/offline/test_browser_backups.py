"""The browser's store has one connection, and may hold a file of the first format."""

from scorekeeper.features.backup.whole_history import backup_text, restore
from scorekeeper.store.games.stored import find_game, load_game
from scorekeeper.store.people.edits import rename_player
from tests.notation.helpers import PIG
from tests.offline.test_browser_store import shelf
from tests.store.database.files import SAMPLE, run_sql

__all__ = ["shelf"]


async def test_a_file_of_the_first_format_is_migrated_and_stored(shelf, tmp_path):
    run_sql(tmp_path / "old.db", SAMPLE.read_text("utf-8") + "PRAGMA journal_mode = WAL;")
    shelf.put((tmp_path / "old.db").read_bytes())
    store = shelf.open()
    rename_player(store, 1, "Annie")
    await store.durable()
    again = shelf.open()
    again.check()
    state = load_game(again, find_game(again, "pig")).record.game.state
    assert (state.names[0], state.totals) == ("Annie", (20, 9, 0))
    assert '"formerly": ["Anna"]' in "".join(backup_text(again))


async def test_a_rename_during_a_backup_is_saved_and_stays_out_of_it(shelf):
    store = shelf.open()
    restore(store, PIG * 3)
    chunks = backup_text(store)
    first = next(chunks)
    rename_player(store, 1, "Vera")
    await store.durable()
    assert "Vera" not in first + "".join(chunks)
    assert "players: Vera" in "".join(backup_text(shelf.open()))
