from contextlib import closing
from datetime import date
from pathlib import Path, PureWindowsPath
from unittest import mock

import pytest

from scorekeeper.core.game import Game, Record
from scorekeeper.games.sheets.poker import Poker
from scorekeeper.store.database.connection import Store
from scorekeeper.store.database.copies import address, copies_folder, copy_for_the_day
from scorekeeper.store.games.stored import add_game


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"\\nas\our games\a#1.db", "file:////nas/our%20games/a%231.db"), (r"C:\games.db", "file:///C:/games.db")],
)
def test_the_address_of_a_windows_path(path, uri):
    assert address(mock.Mock(resolve=lambda: PureWindowsPath(path)), "ro") == f"{uri}?mode=ro"


def test_a_database_on_a_network_path_opens_and_is_copied(tmp_path, monkeypatch):
    # The path's first folder plays the host.
    as_posix = Path.as_posix
    monkeypatch.setattr(Path, "as_posix", lambda path: f"/{as_posix(path)}")
    path = tmp_path / "games.db"
    Store(path).close()
    with closing(Store(path)) as store:
        add_game(store, Record(Game.start(Poker(), ["Anna"])))
        copy_for_the_day(path, date(2026, 1, 2))
    assert (copies_folder(path) / "2026-01-02.db").exists()


def test_macos_is_asked_to_empty_the_drives_cache(tmp_path):
    with closing(Store(tmp_path / "games.db")) as store:
        assert store.rows("PRAGMA fullfsync") == [{"fullfsync": 1}]
