"""How a sheet game is drawn, and what it offers for a past turn."""

from functools import partial
from typing import cast

from scorekeeper.games.sheets.board import sheet_board
from scorekeeper.games.sheets.dock import sheet_dock
from scorekeeper.games.sheets.edits import moving
from scorekeeper.games.sheets.pad import SheetPad
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.state import SheetTurn
from scorekeeper.text.widths import ems
from scorekeeper.tiles.dice import throws_glyphs
from scorekeeper.tiles.display import Display
from scorekeeper.tiles.looking import close_key, looking_panel, looking_title
from scorekeeper.tiles.scene import Looking, Scene
from scorekeeper.tiles.tile import TARGET, Line, Run, Tile, grid
from scorekeeper.tiles.turn_list import turn_dice


def _turn_dice(scene: Scene[SheetPad], turn: SheetTurn, size: float, width: float) -> tuple[Tile, float]:
    """In each throw, the dice that were kept from the one before are drawn solid."""
    if len(turn.throws) < 2 or turn.late:
        note = scene.words("turn.late" if turn.late else "turn.first")
        return turn_dice(scene, turn, size, width, (None, *turn.kept), note)
    one_line = (width - 8) / ems(throws_glyphs(turn.throws))
    return turn_dice(scene, turn, min(size, one_line), width, (None, *turn.kept))


def _looking(scene: Scene[SheetPad], looking: Looking) -> list[Line]:
    words, turn = scene.words, cast(SheetTurn, looking.turn)
    if looking.moving:
        how = scene.paragraph("how", words("fix.move-how"), scene.palette.muted)
        return [looking_title(scene, turn), how, *_rows(scene, turn)]
    move = scene.key("move", words("fix.move"), partial(scene.actions.look, mode=Looking(turn, moving=True)))
    return looking_panel(scene, looking, [move])


def _rows(scene: Scene[SheetPad], turn: SheetTurn) -> list[Line]:
    game, words, definition = scene.game, scene.words, scene.pad.rules.definition
    keys = []
    for cell, (row, column, *_) in definition.cells.items():
        if (row, column) != (turn.row, turn.column):
            filled = game.state.cells[turn.seat].get(cell)
            tap = partial(scene.actions.propose, partial(moving, turn=turn, cell=cell))
            key = scene.key(f"move-{cell}", words(f"row.{row}"), tap)
            swap = (Run("\n" + words("fix.swap", points=filled.points), 12, scene.palette.muted),) if filled else ()
            name = words("fix.swap-name" if filled else "fix.move-name", row=row)
            keys.append(key._replace(runs=(key.runs[0]._replace(size=14), *swap), name=name))
    return grid([*keys, close_key(scene)], 3, TARGET)


def _every_throw_help(rules: Sheet) -> str:
    return "way.every.help" if rules.announces else "way.every.help-plain"


SHEET = Display(
    sheet_dock, sheet_board, sheet_board, turn_dice=_turn_dice, looking=_looking, every_throw_help=_every_throw_help
)
