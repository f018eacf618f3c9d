"""How a sheet game is drawn, and what it offers for a past turn."""

from functools import partial
from typing import cast

from scorekeeper.core.entries import Entries, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.games.sheets.board import sheet_board
from scorekeeper.games.sheets.board_plan import seats_shown
from scorekeeper.games.sheets.columns import cells_in, column_head, has_columns, in_column
from scorekeeper.games.sheets.dock import sheet_dock
from scorekeeper.games.sheets.edits import moving
from scorekeeper.games.sheets.key_parts import KEY_ROOM, ONE_LINE, short_row
from scorekeeper.games.sheets.pad import SheetPad
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.state import SheetTurn
from scorekeeper.games.sheets.turn_so_far import Phase
from scorekeeper.text.widths import ems
from scorekeeper.tiles.dice import throws_glyphs
from scorekeeper.tiles.display import Display, keys_for
from scorekeeper.tiles.looking import close_key, looking_panel, looking_title
from scorekeeper.tiles.moments import Moment, many_alike
from scorekeeper.tiles.scene import Looking, Scene
from scorekeeper.tiles.tile import TARGET, Line, Run, Tile, grid
from scorekeeper.tiles.turn_list import turn_dice

SMALLEST_DIE = 12
"""More throws than fit at this size go on in the next line."""


def _turn_dice(scene: Scene[SheetPad], turn: SheetTurn, size: float, width: float) -> tuple[Tile, float]:
    """In each throw, the dice that were kept from the one before are drawn solid."""
    if len(turn.throws) < 2 or turn.late:
        note = scene.words("turn.late" if turn.late else "turn.first")
        return turn_dice(scene, turn, size, width, (None, *turn.kept), note)
    one_line = (width - 8) / ems(throws_glyphs(turn.throws))
    return turn_dice(scene, turn, min(size, max(one_line, SMALLEST_DIE)), width, (None, *turn.kept))


def _looking(scene: Scene[SheetPad], looking: Looking) -> list[Line]:
    words, turn = scene.words, cast(SheetTurn, looking.turn)
    if looking.moving:
        column = looking.column or turn.column
        how = scene.paragraph("how", words("fix.move-how"), scene.palette.muted)
        return [looking_title(scene, turn), how, *_columns(scene, turn, column), *_rows(scene, turn, column)]
    move = scene.key("move", words("fix.move"), partial(scene.actions.look, mode=Looking(turn, moving=True)))
    return looking_panel(scene, looking, [move])


def _columns(scene: Scene[SheetPad], turn: SheetTurn, chosen: int) -> list[Line]:
    words, definition = scene.words, scene.pad.rules.definition
    keys = []
    for column in definition.columns:
        head = column_head(words, definition, column)
        tap = partial(scene.actions.look, mode=Looking(turn, moving=True, column=column))
        key = scene.key(f"move-column-{column}", head, tap, strong=column == chosen)
        keys.append(key._replace(name=words("key.column", column=head), lines=1, repeats=True))
    return grid(keys, len(keys), TARGET) if has_columns(definition) else []


def _rows(scene: Scene[SheetPad], turn: SheetTurn, column: int) -> list[Line]:
    game, words, definition = scene.game, scene.words, scene.pad.rules.definition
    keys = []
    for cell in cells_in(definition, column):
        row = definition.cell_rows[cell]
        if (row, column) != (turn.row, turn.column):
            filled = game.state.cells[turn.seat].get(cell)
            tap = partial(scene.actions.propose, partial(moving, turn=turn, cell=cell))
            key = scene.key(f"move-{cell}", short_row(scene, row, ONE_LINE if filled else KEY_ROOM), tap)
            swap = (Run("\n" + words("fix.swap", points=filled.points), 12, scene.palette.muted),) if filled else ()
            name = in_column(words, definition, words("fix.swap-name" if filled else "fix.move-name", row=row), column)
            keys.append(key._replace(runs=(key.runs[0]._replace(size=14), *swap), name=name))
    return grid([*keys, close_key(scene)], 3, TARGET)


def _every_throw_help(rules: Sheet) -> str:
    return "way.every.help" if rules.announces else "way.every.help-plain"


def _moment(game: AnyGame, entered: Entries) -> Moment | None:
    if not any(isinstance(entry, Throw) for entry in entered):
        return None
    return many_alike((game.state.open or game.state.turns[-1]).throws[-1])


def _keys_for(scene: Scene[SheetPad], move: str) -> list[str]:
    pad, shown = scene.pad, seats_shown(scene)
    if move not in pad.rules.definition.rows:
        return keys_for(scene, move)
    if pad.phase is Phase.RETHROW:  # the sheet offers no scores while the dice may be thrown again
        cell = pad.rules.cell_for(pad.state, pad.seat, move)
        return [f"cell-{pad.seat - shown.start}-{cell}"] if pad.seat in shown else []
    # Where it matters whether the dice were the first throw, the advice takes it that they weren't.
    return [f"take-{one.target}-{one.first_throw}" for one in pad.choices() if one.row == move][:1]


SHEET = Display(
    sheet_dock,
    sheet_board,
    sheet_board,
    turn_dice=_turn_dice,
    looking=_looking,
    every_throw_help=_every_throw_help,
    moment=_moment,
    keys_for=_keys_for,
    big_board=sheet_board,
)
