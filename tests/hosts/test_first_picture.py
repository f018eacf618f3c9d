"""The picture that the offline app shows while it starts, and the dice that are tapped on it."""

import asyncio
import json
import math
import random
import time

import pytest

from scorekeeper.core.entries import End
from scorekeeper.core.game import Record
from scorekeeper.core.registry import RULESETS
from scorekeeper.games.sheets.screen.row_keys import Listing
from scorekeeper.hosts.offline import first_picture
from scorekeeper.hosts.offline.early_dice import EarlyDice
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.browser import BrowserStore
from scorekeeper.store.people.edits import rename_player
from tests.games.playing import play, random_move, rules
from tests.ui.stand_in import StandIn, settled


class Browser:
    """Stands in for the page and its storage."""

    picture = None
    saves_left = math.inf

    async def keep(self, chunks, count):
        await asyncio.sleep(0)
        if self.saves_left <= 0:
            return "full"
        self.picture, self.saves_left = None, self.saves_left - 1
        return "kept"

    def keep_picture(self, picture):
        self.picture = json.loads(picture)

    async def open(self, route, **device):
        self.phone = await StandIn.open(self.tables, route, on_screen=self.keeper.follow, **device)
        return self.phone

    async def offer(self, name, *taps, every_throw=False):
        """Starts a game, taps in it, and returns what its picture says about dice."""
        self.table = self.tables.open(await self.tables.start(rules(name), ["Anna", "Boris"], every_throw))
        await (await self.open("/")).tap(*taps)
        await settled()
        return self.picture["dice"]

    async def give(self, offer, faces, dice=None):
        """Hands dice over as the page does. Without `dice`, the app has just been started."""
        dice = dice or EarlyDice()
        dice.ui = self.phone.ui
        await dice.take(json.dumps({"id": offer["id"], "position": offer["position"], "faces": faces}))
        return dice

    async def texts(self):
        await settled()
        parts = self.picture["parts"] if self.picture else []
        return [run[0].strip("\u2066\u2067\u2068\u2069") for part in parts for tile in part["tiles"] for run in tile[2]]


@pytest.fixture
def browser(tmp_path, monkeypatch):
    monkeypatch.setattr(first_picture, "PAUSE_SECONDS", 0)
    browser = Browser()
    browser.keeper = first_picture.PictureKeeper(browser)
    browser.tables = Tables(BrowserStore(tmp_path / "games.db", browser.keeper.save))
    yield browser
    browser.tables.store.close()


@pytest.mark.parametrize("name", RULESETS)
async def test_every_game_has_a_picture_with_its_players(browser, name):
    game = play(name)
    game = game.play(random_move(game, game.to_move[0], random.Random(1)))
    await browser.open(f"/game/{await browser.tables.add(Record(game))}", size=(320, 568))
    texts = " ".join(await browser.texts())
    assert all(word in texts for word in ("Anna", "Boris", "Starting…"))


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
    phone.screen.view.dock_state = Listing()
    phone.ui.navigation.redraw()
    await browser.keeper.save([], 0)
    assert await browser.texts() == opened


async def test_a_finished_game_ends_the_resuming_of_an_earlier_one_but_not_of_a_later_one(browser):
    first = await browser.tables.start(rules("pig"), ["Anna", "Boris"])
    second = await browser.tables.start(rules("pig"), ["Clara", "Emil"])
    phone = await browser.open(f"/game/{second}")
    await phone.tap("Face 6", "Hold")
    await browser.tables.open(second).submit(lambda position: position.entering_with_draft(End()))
    assert not await browser.texts()
    await phone.ui.navigation.go(f"/game/{first}")
    assert await browser.texts()
    assert "resumes" not in browser.picture

    third = await browser.tables.start(rules("pig"), ["Clara", "Emil"])
    await phone.ui.navigation.go(f"/game/{second}")
    await settled()
    assert browser.picture["route"] == f"/game/{third}"
    assert browser.picture["resumes"]


