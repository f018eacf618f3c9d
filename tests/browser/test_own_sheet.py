"""A game that was made and played on one phone comes back on another from a backup."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from scorekeeper import api
from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from tests.browser.phone import Phone
from tests.browser.server import Server
from tests.browser.steps import (
    add_players,
    pick_game,
    sheet_points,
    sheet_turn,
    start,
)
from tests.ui.stand_in import StandIn

# The upper rows make 60, which earns the bonus only on the changed sheet.
YAMS = {
    **{"Ones": 2, "Twos": 4, "Threes": 9, "Fours": 12, "Fives": 15, "Sixes": 18, "Three of a kind": 20},
    **{"Four of a kind": 22, "Small straight": 30, "Large straight": 40, "Yahtzee": 50},
}


def test_a_sheet_made_on_screen_comes_back_whole(phone: Phone, server: Server, tmp_path: Path) -> None:
    pick_game(phone, "yahtzee")
    phone.press("House rules", "Change the sheet", "Full house")
    phone.type("Points", "30")
    assert phone.sees("30 points")
    phone.press("Done", "Chance", "Drop this row", "Add a row", "Low", "Done")
    for option, number in (("Upper bonus", "37"), ("Upper sum for the bonus", "60")):
        phone.press(option)
        phone.type("Or any number", number)
        phone.press("Save")
    phone.page.go_back()
    assert phone.sees("Discard the changes?")
    phone.press("Cancel", "Save as a game")
    phone.type("The game’s name", "Yams")
    phone.press("Save")
    add_players(phone, "Ines")
    start(phone)
    sheet_turn(phone, "22555", "Full house 30")
    sheet_turn(phone, "11123", "Low 20")
    for row, points in YAMS.items():
        sheet_points(phone, row, points)
    assert phone.sees("Play again")

    phone.go("/backup")
    with phone.page.expect_download() as download:
        phone.tap("Back up")
    api.import_games(download.value.path().read_bytes(), db=tmp_path / "new.db")
    (arrived,) = api.history(db=tmp_path / "new.db")
    assert [arrived] == list(api.history(db=server.db))
    assert (arrived.players[0].total, arrived.finished) == (30 + 20 + sum(YAMS.values()) + 37, True)
    with ThreadPoolExecutor(1) as thread:  # Playwright holds this thread's event loop
        sheet, home = thread.submit(asyncio.run, texts_at(tmp_path / "new.db", "/game/1", "/")).result()
    assert str(arrived.players[0].total) in sheet and "Yams" in home


async def texts_at(db: Path, *routes: str) -> list[str]:
    with closing(Store(db)) as store:
        return [(await StandIn.open(Tables(store), route)).text() for route in routes]
