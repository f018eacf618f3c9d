"""A real browser that can reach nothing but this computer."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from tests.browser.server import LOOPBACK

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
CHROMIUM_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    # Whatever the page asks for, nothing leaves this computer.
    "--no-proxy-server",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
)
if "PYTEST_VERSION" in os.environ:
    # A test's page is gone before optimised WebAssembly repays its compiling. Benchmarks keep the real settings.
    CHROMIUM_FLAGS += ("--js-flags=--liftoff-only",)


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH, headless."""
    path = find_chromium()
    if path is None:
        raise RuntimeError("Chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)
        try:
            yield browser
        finally:
            browser.close()
