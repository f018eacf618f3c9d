"""Which players, columns and lines the score sheet shows, and where they lie."""

from math import ceil
from typing import NamedTuple

from scorekeeper.core.correction import Correction
from scorekeeper.core.log import Kind, difference
from scorekeeper.family.screen.scene import Looking, Scene
from scorekeeper.family.screen.tile import Rect, Skin, Tile
from scorekeeper.games.sheets.input.correcting import CellCorrection
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.state import SheetState
from scorekeeper.games.sheets.rules.sums import cells_in, has_columns
from scorekeeper.language.widths import ems

LEAST_ROW, SCROLLED_ROW, MOST_ROW = 20, 26, 44
LEAST_NAMES, USUAL_NAMES, MOST_NAMES = 96, 128, 200
"""The least, usual and greatest width of the column that holds the rows' names."""
LEAST_LANE, USUAL_LANE, ROOMY_LANE = 44, 52, 80
"""The least, usual and roomy width of one column of scores."""
ANIMAL_EMS = 1.6
"""The width, in ems, of a player's animal avatar and the space after it."""
LEAST_TAB = 52
PLAYER_HEAD, ANIMAL_LINE, LOW_TAB, COLUMN_HEAD = 50, 16, 28, 24
"""The heights of a name above its total, an animal above both, a tab without a name, and a column's heading."""
HEAD_GROWTH = 1.3
"""The most that the sheet's header may be scaled up for larger text.

It never scrolls, so it must leave room for rows.
"""
MOST_NAMED_CELLS = 60


class Lane(NamedTuple):
    """One column of scores on the screen, identified by its player and by its number on that player's sheet."""

    seat: int
    column: int


class Sum(NamedTuple):
    """A shaded line of the sheet that shows a sum, and has no cells to fill."""

    kind: str


