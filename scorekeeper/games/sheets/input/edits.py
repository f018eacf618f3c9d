"""Rewriting a past turn's entries: in another row, or with other dice. Also removing an extra Yahtzee."""

from dataclasses import replace
from typing import cast

from scorekeeper.core.correction import Edits
from scorekeeper.core.dice import Dice
from scorekeeper.core.entries import Entries, Keep, Points, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.core.state import with_item
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import Extras, SheetTurn


def entries_of(game: AnyGame, turn: SheetTurn) -> Entries:
    return tuple(game.entries[index] for index in turn.indexes)


def in_row(game: AnyGame, turn: SheetTurn, entries: Entries, target: str) -> Entries:
    """The entries for a whole turn that scores the throws or points in `entries` in the row `target`, to replace
    `turn`.
    """
    rules = cast(Sheet, game.rules)
    if isinstance(entries[0], Points):
        return (replace(entries[0], row=target),)
    throws = [entry for entry in entries if isinstance(entry, Throw | Keep)]
    if isinstance(throws[0], Throw) and rules.always_ends_at_once(target):
        throws[0] = replace(throws[0], late=False)
    # Build the entries on a pretend sheet where only this row is open. The replay checks them against the real one.
    state = game.before(turn.indexes[0]).state
    others = {cell: turn for cell in rules.cell_rows if cell not in rules.definition.cells_at[target]}
    return rules.whole_turn(replace(state, cells=with_item(state.cells, turn.seat, others)), tuple(throws), target)


def with_final_dice(entries: Entries, final: Dice) -> Entries:
    """A turn's throw and keep entries, rewritten so that the turn ends with the dice `final`.

    A changed die that had been kept is also changed in the earlier throw that it came from.
    """
    steps = [entry for entry in entries if isinstance(entry, Throw | Keep)]
    for index, face in enumerate(final):
        at = len(steps) - 1
        while at and isinstance(keep := steps[at - 1], Keep) and index < len(keep.dice):
            steps[at - 1] = replace(keep, dice=with_item(keep.dice, index, face))
            at -= 2
            earlier = _kept_before(steps, at) + steps[at].dice
            # Of equal faces, take the one that no other kept die stands for.
            index = [place for place, one in enumerate(earlier) if one == keep.dice[index]][
                keep.dice[:index].count(keep.dice[index])
            ]
        fresh = index - len(_kept_before(steps, at))
        steps[at] = replace(steps[at], dice=with_item(steps[at].dice, fresh, face))
    return tuple(steps)


def _kept_before(steps: list[Throw | Keep], at: int) -> Dice:
    return steps[at - 1].dice if at and isinstance(steps[at - 1], Keep) else ()


def unticking(game: AnyGame, seat: int) -> Edits:
    """The edits that take back the player's last extra Yahtzee that was entered without its dice."""
    for index, entry in reversed(list(enumerate(game.entries))):
        if isinstance(entry, Extras) and entry.seat == seat and entry.points:
            rest = entry.points - game.rules.number("extra-yahtzee")
            return {index: (Extras(seat, rest),) if rest else ()}
    return {}
