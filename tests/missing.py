import os

import pytest


def stop_for_lack(reason):
    """A test that lacks a program is skipped, except in CI, which must install them all."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
