"""Draws the score sheet on the play screen.

Row names stay put. When the players don't all fit, the columns shown follow the player whose turn it is.
"""

from functools import partial
from itertools import chain

from scorekeeper.core.correction import Correction
from scorekeeper.family.screen.scene import Board, Scene
from scorekeeper.family.screen.tile import START, Icon, Rect, Run, Skin, Tile, dice_run
from scorekeeper.games.sheets.input.correcting import CellCorrection
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.state import SheetState, SheetTurn
from scorekeeper.games.sheets.rules.sums import in_column, written
from scorekeeper.games.sheets.screen.board_head import Head
from scorekeeper.games.sheets.screen.board_marks import marks_of, with_marks
from scorekeeper.games.sheets.screen.board_plan import Plan, Sum, seats_shown
from scorekeeper.games.sheets.screen.board_sums import sum_cells, sum_title
from scorekeeper.games.sheets.screen.key_parts import short_row
from scorekeeper.language.widths import ems

SMALLEST_NAME = 12


def sheet_board(scene: Scene[SheetPad]) -> Board:
    state, room, memo, seats = scene.pad.state, scene.room, scene.memo, seats_shown(scene)
    players = (seats, state.names, scene.own_short_names, scene.looks, bool(state.adjustments))
    if memo.get("planned") != (key := (players, room.width, room.height)):
        memo.update(planned=key, drawing=_Drawing(Plan(scene, seats)))
    drawing: _Drawing = memo["drawing"]
    return drawing.board(scene)


class _Drawing:
    """Draws the score sheet, and caches its drawn elements (tiles), so that a tap rebuilds only what it changes."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._head, self._ruling = plan, Head(plan), _ruling(plan)
        self._cells: dict[str, Tile] = {}
        """The drawn cells by id, before any highlight or preview of a score is added."""
        self._sums: dict[int, list[Tile]] = {}
        self._drawn_from: dict[object, object] = {}
        """What each player's columns, and each cell, were last drawn from."""
        self._last: tuple[object, Board] | None = None

    def board(self, scene: Scene[SheetPad]) -> Board:
        plan, mode, live = self._plan, scene.view.mode, scene.pad.state
        plan.scene = scene
        state, lit = live, None if live.finished or isinstance(mode, Correction) else scene.pad.seat
        if isinstance(mode, CellCorrection):
            state, lit = mode.preview, mode.turn.seat
        marks = marks_of(plan)
        key = (lit, marks, live.turns, state.turns, state.ticks, state.adjustments, state.left, state.counted_winners)
        if self._last and self._last[0] == key:  # most taps enter a die, and change nothing here
            return self._last[1]
        for seat in plan.seats:
            self._write(seat, state, live)
        cells, sums = with_marks(plan, marks, self._cells), chain(*self._sums.values())
        body = [*_paper(plan, state, lit), *self._ruling, *cells.values(), *sums]
        focus = cells[marks.ringed[0]].rect.centre[1] if marks.ringed else None
        board = Board(self._head.tiles(state, lit), plan.head, body, plan.paper.height, focus)
        self._last = key, board
        return board

    def _is_new(self, part: object, source: object) -> bool:
        """Whether this part of the sheet needs redrawing, because `source` differs from the data it was last drawn
        from.

        The call also records `source` as that data.
        """
        is_new = self._drawn_from.get(part) != source
        self._drawn_from[part] = source
        return is_new

    def _write(self, seat: int, state: SheetState, live: SheetState) -> None:
        """Brings a player's cells and sums up to date."""
        plan, shown, stored = self._plan, state.cells[seat], live.cells[seat]
        if not self._is_new(seat, (shown, stored, state.ticks, state.adjustments, state.left)):
            return
        for cell in plan.definition.cells:
            if self._is_new((seat, cell), turns := (shown.get(cell), stored.get(cell))):
                self._cells[plan.cell_id(seat, cell)] = _cell(plan, seat, cell, *turns)
        self._sums[seat] = sum_cells(plan, state, seat)


def _paper(plan: Plan, state: SheetState, lit: int | None) -> list[Tile]:
    """The sheet's background, with the winners' columns and that of seat `lit` tinted."""
    return [Tile("paper", plan.paper, skin=Skin(plan.scene.palette.card)), *plan.tints(state, lit, plan.paper)]


def _ruling(plan: Plan) -> list[Tile]:
    """The drawn elements of the sheet that no turn changes: the ruled lines, and the rows' names."""
    scene, words, palette, rows = plan.scene, plan.scene.words, plan.scene.palette, plan.definition.rows
    room, scale = plan.names_width - 12, scene.room.text_scale
    # Large text makes the rows tall enough for a long name to wrap.
    may_wrap = plan.row >= 36
    longest = max(ems(part) for row in rows for part in (words.row(row).split() if may_wrap else [words.row(row)]))
    size = min(plan.size, 16, max(room / longest, SMALLEST_NAME) / scale, plan.row / 2.4 / scale if may_wrap else 16)
    tiles = []
    for index, lane in enumerate(plan.lanes if plan.has_columns else ()):
        divider = plan.place(lane, plan.paper)._replace(width=2 if lane.column == 1 else 1)
        tiles.append(Tile(f"divider-{index}", divider, skin=Skin(palette.edge)))
    for index, content in enumerate(plan.lines):
        line = plan.line(index)
        if isinstance(content, Sum):
            tiles += sum_title(plan, content.kind, line)
            continue
        row, rule = rows[content], Rect(0, line.top + line.height - 1, line.width, 1)
        label = Run(short_row(scene, row, room * (2 if may_wrap else 1)), size, palette.ink)
        lines = 2 if may_wrap and ems(label.text) * size * scale > room else 1
        tap, name = scene.entering(partial(SheetPad.tap_row, row=row)), words("play.row-name", row=row)
        place, tile_id = line._replace(width=plan.names_width), f"row-{plan.cells[1][content]}"
        tiles.append(Tile(f"rule-{index}", rule, skin=Skin(palette.line)))
        tiles.append(Tile(tile_id, place, (label,), name=name, tap=tap, align=START, lines=lines, padding=6))
    return tiles


def _cell(plan: Plan, seat: int, cell: str, shown: SheetTurn | None, stored: SheetTurn | None) -> Tile:
    """Draws one cell with the score of the turn `shown`. A tap opens the turn `stored`, or picks the row if there is
    none.

    The two turns differ only while a correction is previewed.
    """
    scene, words, palette, definition = plan.scene, plan.scene.words, plan.scene.palette, plan.definition
    row, column, *_ = definition.cells[cell]
    runs: tuple[Run, ...] = ()
    score = words("fix.empty")
    if shown:
        text = written(words, definition, row, shown.points)
        runs = (Run(text, plan.size, palette.red if shown.points < 0 else palette.ink),)
        score = text if shown.points else words.number(0)
    name = in_column(words, definition, plan.spoken(seat, words.row(row), score), column)
    if shown and shown.first_throw:
        runs += (dice_run(Icon.STAR, plan.size * 0.7, palette.gold),)
        name = words("word.comma").join((name, words("turn.first")))
    filling = partial(SheetPad.tap_row, row=definition.target(row, column), seat=seat)
    tap = scene.looking_at(stored) if stored else scene.entering(filling)
    return Tile(plan.cell_id(seat, cell), plan.cell_rect(seat, cell), runs, name=name, tap=tap, padding=0)
