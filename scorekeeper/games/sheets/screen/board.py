"""The board of a sheet game. Row names stay put; when the players don't all fit, the columns shown follow the mover."""

from functools import partial
from typing import cast

from scorekeeper.core.correction import Correction
from scorekeeper.core.entries import Choose
from scorekeeper.family.screen.scene import Board, Looking, Scene
from scorekeeper.family.screen.tile import START, Rect, Run, Skin, Tile
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.state import SheetTurn
from scorekeeper.games.sheets.rules.sums import in_column, written
from scorekeeper.games.sheets.screen.board_head import head_tiles
from scorekeeper.games.sheets.screen.board_offers import offer_tiles
from scorekeeper.games.sheets.screen.board_plan import Lane, Plan, Sum, seats_shown
from scorekeeper.games.sheets.screen.board_sums import sum_tiles
from scorekeeper.games.sheets.screen.key_parts import short_row
from scorekeeper.language.widths import ems


def sheet_board(scene: Scene[SheetPad]) -> Board:
    pad, state, memo = scene.pad, scene.pad.state, scene.memo
    mover = None if state.finished or isinstance(scene.view.mode, Correction) else pad.seat
    # Most taps enter a face and don't change the sheet, and the rest mostly move the mark, so drawings are reused.
    scores = (state.turns, state.ticks, state.adjustments, state.left, state.names, scene.own_short_names)
    key = (scores, state.counted_winners, tuple(scene.colours), mover, seats_shown(scene), scene.room.height)
    if memo.get("drawn") != key:
        plan = Plan(scene, mover)
        memo.update(drawn=key, plan=plan, unmarked=_unmarked(plan), board=None)
    plan = memo["plan"]
    plan.scene = scene  # its places still hold, but the dice are new
    mark, offers = _mark(scene, plan), offer_tiles(plan)
    if memo["board"] is None or memo["mark"] != mark:
        unmarked, background = memo["unmarked"]
        memo.update(mark=mark, board=_marked(scene, unmarked, background, mark))
    board: Board = memo["board"]
    if offers == []:
        return board
    return board._replace(offers=offers, focus=_undone_row(plan) or board.focus)


def _undone_row(plan: Plan) -> float | None:
    """How far down the sheet to keep in view after a row was undone, or None.

    The row that was meant is likely near it, and Redo's line covers the foot of the sheet.
    """
    position = plan.scene.pad.position
    entries = position.log.undone[-1].entries if position.trail.forward and position.log.undone else ()
    targets = (entry.row for entry in entries if isinstance(entry, Choose))
    if (target := next(targets, None)) is None:
        return None
    if plan.scene.room.board_offers and plan.definition.row_at[target].name not in plan.definition.upper_rows:
        return plan.row * len(plan.lines)
    return plan.line_of(plan.definition.cells_at[target][0]).centre[1]


def _mark(scene: Scene[SheetPad], plan: Plan) -> Rect | None:
    """The place to frame: the row that was tapped, or just its cell once the column is known."""
    pad, mode = scene.pad, scene.view.mode
    if isinstance(mode, Looking):
        seat, cell = mode.turn.seat, cast(SheetTurn, mode.turn).cell
    else:
        aim = pad.target or pad.undecided
        seat, cell = pad.seat, aim and pad.rules.cell_for(pad.state, pad.seat, aim)
    if not cell:
        return None
    line = plan.line_of(cell)._replace(height=plan.row + 1)
    if not plan.has_columns:
        return line
    if seat not in plan.seats:
        return None
    whole_row = pad.undecided and not isinstance(mode, Looking)
    return line if whole_row else plan.place(Lane(seat, plan.definition.cells[cell].column), line)


def _marked(scene: Scene[SheetPad], board: Board, at: int, mark: Rect | None) -> Board:
    """The board with a frame around `mark`, inserted at this index of its body."""
    frame = Tile("marked", mark or Rect(), skin=Skin(None, scene.palette.gold, 0, 2) if mark else Skin())
    body = [*board.body[:at], frame, *board.body[at:]]
    return board._replace(body=body, focus=mark.centre[1] if mark else board.focus)


