"""Temporary marks in the sheet's cells: previews of what the dice would score, and a ring around the selected cell.

They restyle the cells' own tiles, so a turn adds no tile to the screen.
"""

from collections.abc import Mapping
from typing import NamedTuple, cast

from scorekeeper.family.screen.consequences import telling
from scorekeeper.family.screen.scene import Looking
from scorekeeper.family.screen.tile import Run, Skin, Tile
from scorekeeper.games.sheets.input.choices import RowChoice
from scorekeeper.games.sheets.input.correcting import CellCorrection
from scorekeeper.games.sheets.input.turn_so_far import Phase
from scorekeeper.games.sheets.rules.state import SheetTurn
from scorekeeper.games.sheets.screen.board_plan import Plan
from scorekeeper.games.sheets.screen.key_parts import choice_key, points_label

RADIUS = 8
MOST_WITH_LOSSES = 24
"""The most cells that may preview a score before the previews are limited to rows that the dice achieve.

The other cells then stay empty, but can still be tapped.
"""


class Marks(NamedTuple):
    """The ids of the sheet's cells that are highlighted now, or that preview a score."""

    ringed: tuple[str, ...] = ()
    is_asking: bool = False
    """Whether the highlighted cells are waiting for their score to be entered, and so show a question mark."""
    choices: tuple[tuple[str, RowChoice], ...] = ()
    due: tuple[str, ...] = ()
    """The cells that the mover may fill next, on a sheet that is filled from the top."""


def marks_of(plan: Plan) -> Marks:
    pad, mode, definition = plan.scene.pad, plan.scene.view.mode, plan.definition
    if isinstance(mode, Looking | CellCorrection):
        cell = mode.cell if isinstance(mode, CellCorrection) else cast(SheetTurn, mode.turn).cell
        if not cell or mode.turn.seat not in plan.seats:
            return Marks()
        return Marks((plan.cell_id(mode.turn.seat, cell),), isinstance(mode, CellCorrection) and mode.is_asking)
    if mode or pad.state.finished or pad.seat not in plan.seats:
        return Marks()

    def tile_of(target: str) -> str:
        return plan.cell_id(pad.seat, pad.rules.cell_for(pad.state, pad.seat, target))

    choices: list[RowChoice] = []
    signed = definition.signed_rows
    if pad.phase in (Phase.PICK, Phase.ANNOUNCE) and pad.may_move:
        # A row that would only be struck out stays empty.
        choices = [one for one in map(pad.choice_in, pad.open_targets()) if one.points or one.row in signed]
    if len(choices) > MOST_WITH_LOSSES:
        choices = [choice for choice in choices if choice.is_made]
    filled = pad.state.cells[pad.seat]
    due = (cell for cell in definition.cells if definition.is_open(filled, cell)) if definition.top_down else ()
    return Marks(
        tuple(map(tile_of, pad.open_targets())) if pad.target or pad.undecided else (),
        is_asking=True,
        choices=tuple((tile_of(choice.target), choice) for choice in choices),
        due=tuple(plan.cell_id(pad.seat, cell) for cell in due),
    )


def with_marks(plan: Plan, marks: Marks, plain: Mapping[str, Tile]) -> dict[str, Tile]:
    """The drawn cells by id, with the highlights and score previews in `marks` applied to those in `plain`."""
    palette, cells = plan.scene.palette, dict(plain)
    for tile_id in marks.due:
        cells[tile_id] = cells[tile_id]._replace(skin=Skin(None, plan.scene.colour_of(plan.scene.pad.seat), RADIUS))
    for tile_id in marks.ringed:
        figure, *star = (not marks.is_asking and cells[tile_id].runs) or (Run("?", plan.size, palette.ink),)
        ring = Skin(palette.gold_tint, palette.gold, RADIUS, 2)
        cells[tile_id] = cells[tile_id]._replace(runs=(figure._replace(bold=True), *star), skin=ring)
    for tile_id, choice in marks.choices:
        cell = _offering(plan, cells[tile_id], choice)
        is_ringed = tile_id in marks.ringed
        cells[tile_id] = cell._replace(skin=cell.skin._replace(edge=palette.gold, edge_width=2)) if is_ringed else cell
    return cells


def _offering(plan: Plan, cell: Tile, choice: RowChoice) -> Tile:
    """The empty cell, redrawn as a button that previews this choice's score and writes it when tapped.

    It is bold if the dice achieve the row, and otherwise muted.
    """
    scene, palette, points = plan.scene, plan.scene.palette, points_label(plan.scene, choice)
    if choice.is_made:
        figure, skin = Run(points, plan.size, palette.on_felt, True), Skin(palette.felt, None, RADIUS)
    else:
        figure, skin = Run(points, plan.size * 0.85, palette.muted), Skin(None, palette.edge, RADIUS)
    key = choice_key(scene, choice, "")
    cell = cell._replace(runs=(figure,), skin=skin, name=key.name, tap=key.tap, role=key.role)
    return telling(scene, cell, one_line=True) if scene.pad.is_eventful else cell
