"""Rulesets that exist only while a test runs."""

import sys
from contextlib import contextmanager

from scorekeeper.core.registry import RULESETS

_CACHE_BY_NAME = ("language.searching", "language.vocabulary", "notation", "store", "features", "live", "api", "cli")
"""The modules and packages whose caches may hold what a game's name stood for."""


@contextmanager
def registered(ruleset):
    """Inside the block the app knows this ruleset, even in place of a built-in one. Afterwards no trace is left."""
    replaced = RULESETS.get(ruleset.name)
    RULESETS[ruleset.name] = ruleset
    _clear_caches()
    try:
        yield
    finally:
        if replaced:
            RULESETS[ruleset.name] = replaced
        else:
            del RULESETS[ruleset.name]
        _clear_caches()


def _clear_caches():
    prefixes = tuple(f"scorekeeper.{name}" for name in _CACHE_BY_NAME)
    for name, module in list(sys.modules.items()):
        if name.startswith(prefixes):
            for value in list(vars(module).values()):
                if hasattr(value, "cache_clear") and value.__module__ == name:
                    value.cache_clear()
