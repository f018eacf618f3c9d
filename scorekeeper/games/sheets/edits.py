"""Corrections that only a sheet has: moving a turn to another row, swapping two rows, and taking a tick back."""

from dataclasses import replace

from scorekeeper.core.correction import Edits, replacing
from scorekeeper.core.entries import Entries, Extras, Keep, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import with_item
from scorekeeper.games.sheets.rules import Sheet, SheetTurn


def moving(game: AnyGame, turn: SheetTurn, cell: str) -> Edits:
    """Put the turn's dice in another cell. If that is filled, the two turns change places."""
    assert isinstance(game.rules, Sheet) and turn.row is not None
    edits = dict(replacing(turn, _in_row(game, turn, game.rules.cell_rows[cell])))
    if other := game.state.cells[turn.seat].get(cell):
        edits.update(replacing(other, _in_row(game, other, turn.row)))
    return edits


def unticking(game: AnyGame, seat: int) -> Edits:
    """Take back the last extra Yahtzee that was entered for the player without its dice."""
    for index, entry in reversed(list(enumerate(game.entries))):
        if isinstance(entry, Extras) and entry.seat == seat and entry.points:
            rest = entry.points - game.rules.number("extra-yahtzee")
            return {index: (Extras(seat, rest),) if rest else ()}
    return {}


def _in_row(game: AnyGame, turn: SheetTurn, row: str) -> Entries:
    assert isinstance(game.rules, Sheet)
    throws = tuple(entry for at in turn.indexes if isinstance(entry := game.entries[at], Throw | Keep))
    if not throws:
        if not (dice := game.rules.dice_behind(row, turn.points)):
            return (Points(turn.seat, turn.points, row),)
        throws = (Throw(turn.seat, dice, late=True),)
    # Whether the row is open is the replay's to say, so lay the turn out as if it alone were.
    state = game.before(turn.indexes[0]).state
    others = {cell: turn for cell, cell_row in game.rules.cell_rows.items() if cell_row != row}
    return game.rules.whole_turn(replace(state, cells=with_item(state.cells, turn.seat, others)), throws, row)
