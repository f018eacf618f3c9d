"""The offline app asks for a game's coach tables as soon as it has the game."""

from contextlib import closing
from types import SimpleNamespace

import pytest

from scorekeeper.core.game import Game, Record
from scorekeeper.hosts.offline import host
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from scorekeeper.store.games.stored import add_game
from tests.games.playing import rules
from tests.ui.stand_in import StandIn, settled


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.setattr(host, "WAIT_SECONDS", 0)
    with closing(Store(tmp_path / "games.db")) as store:
        add_game(store, Record(Game.start(rules("yatzy"), ["Anna"])))
        tables, wanted = Tables(store), []
        downloads = host.CoachDownloads(SimpleNamespace(tell=lambda _, path: wanted.append(path)), tables)
        yield SimpleNamespace(tables=tables, wanted=wanted, downloads=downloads)


async def test_imported_games_get_theirs_without_being_opened(app):
    for name in ("pig", "poker", "poker", "perudo"):
        add_game(app.tables.store, Record(Game.start(rules(name), ["Anna", "Boris"])))
    app.tables.reload()
    await settled()
    assert sorted(app.wanted) == ["tables/pig-1.bin", "tables/poker.bin"]


async def test_a_game_that_was_already_there_gets_its_own_when_opened(app):
    await StandIn.open(app.tables, "/game/1", on_screen=lambda _, screen: app.downloads.follow(screen))
    await settled()
    assert app.wanted == ["tables/yatzy.bin"]
