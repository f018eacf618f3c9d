import asyncio
import inspect

import pytest

from scorekeeper.store.database import Store
from scorekeeper.table.tables import Tables


def pytest_collection_modifyitems(items):
    """Browser tests go last: Playwright keeps an event loop running, beside which no other can start."""
    items.sort(key=lambda item: "browser" in item.fixturenames)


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
