"""A game that was made and played on one phone comes back on another from a backup."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser

from scorekeeper import api
from tests.browser.phone import Phone
from tests.browser.server import Server
from tests.browser.steps import (
    add_players,
    pick_game,
    sheet_points,
    sheet_turn,
    start,
)

# The upper rows make 60, which earns the bonus only on the changed sheet.
YAMS = {
    **{"Ones": 2, "Twos": 4, "Threes": 9, "Fours": 12, "Fives": 15, "Sixes": 18, "Three of a kind": 20},
    **{"Four of a kind": 22, "Small straight": 30, "Large straight": 40, "Yahtzee": 50},
}


def test_a_sheet_made_on_screen_comes_back_whole(
    phone: Phone, server: Server, browser: Browser, tmp_path: Path
) -> None:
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

    total = 30 + 20 + sum(YAMS.values()) + 37
    with restored_on_a_new_phone(phone, browser, tmp_path, "1 game") as (new_phone, new_server):
        new_phone.go("/game/1")
        assert new_phone.sees(str(total))
        new_phone.go("/")
        assert new_phone.sees("Yams")
        (arrived,) = api.history(db=new_server.db)
    assert [arrived] == list(api.history(db=server.db))
    assert (arrived.players[0].total, arrived.finished) == (total, True)


@contextmanager
def restored_on_a_new_phone(
    phone: Phone, browser: Browser, tmp_path: Path, games: str
) -> Iterator[tuple[Phone, Server]]:
    phone.go("/backup")
    with phone.page.expect_download() as download:
        phone.tap("Back up")
    with Server(tmp_path / "new" / "games.db") as new_server, Phone(browser, new_server) as new_phone:
        new_phone.open("/backup")
        with new_phone.page.expect_file_chooser() as chooser:
            new_phone.tap("Restore from a file")
        chooser.value.set_files(download.value.path())
        assert new_phone.sees(f"{games} will be added")
        new_phone.tap("Add to the history")
        assert new_phone.no_longer_sees("will be added") and new_phone.sees(" added")
        yield new_phone, new_server
