"""Hundreds of players: no list draws them all, and each of them can be reached."""

import pytest

from scorekeeper.store.people.groups import add_group
from scorekeeper.store.people.players import find_player
from tests.benchmarks.players import SHEET, fill
from tests.ui.shortcuts import picked
from tests.ui.stand_in import StandIn


@pytest.fixture
def crowd(tables):
    fill(tables.store, 120, games=120)
    return tables


@pytest.mark.parametrize(
    ("route", "taps"),
    [
        ("/players", []),
        ("/players/1", ["Merge"]),
        ("/players/1/pig", []),
        ("/new/pig", ["Others"]),
        ("/history", ["Search", "Everyone"]),
        ("/dice", ["Everyone"]),
        ("/standings", []),
    ],
)
async def test_a_list_starts_short_and_a_search_finds_anyone(crowd, route, taps):
    phone = await StandIn.open(crowd, route)
    await phone.tap(*taps)
    at_first = phone.text()
    assert at_first.count("Player ") < 80 and "Player 77" not in at_first
    await phone.type("۷۷ pLAY", "change")
    assert "Player 77" in phone.text()
    await phone.type("nobody", "change")
    assert "No name matches" in phone.text()
    await phone.type(" ", "change")
    assert phone.text() == at_first


async def test_showing_more_reaches_everyone_once(crowd):
    phone = await StandIn.open(crowd, "/history")
    await phone.tap("Search", "Everyone", "Show more (90)", "Show more (60)", "Show everyone")
    listed = [name for name, _ in phone.buttons() if name.startswith("Player ")]
    assert sorted(listed) == sorted(f"Player {number}" for number in range(120))
    await phone.tap("Player 98")
    assert phone.screen.wanted.player == "Player 98"


async def test_a_group_opens_its_members(crowd):
    phone = await StandIn.open(crowd, "/players")
    await phone.tap("Class 85", "Player 98")
    assert phone.ui.navigation.route == f"/players/{find_player(crowd.store, 'Player 98').id}"


async def test_set_up_reaches_a_group_that_has_no_chip(tables):
    for number in range(7):
        add_group(tables.store, f"Class {number}", [f"Pupil {number}", "Teacher"])
    phone = await StandIn.open(tables, "/new/pig")
    assert "Class 6" not in phone.text()
    await phone.tap("Groups", "Class 6")
    assert "Pupil 6" in phone.text()


async def test_an_import_offers_the_likely_player_and_finds_any_other(crowd):
    phone = await picked(crowd, SHEET.replace(b"Playr 7", b"Player 98x"))
    await phone.tap("Player 98x")
    assert phone.text().replace("Player 98x", "").count("Player 98") == 1
    await phone.type("77", "change")
    assert "Player 77" in phone.text()
