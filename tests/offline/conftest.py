from contextlib import ExitStack

import pytest

from tests.offline.harness import Host, OfflinePhone, build_site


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
