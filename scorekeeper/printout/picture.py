"""A game's sheet as a picture to share."""

from scorekeeper.core.game import Record
from scorekeeper.language.words import Words
from scorekeeper.printout.canvas import PAPER
from scorekeeper.printout.layout import Drawing, draw_sheet

SHARPNESS = 2
# An iPhone's canvas holds 4096 × 4096 pixels.
LONGEST_SIDE = 4096


def sheet_svg(words: Words, record: Record) -> str:
    return picture_of(draw_sheet(words, record))


def picture_of(drawing: Drawing) -> str:
    """A self-contained SVG. Its width and height are the pixels that a PNG of it should have."""
    scale = min(SHARPNESS, LONGEST_SIDE / max(drawing.canvas.width, drawing.height))
    return drawing.canvas.svg(drawing.height, drawing.title, PAPER, scale)
