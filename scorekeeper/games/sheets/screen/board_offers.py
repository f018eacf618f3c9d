"""What the dice on the table would score, shown in the mover's empty cells, where a tap takes it."""

from scorekeeper.family.screen.consequences import telling
from scorekeeper.family.screen.scene import Looking
from scorekeeper.family.screen.tile import TARGET, Rect, Run, Skin, Tile
from scorekeeper.games.sheets.input.choices import RowChoice
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.input.turn_so_far import Phase
from scorekeeper.games.sheets.screen.board_plan import Lane, Plan
from scorekeeper.games.sheets.screen.key_parts import choice_key, points_label

RADIUS = 7
TWO_LINES = 34
"""The least height of a cell whose offered score can have a second line."""
MOST_WITH_MISSES, MOST_WITH_LOSSES = 24, 40
"""The most offers among which a cell still shows that it would score nothing, or lose points.

Beyond that it stays empty, but a tap on it still works.
"""


def offer_tiles(plan: Plan) -> list[Tile] | None:
    """The tiles that show what the dice would score in each open cell. None if the mover's cells are out of sight."""
    scene, pad = plan.scene, plan.scene.pad
    if plan.mover is None or plan.mover not in plan.seats:
        return None
    if pad.phase not in (Phase.PICK, Phase.ANNOUNCE) or not pad.may_move or isinstance(scene.view.mode, Looking):
        return []
    tiles = []
    for target in _targets(pad):
        cell = pad.rules.cell_for(pad.state, pad.seat, target)
        lane, choices = Lane(pad.seat, plan.definition.cells[cell].column), [pad.choice_in(target)]
        places = _places(plan, lane, plan.place(lane, plan.line_of(cell)), len(choices))
        tiles += [
            _offer(plan, choice, place, is_usual=choice is choices[0])
            for choice, place in zip(choices, places, strict=False)
        ]
    return tiles


def _targets(pad: SheetPad) -> list[str]:
    """The cells in which to offer a score, with the combinations that the dice make first.

    The keyboard's cursor starts at the first.
    """
    scores = {target: pad.choice_in(target).points or None for target in pad.open_targets()}
    if len(scores) > MOST_WITH_MISSES:
        scores = {target: points for target, points in scores.items() if points is not None}
    if len(scores) > MOST_WITH_LOSSES:
        scores = {target: points for target, points in scores.items() if points is not None and points >= 0}
    return sorted(scores, key=lambda target: bool(pad.rules.definition.row_at[target].face) or not scores[target])


def _places(plan: Plan, lane: Lane, cell: Rect, count: int) -> list[Rect]:
    """The places of a cell's usual score and of its first-throw score.

    The second shares a wide cell, or else covers the next player's. On a sheet with several columns it may get none.
    """
    if count == 1:
        return [cell]
    if cell.width >= 2 * TARGET:
        usual = cell._replace(width=cell.width * 0.54)
        return [usual, cell._replace(left=usual.right, width=cell.width - usual.width)]
    if plan.has_columns or len(plan.lanes) == 1:
        return [cell]
    return [cell, cell.moved(-cell.width if lane == plan.lanes[-1] else cell.width, 0)]


def _offer(plan: Plan, choice: RowChoice, place: Rect, is_usual: bool) -> Tile:
    scene, palette = plan.scene, plan.scene.palette
    figure = Run(points_label(scene, choice), plan.size, palette.on_felt, True)
    runs: tuple[Run, ...]
    if not is_usual:
        runs = plan.first_throw(figure._replace(size=plan.size * 0.85, bold=False), place.width - 2)
        skin = Skin(palette.gold_tint, palette.edge, RADIUS)
    elif choice.points < 0:
        runs, skin = (figure._replace(colour=palette.red),), Skin(palette.card, palette.red, RADIUS)
    elif choice.points or choice.row in plan.definition.signed_rows:
        runs, skin = (figure,), Skin(palette.felt, palette.accent, RADIUS)
    else:
        runs, skin = (figure._replace(colour=palette.muted, bold=False),), Skin(None, palette.edge, RADIUS)
    rect = place._replace(top=place.top + 1, height=place.height - 1).inset(1)
    key = choice_key(scene, choice, "")._replace(rect=rect, runs=runs, skin=skin, lines=1, padding=1)
    if not scene.pad.is_eventful:
        return key
    return telling(
        scene, key, is_wide=rect.width >= 2 * TARGET, one_line=rect.height < TWO_LINES * scene.room.text_scale
    )
