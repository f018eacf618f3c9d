"""A game's sheet as a page to print.

The sheet is inline SVG: without a script, only a drawing can shrink to fit one page of whatever paper is chosen.
"""

from html import escape

from scorekeeper.core.game import Record
from scorekeeper.language.words import Words
from scorekeeper.printout.canvas import WHITE
from scorekeeper.printout.layout import draw_sheet

# A sheet this much wider than it is tall is larger on a page turned sideways.
WIDE = 1.15
# The heights in millimetres fit A4 and Letter, for browsers whose `vh` is the screen's even in print.
_STYLE = """
html, body { margin: 0; background: #fff; }
svg { display: block; margin: 0 auto; max-width: 100%; height: auto; }
@media print { svg { max-height: min(240mm, 99vh); break-inside: avoid; } }
@media print and (orientation: landscape) { svg { max-height: min(180mm, 99vh); } }
"""


def sheet_html(words: Words, record: Record) -> str:
    """Self-contained, and without a script."""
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
