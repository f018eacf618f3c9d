"""What a player's dice can do: the points in each row, and the dice that the pad proposes to keep."""

from dataclasses import dataclass
from typing import cast

from scorekeeper.core.dice import Dice, indexes_of
from scorekeeper.core.entries import Choose, Entries, Throw
from scorekeeper.core.game import Game
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.sheets.rules.needs import Anything, Either, Face, Groups, Has, InARow, Need, Only
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetState, SheetTurn

HIGH_FACES = (5, 6)


@dataclass(frozen=True, slots=True)
class RowChoice:
    """A row in which the player could write their dice, with the score and the entries that would do so."""

    row: str
    target: str
    """The row with its column, once that is known."""
    points: int
    """What the dice on the table score in this row."""
    entries: Entries
    """The entries that make this choice. Empty while the column is still to be chosen."""
    first_throw: bool = False
    ends_turn: bool = True
    wins: bool = False
    """Whether this is a first throw that wins the game outright, where a later one would only score."""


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
    """The ways to write these final dice in a row: one, or two if being the first throw changes the result."""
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
    """One choice that stands for a row that is open in several columns.

    It shows the most that the row scores in any.
    """
    rules, cells, turn = cast(Sheet, game.rules), game.state.cells[seat], game.state.open
    target = next((target for target in targets if rules.pays_yet(cells, target)), targets[0])
    row = rules.definition.row_at[target].name
    first_throw = turn.throws_made == 1 if turn else rules.always_ends_at_once(target)
    return RowChoice(row, row, rules.score_on(cells, target, dice, first_throw), (), ends_turn=not announcing)


def proposed_keep(need: Need, dice: Dice) -> Dice:
    """The dice to mark as kept once a row with this need is announced.

    It is a guess to save taps, not the coach's advice.
    """
    match need:
        case Face(face):
            return _showing(dice, (face,))
        case Only(faces):
            return _showing(dice, faces)
        case Anything():
            return _showing(dice, HIGH_FACES)
        case Has(faces):
            return tuple(dice[index] for index in indexes_of(dice, faces))
        case InARow():
            return max((proposed_keep(Has(run), dice) for run in reversed(need.runs)), key=len)
        case Groups((size,)):
            return _towards_groups([size], dice)
        case Groups(sizes):
            return need.counted(dice) or _towards_groups(sorted(sizes, reverse=True), dice)
        case Either((Groups() as usual, *_)):
            return need.counted(dice) or proposed_keep(usual, dice)
        case Either(needs):
            return need.counted(dice) or max((proposed_keep(one, dice) for one in needs), key=len)
    return need.counted(dice) or ()


def _towards_groups(sizes: list[int], dice: Dice) -> Dice:
    commonest, *others = sorted(set(dice), key=lambda face: (dice.count(face), face), reverse=True)
    kept = _showing(dice, (commonest,))[: sizes[0]]
    if len(kept) > 1:
        for face, size in zip(others, sizes[1:], strict=False):
            # A single die is worth keeping towards two pairs, but not towards a full house.
            if dice.count(face) > 1 or sizes[0] == 2:
                kept += _showing(dice, (face,))[:size]
    return kept


def _showing(dice: Dice, faces: Dice) -> Dice:
    return tuple(face for face in dice if face in faces)