ANY = [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("name", "taps", "last_faces"),
    [
        ("poker", [], [[], [], [], [], ANY]),
        ("poker", ["Face 2"] * 3, [[], ANY]),
        ("poker", ["Face 2"] * 5, None),
        ("pig", ["Face 6"], [[1]] * 6),
        ("zonk", [], [[], [], [], [], [], ANY]),
        ("perudo", [], None),
    ],
)
async def test_it_takes_dice_up_to_the_next_thing_that_needs_the_rules(browser, name, taps, last_faces):
    offer = await browser.offer(name, *taps)
    assert (offer and offer["lastFaces"]) == last_faces


@pytest.mark.parametrize("name", RULESETS)
async def test_the_dice_that_it_offers_have_places_and_count_as_taps_would(browser, name):
    if offer := await browser.offer(name):
        faces = [max({*ANY} - {*last}, default=5) for last in offer["lastFaces"]]
        assert len(offer["places"]) >= len(faces)
        assert all(min(rect[2:]) >= 32 for rect, _ in offer["places"])
        await browser.give(offer, faces)
        handed = browser.table.position
        await browser.offer(name, *(f"Face {face}" for face in faces))
        tapped = browser.table.position
        assert (handed.game.entries, handed.draft) == (tapped.game.entries, tapped.draft)
    else:
        assert name == "perudo" or not [label for label, _ in browser.phone.buttons() if label.startswith("Face")]


async def test_dice_go_where_the_app_then_draws_them(browser):
    offer = await browser.offer("poker", "Face 2", "Face 3", "Face 4", "Die 2")
    await browser.give(offer, [6, 5])
    drawn = {tile.spoken: [round(side) for side in tile.rect] for tile in browser.phone.screen.layout.keys.tiles}
    assert [drawn["Die 6"], drawn["Die 5"]] == [rect for rect, _ in offer["places"][:2]]


async def test_each_die_counts_once_however_often_it_is_given(browser):
    offer = await browser.offer("poker")
    dice = await browser.give(offer, [6, 6])
    await browser.give(offer, [6, 6, 2], dice)  # tapped during the hand-over
    await browser.give(offer, [6, 6, 2, 3])  # the app was killed before the last one was in
    assert browser.table.position.draft.faces == (6, 6, 2, 3)
    await browser.phone.tap(*["Undo"] * 4)
    await browser.give(offer, [6, 6, 2, 3])
    assert browser.table.position.draft is None
    assert browser.phone.ui.unsaved is None


async def test_dice_for_a_game_that_has_changed_are_listed_and_not_counted(browser):
    offer = await browser.offer("pig")
    await browser.phone.tap("Face 3")
    await browser.give(offer, [6, 5])
    assert len(browser.table.position.game.entries) == 1
    assert "Not counted: dice 6, 5" in browser.phone.text()


async def test_no_die_follows_one_that_ended_the_turn(browser):
    await browser.give(await browser.offer("pig"), [6, 1, 4])
    assert [entry.dice for entry in browser.table.position.game.entries] == [(6,), (1,)]
    assert "Not counted: dice 4" in browser.phone.text()


async def test_after_a_failed_save_the_rest_are_listed_and_not_counted(browser):
    offer = await browser.offer("poker")
    browser.saves_left = 1
    dice = await browser.give(offer, [6, 5, 4])
    browser.saves_left = math.inf
    await browser.give(offer, [6, 5, 4, 3], dice)
    assert browser.table.position.draft.faces == (6,)
    assert "Not counted: dice 5, 4, 3" in browser.phone.text()


async def test_it_takes_no_dice_while_a_correction_is_open(browser):
    assert await browser.offer("poker", *["Face 2"] * 4, "Face 3", "Sum")
    await browser.phone.tap("Anna, Sum")
    await settled()
    assert browser.picture["dice"] is None
