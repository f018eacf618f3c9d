"""Which pad a game takes."""

from typing import Any

from scorekeeper.rules.sheet import Sheet
from scorekeeper.rules.zonk import Zonk
from scorekeeper.table.banking_pad import BankingPad
from scorekeeper.table.pad import Pad
from scorekeeper.table.position import Position
from scorekeeper.table.sheet_pad import SheetPad
from scorekeeper.table.zonk_pad import ZonkPad


def pad_for(position: Position, pinned: int | None = None) -> Pad[Any]:
    rules = position.game.rules
    return (SheetPad if isinstance(rules, Sheet) else ZonkPad if isinstance(rules, Zonk) else BankingPad)(
        position, pinned
    )
