"""Which boards and which dock each family of games has. A ruleset of a known family needs nothing here."""

from collections.abc import Callable
from typing import Any, NamedTuple

from scorekeeper.core.ruleset import Ruleset
from scorekeeper.games.banking.race import Race
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.skunk.rules import Skunk
from scorekeeper.games.zonk.rules import Zonk
from scorekeeper.games.banking.dock import race_dock, skunk_dock
from scorekeeper.games.banking.board import race_board
from scorekeeper.tiles.scene import Board, Dock, Scene
from scorekeeper.games.sheets.board import sheet_board
from scorekeeper.games.sheets.dock import sheet_dock
from scorekeeper.games.skunk.board import skunk_board, skunk_sheet
from scorekeeper.tiles.turn_list import turns_board
from scorekeeper.games.zonk.dock import zonk_dock

DrawBoard = Callable[[Scene[Any]], Board]


class Family(NamedTuple):
    dock: Callable[[Scene[Any]], Dock]
    playing: DrawBoard
    finished: DrawBoard
    others: dict[str, DrawBoard]
    """Boards one tap away, by the last word of their route."""


_FAMILIES: dict[type, Family] = {
    Sheet: Family(sheet_dock, sheet_board, sheet_board, {"turns": turns_board}),
    Zonk: Family(zonk_dock, race_board, turns_board, {"turns": turns_board}),
    Race: Family(race_dock, race_board, turns_board, {"turns": turns_board}),
    Skunk: Family(skunk_dock, skunk_board, skunk_sheet, {"sheet": skunk_sheet, "turns": turns_board}),
}


def family_of(rules: Ruleset[Any]) -> Family:
    return next(family for base, family in _FAMILIES.items() if isinstance(rules, base))
