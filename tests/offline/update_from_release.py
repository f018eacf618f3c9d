"""The released site, with games in it, updates to today's. Name this file to run it: it needs the git history."""

import io
import shutil
import subprocess
import sys
import tarfile

from scorekeeper import api
from tests.offline.harness import ROOT, start_pig
from tests.offline.test_web_app import LOOK_FOR_UPDATE

RELEASED = "6fca183"
POKER = "game: poker\nplayers: Dara\nDara: 66134 pair\n"


def in_release(source, *arguments, **options):
    subprocess.run([sys.executable, *arguments], cwd=source, check=True, **options)


def test_the_games_outlast_the_update(start_browser, host, tmp_path):
    source, database, today = tmp_path / "released", tmp_path / "games.db", host.site
    archive = subprocess.run(["git", "archive", RELEASED], cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(source, filter="data")
    in_release(source, "build/web.py", "--out", tmp_path / "site")
    in_release(source, "-m", "scorekeeper", "import", "-", "--db", database, input=POKER.encode())
    host.site = tmp_path / "site"

    phone = start_browser()
    phone.plant(database)
    start_pig(phone.launch())
    phone.throw("65")
    # With new dates on the files, or the host would answer that nothing has changed.
    host.site = shutil.copytree(today, tmp_path / "today", copy_function=shutil.copy)
    assert phone.page.evaluate(LOOK_FOR_UPDATE) == "installed"
    phone.press("Back")
    with phone.page.expect_navigation(url=lambda _: True, wait_until="load"):
        phone.tap("Update now")
    assert phone.sees("Turn total 11", seconds=60) and phone.sees("Hold 11")
    phone.throw("4")
    phone.press("Hold 15")

    host.stop()
    assert phone.reload().sees("Boris’s turn")
    phone.go("/standings")
    (tmp_path / "after.db").write_bytes(phone.stored())
    totals = {game.ruleset: [one.total for one in game.players] for game in api.history(db=tmp_path / "after.db")}
    assert totals == {"pig": [15, 0], "poker": [24]} and phone.sees("Standings")
