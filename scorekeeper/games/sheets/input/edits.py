"""The corrections that only a sheet has: moving a turn to another row, swapping two, and removing an extra Yahtzee."""

from collections.abc import Mapping
from dataclasses import replace

from scorekeeper.core.correction import Edits, correct, replacing
from scorekeeper.core.draft import Draft
from scorekeeper.core.entries import Entries, Keep, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.log import Log
from scorekeeper.core.state import with_item
from scorekeeper.family.input.position import Position
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import Extras, SheetTurn


def moving(game: AnyGame, turn: SheetTurn, cell: str, answers: Mapping[str, Entries] | None = None) -> Edits:
    """The edits that move a turn to another cell, or swap it with the turn that is there.

    `answers` holds the new entries of the turns that `score_wanted` asked about, by the cell that they leave.
    """
    edits: dict[int, Entries] = {}
    for moved, target in _moves(game, turn, cell):
        edits.update(replacing(moved, (answers or {}).get(str(moved.cell)) or _in_row(game, moved, target)))
    return edits


def score_wanted(
    game: AnyGame, turn: SheetTurn, cell: str, answers: Mapping[str, Entries]
) -> tuple[SheetTurn, Position] | None:
    """The next moved turn whose new score must be asked for, and the position in which to enter it.

    None once all scores are known.
    """
    assert isinstance(game.rules, Sheet)
    edits: dict[int, Entries] = {}
    for moved, target in _moves(game, turn, cell):
        answer = answers.get(str(moved.cell))
        if answer is None and _needs_score(game.rules, moved, target):
            then = correct(game.before(moved.indexes[0]), edits).game
            game.rules.cell_for(then.state, moved.seat, target)  # refuses a row that was not open
            return moved, Position(then, Log(then.entries), Draft(moved.seat, row=target))
        edits.update(replacing(moved, answer or _in_row(game, moved, target)))
    return None


def unticking(game: AnyGame, seat: int) -> Edits:
    """The edits that take back the player's last extra Yahtzee that was entered without its dice."""
    for index, entry in reversed(list(enumerate(game.entries))):
        if isinstance(entry, Extras) and entry.seat == seat and entry.points:
            rest = entry.points - game.rules.number("extra-yahtzee")
            return {index: (Extras(seat, rest),) if rest else ()}
    return {}


def _moves(game: AnyGame, turn: SheetTurn, cell: str) -> list[tuple[SheetTurn, str]]:
    """The moved turn and any that it swaps with, in the order of play, each with its new row and column."""
    assert isinstance(game.rules, Sheet) and turn.cell is not None
    target_of, other = game.rules.definition.target_of, game.state.cells[turn.seat].get(cell)
    moves = [(turn, target_of(cell)), *([(other, target_of(turn.cell))] if other else [])]
    return sorted(moves, key=lambda move: move[0].indexes)


def _needs_score(rules: Sheet, turn: SheetTurn, target: str) -> bool:
    """Whether the turn's score in a new row must be asked for, since its real dice are not known.

    Five alike in the log may only stand for a score that was tapped.
    """
    row = rules.definition.row_at[target]
    stands_for_score = turn.throws == (rules.dice_behind(str(turn.row), turn.points),)
    return row.name != turn.row and (not turn.throws or stands_for_score or row.is_free)


def _in_row(game: AnyGame, turn: SheetTurn, target: str) -> Entries:
    assert isinstance(game.rules, Sheet)
    throws = tuple(entry for at in turn.indexes if isinstance(entry := game.entries[at], Throw | Keep))
    if not throws:
        return (Points(turn.seat, turn.points, target),)
    # Build the entries on a pretend sheet where only this row is open. The replay checks them against the real one.
    state = game.before(turn.indexes[0]).state
    others = {cell: turn for cell in game.rules.cell_rows if cell not in game.rules.definition.cells_at[target]}
    return game.rules.whole_turn(replace(state, cells=with_item(state.cells, turn.seat, others)), throws, target)
