"""A turn on a sheet, in words."""

from typing import cast

from scorekeeper.core.game import AnyGame
from scorekeeper.family.narration import Narrator
from scorekeeper.games.sheets.columns import in_column
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.state import SheetTurn
from scorekeeper.language.words import Words


class SheetNarrator(Narrator):
    def result(self, words: Words, game: AnyGame, turn: SheetTurn) -> str:
        words, definition = words.about(game.rules.name), cast(Sheet, game.rules).definition
        signed = turn.row in definition.signed_rows
        points = words.signed(turn.points) if signed else words.number(turn.points)
        result = words("turn.row" if turn.points or signed else "turn.struck", row=turn.row, points=points)
        result = in_column(words, definition, result, turn.column)
        return words("turn.with-extra", result=result, extra=turn.extra) if turn.extra else result

    def so_far(self, words: Words, turn: SheetTurn, stake: int) -> str:
        return words.row(turn.row) if turn.row else ""

    def how_won(self, words: Words, game: AnyGame) -> str:
        return words("ending.served") if cast(Sheet, game.rules).wins_outright(game.state.turns[-1]) else ""

    def changes(self, words: Words, before: AnyGame, after: AnyGame) -> list[str]:
        """Each cell that changes."""
        definition, lines = cast(Sheet, before.rules).definition, []
        for name, was, now in zip(before.state.names, before.state.cells, after.state.cells, strict=False):
            for cell, (row, column, *_) in definition.cells.items():
                old, new = (cells[cell].points if cell in cells else words("fix.empty") for cells in (was, now))
                if old != new:
                    change = words.about(before.rules.name)("fix.cell", name=name, row=row, old=old, new=new)
                    lines.append(in_column(words, definition, change, column))
        return lines
