import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.browser.harness import chromium, find_chromium
from tests.offline.harness import Host, OfflinePhone, build_site


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Playwright runs once at a time, and tests/browser keeps it until the end, so these go before."""
    items.sort(key=lambda item: item.path.parent != Path(__file__).parent)


@pytest.fixture(scope="module")
def browser():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Browser tests need Chromium on PATH")
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("site") / "web")


@pytest.fixture
def host(site):
    with Host(site, "/dice/") as running:
        yield running


@pytest.fixture
def start_browser(browser, host, tmp_path):
    """Each call starts the browser of the same phone, with what it stored before."""
    with ExitStack() as phones:
        yield lambda: phones.enter_context(OfflinePhone(browser, host, tmp_path / "profile"))