def seats_shown(scene: Scene[SheetPad]) -> range:
    """The players whose columns are shown: as many as fit, whatever the size of text.

    With several columns each, that is everyone or else just one.
    """
    definition, seats = scene.pad.rules.definition, len(scene.pad.state.names)
    fit = int((scene.room.width - LEAST_NAMES) / (LEAST_LANE * len(definition.columns)))
    if fit >= seats:
        return range(seats)
    count = 1 if has_columns(definition) else ceil(seats / ceil(seats / max(fit, 1)))

    def starting_at(first: int) -> range:
        first = max(min(first, seats - count), 0)
        return range(first, first + count)

    if scene.view.first_column is not None:
        return starting_at(scene.view.first_column)
    state = scene.pad.state
    followed = next(iter(state.counted_winners), 0) if state.finished else scene.pad.seat
    shown, opened = starting_at(followed // count * count), _seat_opened(scene)
    return shown if opened is None or opened in shown else starting_at(opened // count * count)


def _seat_opened(scene: Scene[SheetPad]) -> int | None:
    """The player whose past turn is being looked at or corrected, if any."""
    mode, game = scene.view.mode, scene.view.game
    if isinstance(mode, Looking | CellCorrection):
        return mode.turn.seat
    if isinstance(mode, Correction) and game:
        changed = difference(Kind.CORRECT, game.entries, mode.game.entries).at
        return next((entry.seat for entry in game.entries[changed:] if entry.seat >= 0), None)
    return None


def cell_id(scene: Scene[SheetPad], cell: str) -> str | None:
    """The id of the drawn element for this cell of the current player's sheet, or None if their columns are out of
    sight.
    """
    shown = seats_shown(scene)
    return _cell_id(shown, scene.pad.seat, cell) if scene.pad.seat in shown else None


def _cell_id(shown: range, seat: int, cell: str) -> str:
    # Ids count places and not seats, so that other players' columns reuse the same tiles.
    return f"cell-{seat - shown.start}-{cell}"


class Plan:
    """The sheet's geometry: which players and lines it has, and where each lies. No score changes it."""

    def __init__(self, scene: Scene[SheetPad], seats: range) -> None:
        self.scene, self.seats = scene, seats
        self.definition = definition = scene.pad.rules.definition
        self.has_columns = has_columns(definition)
        self.lanes = [Lane(seat, column) for seat in seats for column in definition.columns]
        self.cells = {column: cells_in(definition, column) for column in definition.columns}
        self.lines = self._lines()
        self._line_at = {
            cells[row]: at for at, row in enumerate(self.lines) if isinstance(row, int) for cells in self.cells.values()
        }
        width, scale = scene.room.width, max(scene.room.text_scale, 1)
        lanes = len(self.lanes)
        spare = min(width - ROOMY_LANE * scale * lanes, width * 0.42, MOST_NAMES * scale)
        usual = min(USUAL_NAMES * scale, width - USUAL_LANE * min(scale, 1.15) * lanes)
        self.names_width = max(usual, spare, LEAST_NAMES)
        self.lane_width = (width - self.names_width) / len(self.lanes)

        players = len(scene.pad.state.names)
        self.has_tabs = len(seats) < players
        """Whether some players' columns are out of sight, so that all the totals stand in tabs above the sheet."""
        self.tab_lines = ceil(players / int(width / LEAST_TAB)) if self.has_tabs else 1
        self.head_width = width / ceil(players / self.tab_lines) if self.has_tabs else self.lane_width * len(self.cells)
        named = 2 + 13 * (ANIMAL_EMS + min(max(map(ems, scene.pad.state.names)), 4))
        self.animals_above = self.tab_lines == 1 and self.head_width < named
        """Whether each player's animal avatar goes above their name, because the header is too narrow to put it beside.
        """
        self.animals_above_columns = self.has_tabs and not self.has_columns and self.lane_width < named
        """Whether each player's animal avatar goes above their name in the column headings that lie below the tabs."""
        one_head = LOW_TAB if self.tab_lines > 1 else PLAYER_HEAD + ANIMAL_LINE * self.animals_above
        columns = COLUMN_HEAD * (self.has_tabs or self.has_columns) + ANIMAL_LINE / 2 * self.animals_above_columns
        plain_head = one_head * self.tab_lines + columns
        growth = min(scale, HEAD_GROWTH)
        self.players_height, self.head = one_head * self.tab_lines * growth, plain_head * growth

        # The line of adjustments comes and goes, so it takes no height from the others.
        share = (scene.room.height - plain_head) / sum(line != Sum("adjusted") for line in self.lines)
        plain_row = int(min(share, MOST_ROW)) if share >= LEAST_ROW else SCROLLED_ROW
        self.row = round(plain_row * scale)
        self.size = min(plain_row * 0.4 + 5, 18, self.lane_width / 2.2 / scale)
        self.paper = Rect(0, 0, width, self.row * len(self.lines))

    def cell_id(self, seat: int, cell: str) -> str:
        return _cell_id(self.seats, seat, cell)

    def spoken(self, seat: int, title: str, score: str) -> str:
        """What a screen reader says for a cell.

        On a large sheet that hides some players it has no name, so that less is resent on each turn.
        """
        words = self.scene.words
        if self.has_tabs and len(self.definition.cells) > MOST_NAMED_CELLS:
            return words("word.comma").join((title, score))
        return words("play.upper-cell", name=self.scene.pad.state.names[seat], title=title, score=score)

    def place(self, lane: Lane, line: Rect) -> Rect:
        index = (lane.seat - self.seats.start) * len(self.cells) + lane.column - 1
        return Rect(self.names_width + index * self.lane_width, line.top, self.lane_width, line.height)

    def span(self, seat: int, line: Rect) -> Rect:
        """The part of a line that holds all of this player's columns."""
        return self.place(Lane(seat, 1), line)._replace(width=self.lane_width * len(self.cells))

    def line(self, index: int) -> Rect:
        return Rect(0, index * self.row, self.paper.width, self.row)

    def cell_rect(self, seat: int, cell: str) -> Rect:
        """A cell's place, a little inside its lines, so that it can be filled or ringed without moving."""
        left, top, width, height = self.place(
            Lane(seat, self.definition.cells[cell].column), self.line(self._line_at[cell])
        )
        return Rect(left + 2, top + 1, width - 4, height - 3)

    def tints(self, state: SheetState, lit: int | None, area: Rect) -> list[Tile]:
        """The coloured backgrounds, within this area, that highlight the columns of the winners and of the player
        `lit`.
        """
        won = Skin(self.scene.palette.gold_tint)
        winners = [seat for seat in self.seats if seat in state.counted_winners]
        tiles = [Tile(f"winner-{seat}", self.span(seat, area), skin=won) for seat in winners]
        if lit is None or lit not in self.seats:
            return [*tiles, Tile("mover")]
        return [*tiles, Tile("mover", self.span(lit, area), skin=Skin(self.scene.tint_of(lit)))]

    def _lines(self) -> list[int | Sum]:
        """The sheet's lines from the top. A line of cells is given as its index among the rows."""
        pad, upper = self.scene.pad, len(self.definition.upper_rows)
        wanted = {"column-total": self.has_columns, "extra": pad.rules.has_extras, "adjusted": pad.state.adjustments}
        foot = (Sum(kind) for kind, is_wanted in wanted.items() if is_wanted)
        return [*range(upper), Sum("upper"), *range(upper, len(self.definition.rows)), *foot]
