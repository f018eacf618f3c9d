"""A game's sheet as a picture or as a page to print, and the standings as a picture."""

from collections.abc import Sequence
from html import escape
from math import ceil
from typing import NamedTuple

from scorekeeper.core.game import Record
from scorekeeper.family.printout import Cell, PrintedRow, PrintedTable, Tone
from scorekeeper.features.sharing import canvas as colours
from scorekeeper.features.sharing.canvas import PAPER, WHITE, Canvas, Font, text_width, wrap
from scorekeeper.features.sharing.grid import Grid
from scorekeeper.features.sharing.layout import GAP, MARGIN, PAD, Drawing, Pen, draw_sheet, page_for
from scorekeeper.language.direction import isolated
from scorekeeper.language.words import Words

SHARPNESS = 2
# An iPhone's canvas holds 4096 × 4096 pixels.
LONGEST_SIDE = 4096
# A sheet this much wider than it is tall is larger on a page turned sideways.
WIDE = 1.15
# The heights in millimetres fit A4 and Letter, for browsers whose `vh` is the screen's even in print.
_STYLE = """
html, body { margin: 0; background: #fff; }
svg { display: block; margin: 0 auto; max-width: 100%; height: auto; }
@media print { svg { max-height: min(240mm, 99vh); break-inside: avoid; } }
@media print and (orientation: landscape) { svg { max-height: min(180mm, 99vh); } }
"""
PLOT_HEIGHT, SAMPLE = 170, 36
_DASHES = ("", "9 6", "2 5", "18 4", "12 4 2 4", "4 3")
_SMALL = Font(14, colours.MUTED)


def sheet_svg(words: Words, record: Record) -> str:
    return picture_of(draw_sheet(words, record))


def picture_of(drawing: Drawing) -> str:
    """The drawing as a self-contained SVG, whose width and height are the pixels that a PNG of it should have."""
    scale = min(SHARPNESS, LONGEST_SIDE / max(drawing.canvas.width, drawing.height))
    return drawing.canvas.svg(drawing.height, drawing.title, PAPER, scale)


def sheet_html(words: Words, record: Record) -> str:
    """A game's score sheet as a self-contained web page to print.

    The sheet is inline SVG: without a script, only a drawing can shrink to fit one page of whatever paper is chosen.
    """
    drawing = draw_sheet(words, record, save_ink=True)
    size = "size: landscape; " if drawing.canvas.width > WIDE * drawing.height else ""
    return f"""<!DOCTYPE html>
<html lang="{escape(words.language)}" dir="{"rtl" if drawing.canvas.rtl else "ltr"}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(drawing.title)}</title>
<style>
@page {{ {size}margin: 10mm; }}{_STYLE}</style>
</head>
<body>
{drawing.canvas.svg(drawing.height, drawing.title, WHITE, scale=1)}</body>
</html>
"""


class Racer(NamedTuple):
    """One player's line in the chart of wins over time."""

    name: str
    colour: str
    wins: Sequence[int]


class Poster(NamedTuple):
    """The content of the standings' picture, already in words."""

    details: Sequence[str]
    """The lines under the title that say which games are counted, and on which days."""
    heads: Sequence[str]
    rows: Sequence[tuple[int, str, Sequence[str]]]
    """Each player's place, name, and a figure for each of `heads`."""
    footnotes: Sequence[str]
    race: Sequence[Racer]


def standings_svg(words: Words, poster: Poster) -> str:
    grid = Grid(_table(words, poster))
    pen, columns = page_for(words, [grid], len(poster.rows))
    title = words("tab.standings")
    pen.banner(title, (6,), poster.details)
    pen.table(grid, columns)
    if poster.race:
        _race(words, pen, poster.race)
    for line in poster.footnotes:
        pen.paragraph(line, _SMALL)
    pen.signature(words("app.name"))
    return picture_of(Drawing(pen.canvas, ceil(pen.y + MARGIN), title))


def _table(words: Words, poster: Poster) -> PrintedTable:
    rows = []
    for place, name, figures in poster.rows:
        tone = Tone.WINNER if place == 1 else Tone.PLAIN
        rows.append(PrintedRow(tuple(Cell(text, tone) for text in (words.number(place), isolated(name), *figures))))
    head = (words("cli.place"), words("cli.player"), *poster.heads)
    return PrintedTable(tuple(map(Cell, head)), tuple(rows), "><" + ">" * len(poster.heads), is_list=True)


def _race(words: Words, pen: Pen, racers: Sequence[Racer]) -> None:
    canvas, start, room = pen.canvas, MARGIN + PAD, pen.room - 2 * PAD
    names = [wrap(words.name(racer.name), _SMALL.size, room - SAMPLE - 8) for racer in racers]
    top = pen.y + PAD + 2 * _SMALL.leading
    y = top + PLOT_HEIGHT + GAP
    height = y + sum(map(len, names)) * _SMALL.leading + PAD - pen.y
    canvas.box(MARGIN, pen.y, pen.room, height, colours.WHITE, radius=14, edge=colours.EDGE)
    canvas.text(start, pen.y + 14, words("standings.race.help"), _SMALL)
    _plot(words, canvas, racers, top)
    for index, (racer, lines) in enumerate(zip(racers, names, strict=True)):
        sample = [(canvas.left(start, SAMPLE) + along, y + 9) for along in (0, SAMPLE)]
        canvas.line(sample, racer.colour, 3, _DASHES[index % len(_DASHES)])
        for line in lines:
            canvas.text(start + SAMPLE + 8, y, line, Font(_SMALL.size, racer.colour, bold=True))
            y += _SMALL.leading
    pen.y += height + GAP


def _plot(words: Words, canvas: Canvas, racers: Sequence[Racer], top: float) -> None:
    """Draws the chart of wins over time. It runs from left to right in every language, as on screen."""
    most = max(racer.wins[-1] for racer in racers)
    left, right = MARGIN + PAD + text_width(words.number(most), _SMALL.size) + 8, canvas.width - MARGIN - PAD

    def y(wins: int) -> float:
        return top + PLOT_HEIGHT * (1 - wins / most)

    for wins in dict.fromkeys((0, most // 2, most)):
        canvas.line([(left, y(wins)), (right, y(wins))], colours.LINE, 1)
        canvas.text(canvas.left(left - 8, 0), y(wins) - 9, words.number(wins), _SMALL, at_end=not canvas.rtl)
    for index, racer in enumerate(racers):
        step = (right - left) / (len(racer.wins) - 1)
        points = [(left + number * step, y(wins)) for number, wins in enumerate(racer.wins)]
        canvas.line(points, racer.colour, 3, _DASHES[index % len(_DASHES)])
