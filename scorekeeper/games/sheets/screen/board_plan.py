"""Which players, columns and lines the score sheet shows, and where they lie."""

from typing import NamedTuple

from scorekeeper.core.correction import Correction
from scorekeeper.core.log import Kind, difference
from scorekeeper.family.screen.fitting import BOLD_WIDTH
from scorekeeper.family.screen.scene import Looking, Scene
from scorekeeper.family.screen.tile import Rect, Run, Skin, Tile
from scorekeeper.games.sheets.input.pad import SheetPad
from scorekeeper.games.sheets.rules.sums import cells_in, has_columns
from scorekeeper.language.widths import ems

LEAST_ROW, SCROLLED_ROW, MOST_ROW = 16, 26, 44
LEAST_COLUMN = 54
COLUMN_HEADS = 22
MOST_NAMED_CELLS = 60


class Lane(NamedTuple):
    """One column of one player."""

    seat: int
    column: int


class Sum(NamedTuple):
    """A shaded line of the sheet that shows a sum or a bonus, and has no cells to fill."""

    kind: str


def seats_shown(scene: Scene[SheetPad]) -> range:
    """The players whose columns are shown: as many as fit.

    With several columns each, that is everyone or else just one.
    """
    definition, seats = scene.pad.rules.definition, len(scene.pad.state.names)
    each = LEAST_COLUMN * min(scene.room.text_scale, 1.4) * len(definition.columns)
    count = min(seats, max(int((scene.room.width - _least_names_width(scene)) / each), 1))
    if has_columns(definition) and count < seats:
        count = 1
    first = scene.view.first_column
    if first is None:
        first = _seat_in_view(scene) // count * count
    first = max(min(first, seats - count), 0)
    return range(first, first + count)


def _seat_in_view(scene: Scene[SheetPad]) -> int:
    mode, game = scene.view.mode, scene.view.game
    if isinstance(mode, Looking):
        return mode.turn.seat
    if not has_columns(scene.pad.rules.definition):
        return scene.pad.seat
    if isinstance(mode, Correction) and game:
        changed = difference(Kind.CORRECT, game.entries, mode.game.entries).at
        return next((entry.seat for entry in game.entries[changed:]), scene.pad.seat)
    state = scene.pad.state
    return next(iter(state.counted_winners), 0) if state.finished else scene.pad.seat


def _least_names_width(scene: Scene[SheetPad]) -> float:
    if len(scene.pad.rules.definition.columns) > 3:
        return max(100, min(118 * scene.room.text_scale, scene.room.width * 0.3))
    return (118 if scene.room.width >= 360 else 100) * min(scene.room.text_scale, 1.6)


class Plan:
    """The sheet's geometry for one drawing: which players and lines it has, and where each lies."""

    def __init__(self, scene: Scene[SheetPad], mover: int | None) -> None:
        self.scene, self.mover = scene, mover
        self.definition = definition = scene.pad.rules.definition
        self.has_columns = has_columns(definition)
        self.seats = seats_shown(scene)
        self.lanes = [Lane(seat, column) for seat in self.seats for column in definition.columns]
        self.cells = {column: cells_in(definition, column) for column in definition.columns}
        self.lines = self._lines()
        spare = min(scene.room.width - 64 * len(self.lanes), scene.room.width * 0.42)
        self.names_width = max(_least_names_width(scene), spare)
        self.lane_width = (scene.room.width - self.names_width) / len(self.lanes)
        self.players_height = (52 if scene.room.is_tall else 42) * min(scene.room.text_scale, 1.5)
        self.head = self.players_height + (COLUMN_HEADS * min(scene.room.text_scale, 1.5) if self.has_columns else 0)
        share = (scene.room.height - self.head) / len(self.lines)
        scrolls_anyway = share < (0.8 if scene.room.height > 330 else 1) * LEAST_ROW
        least = (SCROLLED_ROW if scrolls_anyway else LEAST_ROW) * scene.room.text_scale
        self.row = int(min(max(share, least), MOST_ROW * scene.room.text_scale))
        self.size = min(self.row / scene.room.text_scale * 0.5 + 4, 18)

    def spoken(self, seat: int, title: str, score: str) -> str:
        """What a screen reader says for a cell.

        On a large sheet that hides some players it has no name, so that less is resent on each turn.
        """
        words, names = self.scene.words, self.scene.pad.state.names
        if len(self.seats) < len(names) and len(self.definition.cells) > MOST_NAMED_CELLS:
            return words("word.comma").join((title, score))
        return words("play.upper-cell", name=names[seat], title=title, score=score)

    def place(self, lane: Lane, line: Rect) -> Rect:
        index = (lane.seat - self.seats.start) * len(self.cells) + lane.column - 1
        return Rect(self.names_width + index * self.lane_width, line.top, self.lane_width, line.height)

    def span(self, seat: int, line: Rect) -> Rect:
        """The part of a line that holds all of this player's columns."""
        return self.place(Lane(seat, 1), line)._replace(width=self.lane_width * len(self.cells))

    def line(self, index: int) -> Rect:
        return Rect(0, index * self.row, self.scene.room.width, self.row)

    def line_of(self, cell: str) -> Rect:
        return self.line(self.lines.index(self.cells[self.definition.cells[cell].column].index(cell)))

    def mover_light(self, line: Rect) -> Tile:
        if self.mover is None or self.mover not in self.seats:
            return Tile("mover", line._replace(width=0))
        return Tile("mover", self.span(self.mover, line), skin=Skin(self.scene.palette.tint))

    def winner_lights(self, line: Rect) -> list[Tile]:
        winners, skin = self.scene.pad.state.counted_winners, Skin(self.scene.palette.gold_tint)
        return [Tile(f"winner-{seat}", self.span(seat, line), skin=skin) for seat in self.seats if seat in winners]

    def first_throw(self, figure: Run, room: float) -> tuple[Run, ...]:
        """The score with the mark of a first throw.

        In a narrow column the mark is a star, so that the score need not shrink.
        """
        figure = figure._replace(colour=self.scene.palette.gold)
        mark = Run(self.scene.words("play.first-mark"), max(self.size * 0.62, 10), figure.colour, True)
        needed = (ems(figure.text) * figure.size + ems(mark.text) * mark.size) * BOLD_WIDTH * self.scene.room.text_scale
        return (figure, mark) if needed <= room - 4 else (figure._replace(text=f"{figure.text}*"),)

    def _lines(self) -> list[int | Sum]:
        """The sheet's lines from the top. A line of cells is given as its index among the rows."""
        pad, upper = self.scene.pad, self.definition.upper()
        lines: list[int | Sum] = [*range(len(upper.cells)), Sum("upper")]
        if upper.bonus:
            lines += [
                Sum(kind)
                for kind, points in (("bonus", upper.bonus.reward), ("penalty", upper.bonus.penalty))
                if points
            ]
        lines += range(len(upper.cells), len(self.definition.rows))
        wanted = {"column-total": self.has_columns, "extra": pad.rules.has_extras, "adjusted": pad.state.adjustments}
        return [*lines, *(Sum(kind) for kind, is_wanted in wanted.items() if is_wanted)]
