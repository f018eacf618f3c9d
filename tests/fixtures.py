"""Fixtures for tests in any folder."""

import shutil
from contextlib import ExitStack, closing

import pytest

from scorekeeper.features.play.views import coach_strip
from scorekeeper.store.database.connection import Store
from tests.ui.slow import Storage


@pytest.fixture
def storage(tmp_path, empty_database):
    storage = Storage(shutil.copy(empty_database, tmp_path / "browser.db"))
    yield storage
    storage.tables.store.close()


@pytest.fixture
def phones(tmp_path, empty_database):
    with ExitStack() as stack:
        paths = [shutil.copy(empty_database, tmp_path / f"{name}.db") for name in "abc"]
        stores = [stack.enter_context(closing(Store(path))) for path in paths]
        for store in stores:
            store.db.execute("PRAGMA synchronous = OFF")
        yield stores


@pytest.fixture
def prompt_coach(monkeypatch):
    """A coach that speaks without its usual pause."""
    monkeypatch.setattr(coach_strip, "PAUSE_SECONDS", 0)
