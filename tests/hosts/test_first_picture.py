"""The still that the offline app shows while it starts, with a stand-in for the browser's storage."""

import asyncio
import json
import random
import time

import pytest

from scorekeeper.core.entries import End
from scorekeeper.core.game import Record
from scorekeeper.core.registry import RULESETS
from scorekeeper.games.sheets.screen.row_keys import Striking
from scorekeeper.hosts.offline import first_picture as waking
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.browser import BrowserStore
from scorekeeper.store.people.edits import rename_player
from tests.games.playing import play, random_move, rules
from tests.ui.stand_in import StandIn, settled


class Browser:
    picture = None

    async def keep(self, chunks, count):
        self.picture = None
        await asyncio.sleep(0)
        return "kept"

    def keep_picture(self, picture):
        self.picture = json.loads(picture)

    async def open(self, route, **device):
        self.phone = await StandIn.open(self.tables, route, on_screen=self.keeper.follow, **device)
        return self.phone

    async def texts(self):
        await settled()
        parts = self.picture["parts"] if self.picture else []
        return [run[0].strip("\u2066\u2067\u2068\u2069") for part in parts for tile in part["tiles"] for run in tile[2]]


@pytest.fixture
def browser(tmp_path, monkeypatch):
    monkeypatch.setattr(waking, "PAUSE_SECONDS", 0)
    browser = Browser()
    browser.keeper = waking.PictureKeeper(browser)
    browser.tables = Tables(BrowserStore(tmp_path / "games.db", browser.keeper.save))
    yield browser
    browser.tables.store.close()


@pytest.mark.parametrize("name", RULESETS)
async def test_every_game_has_a_picture_with_its_players(browser, name):
    game = play(name)
    game = game.play(random_move(game, game.to_move[0], random.Random(1)))
    await browser.open(f"/game/{await browser.tables.add(Record(game))}", size=(320, 568))
    texts = " ".join(await browser.texts())
    assert all(word in texts for word in ("Anna", "Boris", "Waking…"))


async def test_it_follows_taps_renames_and_the_language(browser):
    game_id = await browser.tables.start(rules("pig"), ["Anna", "Boris"])
    phone = await browser.open("/")
    await phone.tap("Face 6", "Face 5", "Hold")
    assert "11" in await browser.texts()
    assert browser.picture["route"] == f"/game/{game_id}"
    assert browser.picture["resumes"][0] < time.time() < browser.picture["resumes"][1]

    await phone.ui.navigation.go("/players")
    rename_player(browser.tables.store, browser.tables.open(game_id).player_ids[0], "Annika")
    await browser.tables.store.durable()
    assert "Annika" in " ".join(await browser.texts())

    phone.ui.preferences.language = "fa"
    phone.ui.navigation.redraw()
    assert "۱۱" in await browser.texts()
    assert browser.picture["rtl"]


@pytest.mark.parametrize("fate", ["finished", "deleted"])
async def test_a_game_that_is_over_has_none(browser, fate):
    game_id = await browser.tables.start(rules("pig"), ["Anna", "Boris"])
    phone = await browser.open("/")
    await phone.tap("Face 6", "Hold")
    assert await browser.texts()
    if fate == "deleted":
        await browser.tables.delete(game_id)
    else:
        await browser.tables.open(game_id).submit(lambda position: position.entering_with_draft(End()))
    assert not await browser.texts()


async def test_a_game_that_is_only_looked_at_is_not_the_one_to_resume(browser):
    older = await browser.tables.start(rules("pig"), ["Anna", "Boris"])
    await browser.tables.start(rules("pig"), ["Clara", "Emil"])
    await browser.open(f"/game/{older}")
    assert "Anna" in " ".join(await browser.texts())
    assert "resumes" not in browser.picture


async def test_it_shows_the_game_as_it_opens_and_nothing_unsaved(browser):
    await browser.tables.start(rules("poker"), ["Anna", "Boris"])
    phone = await browser.open("/")
    await phone.tap(*["Face 6"] * 5)
    opened = await browser.texts()
    assert "24" in " ".join(opened)  # what a pair would score, so the fifth die is there
    phone.screen.view.dock_state = Striking()
    phone.ui.navigation.redraw()
    await browser.keeper.save([], 0)
    assert await browser.texts() == opened
