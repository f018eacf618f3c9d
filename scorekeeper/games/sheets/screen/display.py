"""Tells the play screen how to draw a score-sheet game, and what to show when a past turn is opened."""

from functools import partial
from typing import cast

from scorekeeper.core.entries import Entries, Throw
from scorekeeper.core.game import AnyGame
from scorekeeper.family.screen.display import Display, Moment, keys_for, many_alike
from scorekeeper.family.screen.scene import Scene
from scorekeeper.family.screen.tile import Tile, throws_glyphs
from scorekeeper.family.screen.turn_list import looking_panel, turn_dice, turns_board
from scorekeeper.games.sheets.input.correcting import CellCorrection
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.input.turn_so_far import Phase
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import SheetTurn
from scorekeeper.games.sheets.screen.board import sheet_board
from scorekeeper.games.sheets.screen.board_head import turn_count
from scorekeeper.games.sheets.screen.board_plan import cell_id
from scorekeeper.games.sheets.screen.dock import sheet_dock
from scorekeeper.games.sheets.screen.row_keys import best_choices
from scorekeeper.language.widths import ems

SMALLEST_DIE = 12
"""The smallest size of a past turn's dice. Throws that don't fit at this size go on in the next line."""


def _turn_dice(scene: Scene[SheetPad], turn: SheetTurn, size: float, width: float) -> tuple[Tile, float]:
    """A tile with a past turn's throws, and its height. Dice that were kept from the throw before are drawn solid."""
    if len(turn.throws) < 2 or turn.late:
        note = scene.words("turn.late" if turn.late else "turn.first")
        return turn_dice(scene, turn, size, width, (None, *turn.kept), note)
    one_line = (width - 8) / ems(throws_glyphs(turn.throws))
    return turn_dice(scene, turn, min(size, max(one_line, SMALLEST_DIE)), width, (None, *turn.kept))


def _every_throw_help(rules: Sheet) -> str:
    return "way.every.help" if rules.announces else "way.every.help-plain"


def _moment(game: AnyGame, entered: Entries) -> Moment | None:
    if not any(isinstance(entry, Throw) for entry in entered):
        return None
    return many_alike((game.state.open or game.state.turns[-1]).throws[-1])


def _extra(before: AnyGame, after: AnyGame) -> int:
    rules = cast(Sheet, after.rules)
    was, now = (sum(rules.extras(game.state, seat) for seat in game.state.seats) for game in (before, after))
    return max(now - was, 0)


def _keys_for(scene: Scene[SheetPad], move: str) -> list[str]:
    pad = scene.pad
    if move not in pad.rules.definition.rows:
        return keys_for(scene, move)
    cells = list(filter(None, [cell_id(scene, pad.rules.cell_for(pad.state, pad.seat, move))]))
    if pad.phase is Phase.RETHROW:  # the dock offers no scores while the dice may be thrown again
        return cells
    keys = [*(f"take-{choice.target}" for choice in pad.choices() if choice.row == move), *cells]
    return keys if any(choice.row == move for choice in best_choices(scene)) else [*keys, "other"]


SHEET = Display(
    sheet_dock,
    sheet_board,
    sheet_board,
    {"turns": partial(turns_board, draw_dice=_turn_dice)},
    looking=partial(looking_panel, draw_dice=_turn_dice),
    correction=lambda position, turn: CellCorrection.opened(position, turn) if turn.cell else None,
    every_throw_help=_every_throw_help,
    moment=_moment,
    keys_for=_keys_for,
    big_board=sheet_board,
    is_eventful=lambda pad: pad.is_eventful,
    extra=_extra,
    subtitle=turn_count,
)
