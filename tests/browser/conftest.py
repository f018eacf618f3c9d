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
            return phones.enter_context(Phone(browser, server, **device)).open(route)

        yield open_one


@pytest.fixture
def phone(open_phone: Callable[..., Phone]) -> Phone:
    """A 390×844 touch screen, showing Home."""
    return open_phone()
