"""What a player's dice can do in a row: the points, and the entries that write them there."""

from dataclasses import dataclass
from typing import cast

from scorekeeper.core.dice import Dice
from scorekeeper.core.entries import Choose, Entries, Throw
from scorekeeper.core.game import Game
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.state import SheetState, SheetTurn


@dataclass(frozen=True, slots=True)
class RowChoice:
    row: str
    target: str
    """The row with its column, once that is known."""
    points: int
    """What the dice on the table score there."""
    entries: Entries
    """Empty while the column is still to be chosen."""
    first_throw: bool = False
    ends_turn: bool = True
    wins: bool = False
    """The first throw wins the game, where a later one would only score."""


def open_turn_choice(game: Game[SheetState], turn: SheetTurn, target: str, announcing: bool) -> RowChoice:
    rules, dice, cells = cast(Sheet, game.rules), turn.throws[-1], game.state.cells[turn.seat]
    if turn.row is not None and target != rules.definition.target(turn.row, turn.column):
        raise Refusal("already-announced", row=turn.row)
    entries = (Choose(turn.seat, target),) if announcing else rules.closing(game.state, target)
    points = rules.score_on(cells, target, dice, turn.throws_made == 1)
    raised = points != rules.score_on(cells, target, dice, first_throw=False)
    ends_turn = not announcing or rules.ends_at_once(target, dice)
    return RowChoice(rules.definition.row_at[target].name, target, points, entries, raised, ends_turn)


def final_dice_choices(game: Game[SheetState], seat: int, dice: Dice, target: str) -> list[RowChoice]:
    """One choice, or two if it matters whether these dice were the first throw."""
    rules, state = cast(Sheet, game.rules), game.state
    row = rules.definition.row_at[target].name
    later, first = (rules.score_on(state.cells[seat], target, dice, first_throw) for first_throw in (False, True))

    def entries(late: bool) -> Entries:
        return rules.whole_turn(state, (Throw(seat, dice, late),), target)

    if rules.always_ends_at_once(target):
        return [RowChoice(row, target, first, entries(late=False), first != later)]
    choices = [RowChoice(row, target, later, entries(late=True))]
    wins = rules.wins_outright(SheetTurn(seat=seat, throws=(dice,), row=row))
    if wins or first != later:
        choices.append(RowChoice(row, target, first, entries(late=False), first_throw=True, wins=wins))
    return choices


def columnless_choice(game: Game[SheetState], seat: int, dice: Dice, targets: list[str], announcing: bool) -> RowChoice:
    """Stands for a row that is open in several columns, and shows the most that it scores in any."""
    rules, cells, turn = cast(Sheet, game.rules), game.state.cells[seat], game.state.open
    target = next((target for target in targets if rules.pays_yet(cells, target)), targets[0])
    row = rules.definition.row_at[target].name
    first_throw = turn.throws_made == 1 if turn else rules.always_ends_at_once(target)
    return RowChoice(row, row, rules.score_on(cells, target, dice, first_throw), (), ends_turn=not announcing)
