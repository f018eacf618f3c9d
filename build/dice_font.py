"""Draws the dice as a font, so that a die on screen is one character. Run: python build/dice_font.py"""

import math
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

TARGET = Path(__file__).parent.parent / "assets/web/assets/fonts/Dice-Regular.woff2"
EM, DESCENT = 1000, 150
FIXED_TIME = 3_850_000_000  # so that the same drawing gives the same file
SIDE, CORNER, STROKE, PIP, SPREAD = 900, 190, 55, 92, 232
# Places on a 3 × 3 grid, read like a page.
PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
# The first code point of each set of six. scorekeeper/family/screen/tile.py has the same three.
OUTLINED, SOLID, BARE = 0xE020, 0xE000, 0xE010


def rounded_square(pen: TTGlyphPen, x: float, y: float, side: float, corner: float, hole: bool) -> None:
    """Draws a rounded square centred at (x, y) from the middle of the glyph.

    A corner of half the side makes a circle.
    """
    reach = corner / math.cos(math.pi / 8)
    arcs = []
    for quarter, (right, up) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        centre_x = EM / 2 + x + right * (side / 2 - corner)
        centre_y = EM / 2 - DESCENT + y + up * (side / 2 - corner)
        steps = [((quarter * 4 + step) * math.pi / 8, reach if step % 2 else corner) for step in (0, 1, 3, 4)]
        arcs.append([(round(centre_x + r * math.cos(a)), round(centre_y + r * math.sin(a))) for a, r in steps])
    if not hole:  # TrueType fills clockwise contours
        arcs = [arc[::-1] for arc in reversed(arcs)]
    for index, (start, *curve) in enumerate(arcs):
        (pen.lineTo if index else pen.moveTo)(start)
        pen.qCurveTo(*curve)
    pen.closePath()


def die(style: int, places: tuple[int, ...]) -> TTGlyphPen:
    pen = TTGlyphPen(None)
    if style != BARE:
        rounded_square(pen, 0, 0, SIDE, CORNER, hole=False)
    if style == OUTLINED:
        rounded_square(pen, 0, 0, SIDE - 2 * STROKE, CORNER - STROKE, hole=True)
    for place in places:
        x, y = (place % 3 - 1) * SPREAD, (1 - place // 3) * SPREAD
        rounded_square(pen, x, y, 2 * PIP, PIP, hole=style == SOLID)
    return pen


def main() -> None:
    pens = {style + face: die(style, places) for style in (OUTLINED, SOLID, BARE) for face, places in enumerate(PIPS)}
    pens[ord(" ")] = TTGlyphPen(None)
    names = {code: f"uni{code:04X}" for code in pens}
    glyphs = {".notdef": TTGlyphPen(None).glyph()} | {names[code]: pen.glyph() for code, pen in pens.items()}
    font = FontBuilder(EM, isTTF=True)
    font.updateHead(created=FIXED_TIME, modified=FIXED_TIME)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    widths = {name: EM if glyph.numberOfContours else EM // 3 for name, glyph in glyphs.items()}
    font.setupHorizontalMetrics({name: (widths[name], glyph.xMin) for name, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=EM - DESCENT, descent=-DESCENT)
    font.setupNameTable({"familyName": "Dice", "styleName": "Regular"})
    font.setupOS2(sTypoAscender=EM - DESCENT, sTypoDescender=-DESCENT, usWinAscent=EM - DESCENT, usWinDescent=DESCENT)
    font.setupPost()
    font.font.flavor = "woff2"
    font.save(str(TARGET))


if __name__ == "__main__":
    main()