def _unmarked(plan: Plan) -> tuple[Board, int]:
    """The sheet without its frame, and how many of its tiles are background, which a frame must lie above."""
    scene, palette = plan.scene, plan.scene.palette
    paper, due = Rect(0, 0, scene.room.width, plan.row * len(plan.lines)), _due_cells(plan)
    tiles = [Tile("paper", paper, skin=Skin(palette.card)), plan.mover_light(paper), *plan.winner_lights(paper)]
    tiles.append(_last_written(plan))
    tiles += [Tile(f"due-{index}", place, skin=Skin(palette.gold_tint)) for index, place in enumerate(due)]
    for index, lane in enumerate(plan.lanes if plan.has_columns else ()):
        divider = plan.place(lane, paper)._replace(width=1)
        tiles.append(Tile(f"divider-{index}", divider, skin=Skin(palette.edge if lane.column == 1 else palette.line)))
    background = len(tiles)
    longest = max(ems(scene.words.row(row)) for row in plan.definition.rows)
    name_size = min(plan.size, 16, max((plan.names_width - 12) / longest, 12) / scene.room.text_scale)
    for index, content in enumerate(plan.lines):
        line = plan.line(index)
        tiles.append(Tile(f"rule-{index}", line._replace(height=1), skin=Skin(palette.line)))
        if isinstance(content, Sum):
            tiles += sum_tiles(plan, content.kind, line)
        else:
            tiles += _row(plan, content, line, name_size)
    focus = min((one.centre[1] for one in due), default=None)
    return Board(head_tiles(plan), plan.head, tiles, paper.height, focus, offers=[]), background


def _last_written(plan: Plan) -> Tile:
    """A ring around the newest score, so that a tap on the wrong row is noticed."""
    state = plan.scene.pad.state
    turn = state.turns[-1] if state.turns else None
    if plan.mover is None or turn is None or turn.cell is None or turn.seat not in plan.seats:
        return Tile("last-written")
    place = plan.place(Lane(turn.seat, turn.column), plan.line_of(turn.cell))
    ring = place._replace(top=place.top + 1, height=place.height - 1).inset(1)
    return Tile("last-written", ring, skin=Skin(None, plan.scene.colour_of(turn.seat), 7, 1.5))


def _due_cells(plan: Plan) -> list[Rect]:
    """The places of the cells that the mover may fill next, on a sheet that is filled from the top."""
    definition, mover = plan.definition, plan.mover
    if not definition.top_down or mover is None or mover not in plan.seats:
        return []
    filled = plan.scene.pad.state.cells[mover]
    return [
        plan.place(Lane(mover, cell.column), plan.line_of(name))
        for name, cell in definition.cells.items()
        if definition.is_open(filled, name)
    ]


def _row(plan: Plan, index: int, line: Rect, name_size: float) -> list[Tile]:
    scene, words, state, definition = plan.scene, plan.scene.words, plan.scene.pad.state, plan.definition
    row, first_cell = definition.rows[index], plan.cells[1][index]
    label = (Run(short_row(scene, row, plan.names_width - 12), name_size, scene.palette.ink),)
    tap, name = scene.entering(partial(SheetPad.tap_row, row=row)), words("play.row-name", row=row)
    place = line._replace(width=plan.names_width)
    tiles = [Tile(f"row-{first_cell}", place, label, name=name, tap=tap, align=START, padding=6)]
    for lane in plan.lanes:
        seat, cell = lane.seat, plan.cells[lane.column][index]
        runs: tuple[Run, ...] = ()
        if turn := state.cells[seat].get(cell):
            score = written(words, definition, row, turn.points)
            runs = _score(plan, turn, score)
            score, tap = score if turn.points else words.number(0), scene.looking_at(turn)
        else:
            target = definition.target(row, lane.column)
            score, tap = words("fix.empty"), scene.entering(partial(SheetPad.tap_row, row=target, seat=seat))
        name = in_column(words, definition, plan.spoken(seat, words.row(row), score), lane.column)
        tile_id = f"cell-{seat - plan.seats.start}-{cell}"
        tiles.append(Tile(tile_id, plan.place(lane, line), runs, name=name, tap=tap, padding=1))
    return tiles


def _score(plan: Plan, turn: SheetTurn, score: str) -> tuple[Run, ...]:
    palette = plan.scene.palette
    figure = Run(score, plan.size, palette.red if turn.points < 0 else palette.ink)
    return plan.first_throw(figure._replace(bold=True), plan.lane_width - 8) if turn.first_throw else (figure,)
