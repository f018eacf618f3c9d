"""Which pad a game takes."""

from typing import Any

from scorekeeper.rules.sheet import Sheet
from scorekeeper.table.banking_pad import BankingPad
from scorekeeper.table.pad import Pad
from scorekeeper.table.position import Position
from scorekeeper.table.sheet_pad import SheetPad


def pad_for(position: Position, pinned: int | None = None) -> Pad[Any]:
    return SheetPad(position, pinned) if isinstance(position.game.rules, Sheet) else BankingPad(position, pinned)
