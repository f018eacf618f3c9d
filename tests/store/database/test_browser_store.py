"""The browser's store, with a dictionary in the place of IndexedDB."""

import asyncio
import random
from contextlib import closing

import pytest

from scorekeeper.core.refusal import Refusal
from scorekeeper.core.versions import digest
from scorekeeper.features.backup.whole_history import backup_text, restore
from scorekeeper.store.database.browser import CHUNK, BrowserStore
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import find_game, load_game
from scorekeeper.store.people.edits import rename_player
from scorekeeper.store.settings import remember, setting
from tests.notation.helpers import PIG
from tests.store.database.files import SAMPLE, run_sql


class Shelf:
    def __init__(self, folder):
        self.folder, self.chunks, self.writes, self.full = folder, {}, [], False
        self.opened = []

    async def keep(self, chunks, count):
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        self.writes.append(len(chunks))
        if not self.full:
            self.chunks = {number: chunk for number, chunk in (self.chunks | dict(chunks)).items() if number < count}
        return not self.full

    @property
    def file(self):
        return b"".join(chunk for _, chunk in sorted(self.chunks.items()))

    def put(self, file):
        self.chunks = {at // CHUNK: file[at : at + CHUNK] for at in range(0, len(file), CHUNK)}

    def open(self):
        path = self.folder / f"{len(self.opened)}.db"
        path.write_bytes(self.file)
        self.opened.append(None)
        self.opened[-1] = BrowserStore(path, self.keep)
        return self.opened[-1]


@pytest.fixture
def shelf(tmp_path):
    shelf = Shelf(tmp_path)
    yield shelf
    for store in filter(None, shelf.opened):
        store.close()


def settings(store):
    return store.rows("SELECT * FROM settings")


async def save(store, name, value):
    remember(store, name, value)
    await store.durable()


async def test_what_is_stored_is_what_was_acknowledged_through_growth_shrinking_and_failures(shelf):
    dice, store, acknowledged = random.Random(1), shelf.open(), []
    for _ in range(120):
        shelf.full = dice.random() < 0.3
        remember(store, f"name {dice.randrange(8)}", "x" * dice.choice([1, 5000, 200_000]))
        if dice.random() < 0.2:
            store.db.execute("VACUUM")
        written = settings(store)
        try:
            await store.durable()
            acknowledged = written
        except Refusal as refusal:
            assert shelf.full and refusal.code == "storage-full-browser"
        assert settings(store) == acknowledged
        assert not acknowledged or shelf.file == store.path.read_bytes()
    reopened = shelf.open()
    reopened.check()
    assert settings(reopened) == acknowledged != []


async def test_a_small_write_stores_little_of_a_large_file_and_no_write_stores_nothing(shelf):
    store = shelf.open()
    await save(store, "large", "x" * 3_000_000)
    await save(store, "small", 1)
    await store.durable()
    assert len(shelf.writes) == 2
    assert shelf.writes[1] <= 2 < 90 < shelf.writes[0]


async def test_a_write_made_during_a_failing_save_is_refused_with_it(shelf):
    store = shelf.open()
    await save(store, "kept", 1)
    shelf.full = True
    first = asyncio.create_task(save(store, "first", 1))
    await asyncio.sleep(0)
    await asyncio.sleep(0)
    outcomes = await asyncio.gather(first, save(store, "second", 1), return_exceptions=True)
    assert [outcome.code for outcome in outcomes] == ["storage-full-browser"] * 2
    assert len(shelf.writes) == 2
    shelf.full = False
    await save(store, "later", 1)
    assert [row["name"] for row in settings(shelf.open())] == ["kept", "later"]


async def test_a_write_made_during_a_save_waits_for_its_own(shelf):
    store = shelf.open()
    first = asyncio.create_task(save(store, "first", 1))
    await asyncio.sleep(0)
    await asyncio.sleep(0)
    await save(store, "second", 2)
    assert first.done()
    assert setting(shelf.open(), "second") == 2


async def test_damage_that_opening_misses_is_found_before_anything_is_stored(shelf):
    await save(shelf.open(), "large", "x" * 200_000)
    shelf.chunks[4] = bytes(CHUNK)
    damaged, store = shelf.file, shelf.open()
    with pytest.raises(Refusal, match="storage-damaged"):
        await save(store, "zebra", 1)
    assert shelf.file == damaged


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("INSERT INTO _sqlite_migrations (migration_set, name, applied_at) VALUES ('scorekeeper', '999', '')", "newer"),
        ("PRAGMA application_id = 7", "foreign"),
    ],
)
def test_a_database_that_is_not_for_this_version_is_refused(shelf, tmp_path, change, code):
    with closing(Store(tmp_path / "other.db")) as other:
        other.db.execute(change)
    shelf.put(other.path.read_bytes())
    with pytest.raises(Refusal, match=f"storage-{code}"):
        shelf.open()


@pytest.mark.parametrize("file", [b"x", b"x" * 4096])
def test_what_is_no_database_is_refused(shelf, file):
    shelf.put(file)
    with pytest.raises(Refusal, match="storage-damaged"):
        shelf.open()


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
    assert digest("Anna") in "".join(backup_text(again))


async def test_a_rename_during_a_backup_is_saved_and_stays_out_of_it(shelf):
    store = shelf.open()
    restore(store, PIG * 3)
    chunks = backup_text(store)
    first = next(chunks)
    rename_player(store, 1, "Vera")
    await store.durable()
    assert "Vera" not in first + "".join(chunks)
    assert "players: Vera" in "".join(backup_text(shelf.open()))
