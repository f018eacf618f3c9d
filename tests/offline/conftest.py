import fcntl
import os
from contextlib import ExitStack

import pytest

from tests.offline.harness import Host, OfflinePhone, build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built offline app. Workers of one run share it, and the first to ask builds it."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return shared / "site" if (shared / "site").exists() else build_site(shared / "site")


@pytest.fixture
def host(site):
    with Host(site, "/dice/") as running:
        yield running


@pytest.fixture
def start_browser(browser, host, tmp_path):
    """Each call starts the browser of the same phone, with what it stored before."""
    with ExitStack() as phones:
        yield lambda: phones.enter_context(OfflinePhone(browser, host, tmp_path / "profile"))
