import asyncio
import gc
import inspect
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from scorekeeper.live.tables import Tables
from scorekeeper.store.database.connection import Store
from tests import length
from tests.fixtures import phones, prompt_coach, storage  # noqa: F401
from tests.missing import stop_for_lack

HEAVY_FIXTURES = {"chromium_path", "server", "site"}
"""A test that uses one of these, even through another fixture, is marked `heavy`."""
NEED_PLAYWRIGHT = ("browser", "offline")
"""Folders that the quick loop can't import, since it installs no Playwright."""
COSTLY = re.compile(
    r"^tests/(ui|app|hosts|cli|features/(backup|importing))/|/views/|/test_(storing|board|dock|\w+_on_screen)"
)
"""Each case in these files opens screens or databases, so all count as marked `many_cases`."""


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only the light tests, in fewer rounds")
    parser.addoption("--part", choices=("light", "heavy", "alone"), help="only the tests of that part")


def pytest_configure(config):
    length.quick = config.getoption("quick")
    config.addinivalue_line("markers", "heavy: starts a browser or a server, kills a process, or builds something")
    config.addinivalue_line("markers", "alone: heavy, and must tap so quickly that no other test may run beside it")


def pytest_ignore_collect(collection_path):
    if length.quick and collection_path.parent == Path(__file__).parent and collection_path.name in NEED_PLAYWRIGHT:
        return True
    return None


def part_of(item):
    return next((part for part in ("alone", "heavy") if item.get_closest_marker(part)), "light")


def running_order(item):
    """A sort key that keeps both workers busy: one builds the site at once, and short browser tests come last."""
    uses = set(item.fixturenames)
    # Once Playwright has started, it keeps an event loop running, beside which no `async def` test can start.
    if "chromium_path" in uses:
        return 2 if "site" in uses else 4 if "shared_server" in uses else 3
    return 0 if "site" in uses and "host" not in uses else 1


@pytest.hookimpl(tryfirst=True)  # so that `-m heavy` sees the marks
def pytest_collection_modifyitems(config, items):
    for item in items:
        if HEAVY_FIXTURES.intersection(item.fixturenames):
            item.add_marker("heavy")
    items.sort(key=running_order)

    part = "light" if length.quick else config.getoption("part")
    cases, kept, left_out = Counter(), [], []
    for item in items:
        test = item.nodeid.partition("[")[0]
        is_costly = item.get_closest_marker("many_cases") or "phones" in item.fixturenames or COSTLY.search(test)
        is_slow = item.get_closest_marker("thorough") or (is_costly and cases[test] % length.SAMPLE)
        is_skipped = (part and part_of(item) != part) or (length.quick and is_slow)
        (left_out if is_skipped else kept).append(item)
        cases[test] += 1
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept


def pytest_collection_finish():
    # Otherwise the garbage collector walks every module and test again and again.
    gc.freeze()
    gc.set_threshold(20_000)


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
    store.db.execute("PRAGMA synchronous = OFF")  # waiting for the disk matters only in a power cut
    yield Tables(store)
    store.close()


@pytest.fixture(scope="session")
def chromium_path():
    from tests.browser.chromium import find_chromium  # the quick loop has no Playwright

    return find_chromium() or stop_for_lack("Browser tests need Chromium on PATH (on Debian: apt-get install chromium)")


@pytest.fixture(scope="session")
def browser(chromium_path):
    from tests.browser.chromium import chromium

    with chromium() as running:
        yield running
