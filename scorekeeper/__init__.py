"""A scorekeeper for games played with real dice. The names here are the Python API; see docs/reference.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from scorekeeper import games  # noqa: F401 (registers the rulesets, and loads none of them)

__all__ = [
    "Game",
    "Imported",
    "ImportedResults",
    "Player",
    "Ranked",
    "Refused",
    "export",
    "history",
    "import_games",
    "import_results",
    "read",
    "score",
    "standings",
    "write",
]

if TYPE_CHECKING:
    from scorekeeper.api import (
        Game,
        Imported,
        ImportedResults,
        Player,
        Ranked,
        Refused,
        export,
        history,
        import_games,
        import_results,
        read,
        score,
        standings,
        write,
    )
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that importing one layer doesn't import them all.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("scorekeeper.api"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
