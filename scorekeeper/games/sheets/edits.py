"""Corrections that only a sheet has: moving a turn to another row, swapping two rows, and taking a tick back."""

from dataclasses import replace

from scorekeeper.core.correction import Edits, replacing
from scorekeeper.core.entries import Entries, Extras, Keep, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import with_item
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.state import SheetTurn


def moving(game: AnyGame, turn: SheetTurn, cell: str) -> Edits:
    """Put the turn's dice in another cell. If that is filled, the two turns change places."""
    assert isinstance(game.rules, Sheet) and turn.cell is not None
    target_of = game.rules.definition.target_of
    edits = dict(replacing(turn, _in_row(game, turn, target_of(cell))))
    if other := game.state.cells[turn.seat].get(cell):
        edits.update(replacing(other, _in_row(game, other, target_of(turn.cell))))
    return edits


def unticking(game: AnyGame, seat: int) -> Edits:
    """Take back the last extra Yahtzee that was entered for the player without its dice."""
    for index, entry in reversed(list(enumerate(game.entries))):
        if isinstance(entry, Extras) and entry.seat == seat and entry.points:
            rest = entry.points - game.rules.number("extra-yahtzee")
            return {index: (Extras(seat, rest),) if rest else ()}
    return {}


def _in_row(game: AnyGame, turn: SheetTurn, target: str) -> Entries:
    assert isinstance(game.rules, Sheet)
    throws = tuple(entry for at in turn.indexes if isinstance(entry := game.entries[at], Throw | Keep))
    if not throws:
        if not (dice := game.rules.dice_behind(target, turn.points)):
            return (Points(turn.seat, turn.points, target),)
        throws = (Throw(turn.seat, dice, late=not game.rules.always_ends_at_once(target)),)
    # Build the entries on a pretend sheet where only this row is open. The replay checks them against the real one.
    state = game.before(turn.indexes[0]).state
    others = {cell: turn for cell in game.rules.cell_rows if cell not in game.rules.definition.cells_at[target]}
    return game.rules.whole_turn(replace(state, cells=with_item(state.cells, turn.seat, others)), throws, target)
