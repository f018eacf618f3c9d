"""The server as a process, on loopback."""

import sys
import time
from contextlib import closing

import httpx
import pytest
from websockets.sync.client import connect

from scorekeeper.hosts.server.gate import load_secret
from tests.browser.server import Server

BARE_APP = (sys.executable, "-m", "tests.server.bare_app")


@pytest.fixture
def server(tmp_path):
    with closing(Server(tmp_path / "games.db", command=BARE_APP)) as not_started:
        yield not_started


@pytest.fixture
def client():
    with httpx.Client(trust_env=False, follow_redirects=True, timeout=30) as client:
        yield client


def test_the_socket_compresses_across_a_whole_turn(server):
    url = server.start().url
    with connect(f"ws://127.0.0.1:{server.port}/ws", origin=url, proxy=None) as socket:
        assert "server_max_window_bits=14" in socket.response.headers["sec-websocket-extensions"]


def test_a_killed_server_restarts_on_its_port_and_ctrl_c_is_quiet(server, client):
    url = server.start().url
    assert client.get(url).status_code == 200  # This connection stays open, and holds on to the port.
    server.kill()
    assert server.start().url == url

    banner = server.output
    with connect(f"ws://127.0.0.1:{server.port}/ws", origin=url, proxy=None):
        assert server.stop() == 0
    assert server.output == banner
    assert list(server.db.parent.iterdir()) == []


def test_a_phone_stays_in_until_the_secret_is_reset(server, client):
    server.start("--lan")
    banner = server.output
    assert client.get(server.url).status_code == 403
    assert client.get(server.printed_url).status_code == 200
    server.stop()
    assert server.output == banner, "requests, and so secrets, are not logged"

    assert client.get(server.start("--lan").url).status_code == 200
    server.kill()

    assert client.get(server.start("--lan", "--reset-secret").url).status_code == 403
    assert client.get(server.printed_url).status_code == 200


def test_a_refused_start_keeps_the_secret(server):
    server.start("--lan")
    secret = load_secret(server.db.parent)
    second = Server(server.db, port=server.port, command=BARE_APP)
    with closing(second), pytest.raises(RuntimeError, match="port-busy"):
        second.start("--lan", "--reset-secret")
    assert load_secret(server.db.parent) == secret


@pytest.mark.heavy
def test_the_browser_is_sent_to_an_address_that_lets_it_in(tmp_path, client):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.part" && mv "{opened}.part" "{opened}"\n')
    browser.chmod(0o700)
    server = Server(tmp_path / "games.db", command=BARE_APP, env={"BROWSER": str(browser)})
    with closing(server):
        server.start("--lan", "--browser")
        deadline = time.monotonic() + 15
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        assert opened.read_text().strip() == server.printed_url
        assert client.get(server.printed_url).status_code == 200
