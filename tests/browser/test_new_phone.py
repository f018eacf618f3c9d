"""Whole games, tapped on one phone, come back on another from a backup."""

from pathlib import Path

from playwright.sync_api import Browser

from scorekeeper import api
from tests.browser.phone import Phone
from tests.browser.server import Server

SCHOOL = ["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"]
MAIN = {
    **{"Pair": 12, "Two pairs": 22, "Three of a kind": 18, "Small straight": 15, "Large straight": 20, "Even": 30},
    **{"Odd": 25, "Full house": 28, "Four of a kind": 24, "Poker": 60},
}


def test_pig_and_poker_come_back_whole(phone: Phone, server: Server, browser: Browser, tmp_path: Path) -> None:
    phone.press("Pig")
    phone.type("New player’s name", "Anna, Boris")
    phone.press("Add this player", "Start")
    phone.throw("66666666")
    phone.press("Hold 48")
    phone.throw("53")
    phone.press("Undo", "Redo", "Face 1")
    phone.throw("666666666")
    phone.press("Hold and win", "Back", "Dice poker", "Remove Boris", "Start")
    for face, row in enumerate(SCHOOL, 1):
        phone.press(f"Row {row}", f"{row} +{face}")
    for row, points in MAIN.items():
        phone.press(f"Row {row}", f"{row} {points}")
    for _ in range(2):
        phone.throw("66543")
        phone.press("Sum 24")
    assert phone.sees("Rematch")

    phone.go("/backup")
    with phone.page.expect_download() as download:
        phone.tap("Back up")
    with Server(tmp_path / "new" / "games.db") as new_server, Phone(browser, new_server) as new_phone:
        new_phone.open("/backup")
        with new_phone.page.expect_file_chooser() as chooser:
            new_phone.tap("Restore from a file")
        chooser.value.set_files(download.value.path())
        assert new_phone.sees("2 games will be added")
        new_phone.tap("Add to the history")
        assert new_phone.sees("2 games were added")
    poker, pig = arrived = list(api.history(db=new_server.db))
    assert arrived == list(api.history(db=server.db))
    assert ([one.total for one in pig.players], poker.players[0].total) == ([102, 0], 21 + 40 + 254 + 48)
    assert pig.finished and poker.finished
