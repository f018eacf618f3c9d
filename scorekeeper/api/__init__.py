"""The Python API: what the commands do, as functions. Only the names in `__all__` are stable."""

from scorekeeper.api.games import Game, Player, read, score, write
from scorekeeper.api.importing import Imported, ImportedResults, import_games, import_results
from scorekeeper.api.refusals import Refused
from scorekeeper.api.stored import export, history, standings
from scorekeeper.features.statistics.standings import Ranked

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
