"""Drawing one table of a score sheet's picture: measuring it, and cutting a long list into columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from scorekeeper.family.printout import Cell, PrintedRow, PrintedTable, Tone, Weight
from scorekeeper.features.sharing import canvas as colours
from scorekeeper.features.sharing.canvas import Canvas, Font, text_width, wrap

INSET, PAD_X, PAD_Y = 6, 8, 5
MARK_ROOM = 6
WIDEST_TEXT, WIDEST_HEAD, WIDEST_DICE, NARROWEST = 250, 104, 200, 18
DIE, SMALL_DIE, DIE_GAP, THROW_GAP = 20, 15, 2, 7
# A list is never split into columns of fewer rows than this.
SHORTEST_COLUMN = 4
_TONES = {Tone.PLAIN: colours.INK, Tone.QUIET: colours.MUTED, Tone.LOSS: colours.RED, Tone.WINNER: colours.INK}


@dataclass(frozen=True, slots=True)
class _Die:
    x: float
    y: float
    face: int
    bad: bool


@dataclass(frozen=True, slots=True)
class _Content:
    cell: Cell
    style: Font
    lines: list[str]
    dice: list[_Die]
    die_size: float

    @property
    def dice_width(self) -> float:
        return max((die.x + self.die_size for die in self.dice), default=0)

    @property
    def dice_height(self) -> float:
        return self.dice[-1].y + self.die_size if self.dice else 0

    @property
    def width(self) -> float:
        return max((text_width(line, self.style.size) for line in self.lines), default=0)

    @property
    def height(self) -> float:
        return max(max(len(self.lines), 1) * self.style.leading, self.dice_height)


@dataclass(frozen=True, slots=True)
class Band:
    """A row of the table, with its cells laid out and its height known."""

    row: PrintedRow
    contents: list[_Content]
    height: float


class Grid:
    """One table, measured and ready to draw on a canvas."""

    def __init__(self, table: PrintedTable) -> None:
        self._table = table
        self._head = _band(PrintedRow(table.head), is_head=True)
        self._bands = [_band(row) for row in table.rows]
        self._mark_room = MARK_ROOM if table.has_marks else 0
        columns = list(zip(*(band.contents for band in self._bands), strict=True))
        self._text_widths = [max(content.width for content in column) for column in columns]
        self._widths = [self._column_width(index, column) for index, column in enumerate(columns)]
        self.width = sum(self._widths) + 2 * INSET

    def split(self, columns: int) -> list[list[Band]]:
        """Splits the rows into at most `columns` parts of similar height."""
        count = max(1, min(columns, len(self._bands) // SHORTEST_COLUMN)) if self._table.is_list else 1
        share = ceil(sum(band.height for band in self._bands) / count)
        parts: list[list[Band]] = [[] for _ in range(count)]
        y, index = 0.0, 0
        for band in self._bands:
            if not band.row.continues:
                index = int((y + band.height / 2) // share)
            parts[index].append(band)
            y += band.height
        return [part for part in parts if part]

    def height(self, part: Sequence[Band]) -> float:
        return self._head.height + sum(band.height for band in part) + 2 * INSET

    def draw(self, canvas: Canvas, part: Sequence[Band], x: float, y: float, width: float) -> None:
        canvas.box(x, y, width, self.height(part), colours.WHITE, radius=14, edge=colours.EDGE)
        widths = self._stretched(width - self.width)
        x, y = x + INSET, y + INSET
        for index, band in enumerate([self._head, *part]):
            if band.row.weight is not Weight.PLAIN:
                canvas.box(x, y, sum(widths), band.height, colours.DOCK)
            self._draw_band(canvas, band, x, y, widths)
            if index and not band.row.continues:
                is_strong = index == 1 or band.row.opens_section
                canvas.box(x, y - 0.5, sum(widths), 1, colours.EDGE if is_strong else colours.LINE)
            y += band.height

    def _column_width(self, index: int, column: Sequence[_Content]) -> float:
        text, dice = self._text_widths[index], max(content.dice_width for content in column)
        width = max(text + dice + (THROW_GAP if text and dice else 0), self._head.contents[index].width)
        return max(width, NARROWEST) + 2 * PAD_X + self._mark_room if width else 0

    def _stretched(self, spare: float) -> list[float]:
        """The columns' widths after `spare` extra width is divided among them.

        In a table that is a list, only text columns grow, so that numbers stay together.
        """
        takers = [
            bool(width) and (align == "<" or not self._table.is_list)
            for width, align in zip(self._widths, self._table.aligns, strict=True)
        ]
        return [
            width + spare / sum(takers) if takes else width for width, takes in zip(self._widths, takers, strict=True)
        ]

    def _draw_band(self, canvas: Canvas, band: Band, x: float, y: float, widths: list[float]) -> None:
        for index, (content, width) in enumerate(zip(band.contents, widths, strict=True)):
            if content.cell.tone is Tone.WINNER:
                canvas.box(x, y, width, band.height, colours.GOLD_TINT)
            at_end = self._table.aligns[index] == ">"
            edge = x + width - PAD_X - self._mark_room if at_end else x + PAD_X
            top = y + (band.height - len(content.lines) * content.style.leading) / 2
            for number, line in enumerate(content.lines):
                canvas.text(edge, top + number * content.style.leading, line, content.style, at_end=at_end, alone=True)
            if content.cell.mark:
                canvas.text(edge + 1, top, content.cell.mark, Font(content.style.size, colours.GOLD, bold=True))
            start = edge - self._text_widths[index] - THROW_GAP - content.dice_width if at_end else edge
            top = y + (band.height - content.dice_height) / 2
            for die in content.dice:
                across = content.dice_width - die.x - content.die_size if canvas.rtl else die.x  # as on screen
                canvas.die(start + across, top + die.y, content.die_size, die.face, bad=die.bad)
            x += width


def _band(row: PrintedRow, is_head: bool = False) -> Band:
    contents = []
    for cell in row.cells:
        if is_head:
            style = Font(14, colours.FELT, bold=True)
        else:
            is_bold = row.weight is not Weight.PLAIN or cell.tone is Tone.WINNER
            style = Font(20 if row.weight is Weight.TOTAL else 16, _TONES[cell.tone], is_bold)
        lines = wrap(cell.text, style.size, WIDEST_HEAD if is_head else WIDEST_TEXT)
        die_size = SMALL_DIE if lines else DIE
        contents.append(_Content(cell, style, lines, _placed_dice(cell, die_size), die_size))
    return Band(row, contents, max(content.height for content in contents) + 2 * PAD_Y)


def _placed_dice(cell: Cell, size: float) -> list[_Die]:
    """The position of each of a cell's dice. Lines break between throws, and inside one only if it is too long."""
    dice, step = [], size + DIE_GAP
    x = y = 0.0
    for number, throw in enumerate(cell.throws, 1):
        for index, face in enumerate(throw):
            if x and x + step * (1 if index else len(throw)) > WIDEST_DICE:
                x, y = 0, y + step + DIE_GAP
            dice.append(_Die(x, y, face, bad=number == len(cell.throws) and face == cell.bad_face))
            x += step
        if len(throw) > 1:
            x += THROW_GAP
    return dice
