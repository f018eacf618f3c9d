"""Each released site, with games in it, updates to today's. Name this file to run it: it needs the git history."""

import io
import shutil
import subprocess
import sys
import tarfile

import pytest

from scorekeeper import api
from tests.browser.steps import hold
from tests.offline.harness import ROOT

RELEASES = ("6fca183", "3993788")
GAMES = """game: pig
players: Anna, Boris

game: poker
players: Dara
Dara: 66134 pair

game: hog
players: Ines, Otto
option: target = 10
Ines: 6 6
"""


def in_release(source, *arguments, **options):
    subprocess.run([sys.executable, *arguments], cwd=source, check=True, **options)


@pytest.mark.parametrize("release", RELEASES)
def test_games_and_half_entered_turns_outlast_the_update(release, start_browser, host, tmp_path):
    source, database, today = tmp_path / "released", tmp_path / "games.db", host.site
    archive = subprocess.run(["git", "archive", release], cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(source, filter="data")
    in_release(source, "build/web.py", "--out", tmp_path / "site")
    in_release(source, "-m", "scorekeeper", "import", "-", "--db", database, input=GAMES.encode())
    host.site = tmp_path / "site"

    phone = start_browser()
    phone.plant(database, script="shelf.js")
    # These taps are on the release's screens, so they don't go through steps.py.
    phone.open("/game/2").throw("335")
    assert phone.sees("Die 5")
    phone.go("/game/1")
    phone.throw("65")
    # With new dates on the files, or the host would answer that nothing has changed.
    host.site = shutil.copytree(today, tmp_path / "today", copy_function=shutil.copy)
    assert phone.look_for_update() == "installed"
    phone.go("/")
    with phone.page.expect_navigation(url=lambda _: True, wait_until="load"):
        phone.tap("Update now")
    assert phone.sees("Turn total 11", seconds=60) and phone.sees("Hold 11")
    phone.throw("4")
    hold(phone, 15)
    assert phone.go("/game/2").sees("Die 5")
    phone.throw("51")
    phone.press("First throw", "Two pairs 32")

    host.stop()
    assert phone.go("/game/1").reload().sees("Boris’s turn")
    phone.go("/standings")
    (tmp_path / "after.db").write_bytes(phone.stored())
    totals = {game.ruleset: [one.total for one in game.players] for game in api.history(db=tmp_path / "after.db")}
    assert totals == {"pig": [15, 0], "poker": [56], "hog": [12, 0]} and phone.sees("Standings")
