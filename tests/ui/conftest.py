import shutil

import pytest

from tests.ui.slow import Storage


@pytest.fixture
def storage(tmp_path, empty_database):
    storage = Storage(shutil.copy(empty_database, tmp_path / "browser.db"))
    yield storage
    storage.tables.store.close()
