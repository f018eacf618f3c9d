import asyncio
import inspect
import shutil
from collections import Counter
from pathlib import Path

import pytest

from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from tests import length
from tests.fixtures import phones, prompt_coach, storage  # noqa: F401
from tests.missing import stop_for_lack

HEAVY = ("browser", "endurance", "offline", "server", "test_packaging.py")
"""These start a browser or a server, kill a process, or build something."""
COSTLY = ("tests/ui/", "tests/store/exchange/")
"""Each case here opens screens or several databases, so all count as marked `many_cases`."""


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only what needs no browser, kill or build, in fewer rounds")
    parser.addoption("--part", choices=("light", "heavy"), help="only what needs none of those, or only what does")


def pytest_configure(config):
    length.quick = config.getoption("quick")


def pytest_ignore_collect(collection_path, config):
    part = "light" if length.quick else config.getoption("part")
    if (
        part
        and collection_path.parent == Path(__file__).parent
        and (collection_path.name in HEAVY) != (part == "heavy")
    ):
        return True
    return None


def pytest_collection_modifyitems(config, items):
    if not length.quick:
        return
    cases, kept, left_out = Counter(), [], []
    for item in items:
        test = item.nodeid.partition("[")[0]
        is_costly = item.get_closest_marker("many_cases") or item.nodeid.startswith(COSTLY)
        is_skipped = item.get_closest_marker("thorough") or (is_costly and cases[test] % length.SAMPLE)
        (left_out if is_skipped else kept).append(item)
        cases[test] += 1
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs an `async def` test."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(pyfuncitem.obj).parameters}
    asyncio.run(pyfuncitem.obj(**arguments))
    return True


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying it is much quicker than making one."""
    path = tmp_path_factory.mktemp("empty") / "games.db"
    Store(path).close()
    return path


@pytest.fixture
def tables(tmp_path, empty_database):
    store = Store(shutil.copy(empty_database, tmp_path / "games.db"))
    yield Tables(store)
    store.close()


@pytest.fixture(scope="module")
def browser():
    """For one module only: Playwright keeps an event loop running, beside which no other can start."""
    from tests.browser.chromium import chromium, find_chromium  # the quick loop has no Playwright

    if find_chromium() is None:
        stop_for_lack("Browser tests need Chromium on PATH (on Debian: apt-get install chromium)")
    with chromium() as running:
        yield running
