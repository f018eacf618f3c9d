"""From a result to the standings, and on to a picture of them."""

from PIL import Image

import scorekeeper
from tests.features.statistics.season import SEASON, result


def test_the_standings_of_a_season(server, open_phone):
    scorekeeper.import_games(SEASON + result("yahtzee", "2026-03-05 21:00", Otto=200, Mia=210), db=server.db)
    phone = open_phone("/game/13", width=320, height=568)
    phone.sees("Wins after 2 games: Mia 2, Otto 0")
    phone.go("/").press("Standings", "All time", "Other dates")
    phone.type("First day", "5.3.2026")
    phone.type("Last day", "5 March 2026")
    phone.press("Show")
    phone.sees("1. Mia · Wins 2 · Games 2 · Average 255.5 · Best 301")
    phone.press("Share")
    with phone.page.expect_download() as download:
        phone.tap("As a picture")
    assert download.value.suggested_filename == "standings.png"
    assert len(Image.open(download.value.path()).getcolors(1 << 24)) > 20
