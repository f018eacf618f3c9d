import asyncio
import inspect
import os

import pytest

from scorekeeper.store.database.connection import Store
from scorekeeper.table.tables import Tables
from tests.browser.chromium import chromium, find_chromium


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs an `async def` test."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(pyfuncitem.obj).parameters}
    asyncio.run(pyfuncitem.obj(**arguments))
    return True


@pytest.fixture
def tables(tmp_path):
    store = Store(tmp_path / "games.db")
    yield Tables(store)
    store.close()


@pytest.fixture(scope="module")
def browser():
    """For one module only: Playwright keeps an event loop running, beside which no other can start."""
    if find_chromium() is None:
        reason = "Browser tests need Chromium on PATH (on Debian: apt-get install chromium)"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with chromium() as running:
        yield running
