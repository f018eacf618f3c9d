"""The staged folder, run as Flet runs it on a phone, but with a browser for its screen."""

import os
import socket
import subprocess
import sys
import time
import tomllib
from types import SimpleNamespace

import pytest

from scorekeeper import api
from tests.browser.phone import Phone
from tests.browser.server import LOOPBACK, START_SECONDS
from tests.browser.steps import (
    pig_turn,
    start_pig,
)
from tests.offline.harness import build

pytestmark = pytest.mark.heavy


def test_the_staged_folder_plays_and_keeps_its_games_in_the_apps_storage(browser, tmp_path):
    done = build("android.py", tmp_path / "staged")
    assert done.returncode == 0, done.stderr
    assert "debug key" in done.stderr
    project = tomllib.loads((tmp_path / "staged/pyproject.toml").read_text())
    app = tmp_path / "staged" / project["tool"]["flet"]["app"]["path"]
    assert "flet==1.0.5" in project["project"]["dependencies"]

    with socket.create_server((LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]
    env = {
        "FLET_APP_STORAGE_DATA": str(tmp_path / "data"),
        "FLET_FORCE_WEB_SERVER": "true",
        "FLET_WEB_NO_CDN": "true",
        "FLET_SERVER_IP": LOOPBACK,
        "FLET_SERVER_PORT": str(port),
        "TMPDIR": str(tmp_path),
    }
    with subprocess.Popen([sys.executable, "main.py"], cwd=app, env=os.environ | env) as running:
        try:
            wait_for(port, running)
            phone = Phone(browser, SimpleNamespace(url=f"http://{LOOPBACK}:{port}"))
            # Flet's stock page would ask a CDN for Rive, and knows nothing of the page's own commands.
            phone.context.route(lambda url: LOOPBACK not in url, lambda route: route.abort())
            phone.context.add_init_script("window.open = () => window")
            fonts = []
            phone.page.on("response", lambda response: response.url.endswith("Dice.ttf") and fonts.append(response.ok))
            start_pig(phone.open())
            pig_turn(phone, "65")
        finally:
            running.kill()
    assert fonts == [True]
    (game,) = api.history(db=tmp_path / "data/games.db")
    assert [player.total for player in game.players] == [11, 0]


def test_the_staged_project_names_the_key_that_signs_it(tmp_path):
    key = tmp_path / "ключ.jks"
    assert "does not exist" in build("android.py", tmp_path / "staged", "--key-store", key).stderr
    key.touch()
    done = build("android.py", tmp_path / "staged", "--key-store", key)
    assert done.returncode == 0 and "debug key" not in done.stderr
    project = tomllib.loads((tmp_path / "staged/pyproject.toml").read_text(encoding="utf-8"))
    assert project["tool"]["flet"]["android"]["signing"] == {"key_store": str(key), "key_alias": "scorekeeper"}


def wait_for(port, running):
    deadline = time.monotonic() + START_SECONDS
    while running.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex((LOOPBACK, port)) == 0:
                return
        time.sleep(0.05)
    raise AssertionError("The staged app did not start")
