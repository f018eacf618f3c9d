"""Which pad a game takes."""

from typing import Any

from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.zonk.rules import Zonk
from scorekeeper.games.banking.pad import BankingPad
from scorekeeper.taps.pad import Pad
from scorekeeper.taps.position import Position
from scorekeeper.games.sheets.pad import SheetPad
from scorekeeper.games.zonk.pad import ZonkPad


def pad_for(position: Position, pinned: int | None = None) -> Pad[Any]:
    rules = position.game.rules
    return (SheetPad if isinstance(rules, Sheet) else ZonkPad if isinstance(rules, Zonk) else BankingPad)(
        position, pinned
    )
