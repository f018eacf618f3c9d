"""Lays out a whole sheet (banner, result, tables and footnotes) in roughly the shape of a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import ceil, isqrt

from scorekeeper.core.dice import Dice
from scorekeeper.core.game import Record
from scorekeeper.family.printout import Description
from scorekeeper.features.sharing import canvas as colours
from scorekeeper.features.sharing.canvas import Canvas, Font, wrap
from scorekeeper.features.sharing.describe import describe
from scorekeeper.features.sharing.grid import Grid
from scorekeeper.language.dates import full_day, known_time
from scorekeeper.language.direction import isolated
from scorekeeper.language.words import Words

MARGIN, GAP, PAD = 24, 16, 20
NARROWEST = 520
EMBLEM_DIE, EMBLEM_STEP = 30, 35
PAGE_SHAPE = 1.3
"""The height of a printed page divided by its width."""
# The rough height of everything above and below the tables.
FRAME_HEIGHT = 250
# A longer note would shrink the scores out of sight.
MOST_NOTE_LINES = 40


@dataclass(frozen=True, slots=True)
class Drawing:
    """A finished picture, with its height and title."""

    canvas: Canvas
    height: int
    title: str


def draw_sheet(words: Words, record: Record, *, save_ink: bool = False) -> Drawing:
    sheet = describe(words, record, isolated)
    grids = [Grid(table) for table in sheet.body.tables]
    pen, columns = page_for(words, grids, rows=max(len(table.rows) for table in sheet.body.tables))
    date = _date(words, sheet.date) if sheet.date else ""
    pen.banner(sheet.title, sheet.emblem, [date, words.dotted(sheet.house_rules)], save_ink)
    pen.verdict(sheet)
    for grid in grids:
        pen.table(grid, columns)
    for line in (*sheet.body.footnotes, *sheet.events):
        pen.paragraph(line, Font(14, colours.MUTED))
    pen.note(sheet.note)
    pen.signature(words("app.name"))
    return Drawing(pen.canvas, ceil(pen.y + MARGIN), words.dotted([sheet.title, date]))


def page_for(words: Words, grids: list[Grid], rows: int) -> tuple["Pen", int]:
    """Returns a `Pen` for drawing on a new page wide enough for the tables, and how many columns to lay them out in."""
    columns = _best_columns(grids, rows)
    room = _room(grids, columns)
    return Pen(Canvas(room + 2 * MARGIN, words.rtl), room), columns


def _date(words: Words, moment: datetime) -> str:
    return words.dotted([full_day(words, moment.date()), known_time(words, moment)])


def _room(grids: list[Grid], columns: int) -> int:
    return ceil(max(NARROWEST, columns * (max(grid.width for grid in grids) + GAP) - GAP))


def _best_columns(grids: list[Grid], rows: int) -> int:
    """The number of columns that lets the sheet be largest on an upright page."""

    def page_width(columns: int) -> float:
        height = FRAME_HEIGHT + sum(max(map(grid.height, grid.split(columns))) for grid in grids)
        return max(_room(grids, columns), height / PAGE_SHAPE)

    return min(range(1, isqrt(rows) + 2), key=page_width)


class Pen:
    """Draws the blocks of a picture on a canvas, each below the one before."""

    def __init__(self, canvas: Canvas, room: int) -> None:
        self.canvas, self.room = canvas, room
        self.y: float = MARGIN

    def banner(self, heading: str, dice: Dice, details: Sequence[str], save_ink: bool = False) -> None:
        title = Font(32, colours.FELT if save_ink else colours.WHITE, bold=True)
        small = Font(15, colours.MUTED if save_ink else colours.ON_FELT_MUTED)
        room, emblem = self.room - 2 * PAD, EMBLEM_STEP * (len(dice) - 1) + EMBLEM_DIE
        lines = [(line, title) for line in wrap(heading, title.size, room - emblem - GAP)]
        lines += [(line, small) for detail in details for line in wrap(detail, small.size, room)]
        self._panel(lines, PAD, colours.WHITE if save_ink else colours.FELT, colours.FELT)
        for index, face in enumerate(dice[::-1] if self.canvas.rtl else dice):  # dice run left to right
            self.canvas.die(MARGIN + PAD + room - emblem + index * EMBLEM_STEP, MARGIN + PAD + 5, EMBLEM_DIE, face)

    def verdict(self, sheet: Description) -> None:
        # In an unfinished game this lists who is to move, which can be long, so keep it small.
        style = Font(20, bold=True) if sheet.finished else Font(15)
        lines = [(line, style) for line in wrap(sheet.verdict, style.size, self.room - 2 * PAD)]
        self._panel(lines, 12, colours.AMBER if sheet.finished else colours.DOCK)

    def table(self, grid: Grid, columns: int) -> None:
        step, parts = (self.room + GAP) / columns, grid.split(columns)
        for index, part in enumerate(parts):
            grid.draw(self.canvas, part, MARGIN + index * step, self.y, step - GAP)
        self.y += max(map(grid.height, parts)) + GAP

    def paragraph(self, text: str, style: Font) -> None:
        for line in wrap(text, style.size, self.room - 2 * PAD):
            self.canvas.text(MARGIN + PAD, self.y, line, style)
            self.y += style.leading
        self.y += 4

    def note(self, note: str) -> None:
        style = Font(16)
        lines = [line for typed in note.splitlines() for line in wrap(typed, style.size, self.room - 2 * PAD) or [""]]
        if len(lines) > MOST_NOTE_LINES:
            lines[MOST_NOTE_LINES - 1 :] = ["…"]
        if any(lines):
            self.y += 6
            self._panel([(line, style) for line in lines], 12, colours.WHITE, colours.EDGE, alone=True)

    def signature(self, name: str) -> None:
        style = Font(13, colours.MUTED, bold=True)
        self.canvas.text(MARGIN + self.room - PAD, self.y, name, style, at_end=True)
        self.y += style.size

    def _panel(self, lines: list[tuple[str, Font]], pad: int, fill: str, edge: str = "", alone: bool = False) -> None:
        height = sum(style.leading for _, style in lines) + 2 * pad
        self.canvas.box(MARGIN, self.y, self.room, height, fill, radius=14, edge=edge)
        y = self.y + pad
        for line, style in lines:
            self.canvas.text(MARGIN + PAD, y, line, style, alone=alone)
            y += style.leading
        self.y += height + GAP
