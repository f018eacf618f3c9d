from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser

from tests.browser.phone import Phone
from tests.browser.server import Server


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    """The app, running on an empty database."""
    with Server(tmp_path / "games.db") as running:
        yield running
        print(running.output)  # Shown if the test failed.


@pytest.fixture
def open_phone(browser: Browser, server: Server) -> Iterator[Callable[..., Phone]]:
    """`open_phone(route="/", width=320, dark=True)` is one more device, showing that route."""
    with ExitStack() as phones:

        def open_one(route: str = "/", **device: Any) -> Phone:
            phone = phones.enter_context(Phone(browser, server, **device))
            phone.context.set_extra_http_headers({"accept-encoding": "identity"})  # saves the server a second
            return phone.open(route)

        yield open_one


@pytest.fixture
def phone(open_phone: Callable[..., Phone]) -> Phone:
    """A 390×844 touch screen, showing Home."""
    return open_phone()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """The app behind `warm_phone`. It holds other tests' games, so add yours with `add_game`, and start none."""
    with Server(tmp_path_factory.mktemp("shared") / "games.db") as running:
        yield running


@pytest.fixture(scope="session")
def loaded_phone(browser: Browser, shared_server: Server) -> Iterator[Phone]:
    with Phone(browser, shared_server) as phone:
        yield phone.open("/settings")


@pytest.fixture
def warm_phone(loaded_phone: Phone) -> Phone:
    """A page that has loaded already, and shows Settings. For tests that change nothing but their own games."""
    return loaded_phone if loaded_phone.route == "/settings" else loaded_phone.go("/settings")
