"""A turn on a sheet, in words."""

from typing import cast

from scorekeeper.core.game import AnyGame
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.state import SheetTurn
from scorekeeper.text.narration import Narrator
from scorekeeper.text.words import Words


class SheetNarrator(Narrator):
    def result(self, words: Words, game: AnyGame, turn: SheetTurn) -> str:
        signed = turn.row in cast(Sheet, game.rules).signed_rows
        points = words.signed(turn.points) if signed else words.number(turn.points)
        result = words("turn.row" if turn.points or signed else "turn.struck", row=turn.row, points=points)
        return words("turn.with-extra", result=result, extra=turn.extra) if turn.extra else result

    def so_far(self, words: Words, turn: SheetTurn, stake: int) -> str:
        return words(f"row.{turn.row}") if turn.row else ""

    def changes(self, words: Words, before: AnyGame, after: AnyGame) -> list[str]:
        """Each cell that changes."""
        lines = []
        for name, was, now in zip(before.state.names, before.state.cells, after.state.cells, strict=False):
            for cell, row in cast(Sheet, before.rules).cell_rows.items():
                old, new = (cells[cell].points if cell in cells else words("fix.empty") for cells in (was, now))
                if old != new:
                    lines.append(words("fix.cell", name=name, row=row, old=old, new=new))
        return lines
