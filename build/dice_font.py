"""Draws the dice and the keys' icons as a font, so that each is one character. Run: python build/dice_font.py"""

import math
from itertools import pairwise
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
FIRST_ICON, ICON_GRID, ICON_STROKE = 0xE030, 24, 2.1
Point = tuple[float, float]


def arc(x: float, y: float, radius: float, start: int, end: int) -> list[Point]:
    """Points along a circle, clockwise between two angles in degrees."""
    angles = map(math.radians, range(start, end + 1, 15))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


UNDO: list[list[Point]] = [[(9, 4), (4, 9), (9, 14)], [(4, 9), *arc(14.5, 14.5, 5.5, -90, 90), (11, 20)]]
# Lines on a grid whose y runs down, in the order of `Icon` in scorekeeper/family/screen/tile.py.
ICONS: dict[str, list[list[Point]]] = {
    "undo": UNDO,
    "redo": [[(ICON_GRID - x, y) for x, y in line] for line in UNDO],
    "hold": [[(12, 3), (12, 14)], [(7.5, 10), (12, 14.5), (16.5, 10)], [(3, 14), (3, 21), (21, 21), (21, 14)]],
    "send": [[(12, 3), (12, 15)], [(7.5, 7.5), (12, 3), (16.5, 7.5)], [(4, 13), (4, 21), (20, 21), (20, 13)]],
    "tick": [[(4, 13), (9.5, 18), (20, 6)]],
    "cross": [[(6, 6), (18, 18)], [(18, 6), (6, 18)]],
    "flag": [[(5, 22), (5, 3), (20, 3), (16, 8), (20, 13), (5, 13)]],
    "left": [[(15, 5), (8, 12), (15, 19)]],
    "right": [[(9, 5), (16, 12), (9, 19)]],
    "more": [arc(x, 12, 1, 0, 360)[::3] for x in (5, 12, 19)],
}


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


def fill(pen: TTGlyphPen, corners: list[Point]) -> None:
    """Draws a polygon whose corners are given clockwise on the icons' grid."""
    unit = EM / ICON_GRID
    for index, (x, y) in enumerate(corners):
        (pen.lineTo if index else pen.moveTo)((round(x * unit), round(EM - DESCENT - y * unit)))
    pen.closePath()


def stroked(lines: list[list[Point]], width: float = ICON_STROKE) -> TTGlyphPen:
    pen = TTGlyphPen(None)
    for line in lines:
        for start, end in pairwise(line):
            way = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))
            ends = arc(*end, width / 2, way - 90, way + 90)[::3], arc(*start, width / 2, way + 90, way + 270)[::3]
            fill(pen, ends[0] + ends[1])
    return pen


def star() -> TTGlyphPen:
    pen = TTGlyphPen(None)
    angles = range(-90, 270, 36)
    fill(pen, [arc(12, 12.5, 4.6 if index % 2 else 11, angle, angle)[0] for index, angle in enumerate(angles)])
    return pen


def no_die() -> TTGlyphPen:
    """A die's outline in dashes."""
    corners = [arc(x, y, 5, a + 15, a + 75) for x, y, a in ((18, 18, 0), (6, 18, 90), (6, 6, 180), (18, 6, 270))]
    dashes: list[list[Point]] = [[(at, side), (at + 2, side)] for at in (6.9, 11, 15.1) for side in (1, 23)]
    return stroked([*corners, *dashes, *([(y, x) for x, y in dash] for dash in dashes)], 0.7)


def camera() -> TTGlyphPen:
    body: list[Point] = [(2.5, 7.5), (7, 7.5), (9, 4.5), (15, 4.5), (17, 7.5), (21.5, 7.5), (21.5, 20), (2.5, 20)]
    return stroked([[*body, body[0]], arc(12, 13.3, 3.4, 0, 360)[::2]])


def main() -> None:
    pens = {style + face: die(style, places) for style in (OUTLINED, SOLID, BARE) for face, places in enumerate(PIPS)}
    pens |= dict(enumerate([*map(stroked, ICONS.values()), star(), no_die(), camera()], FIRST_ICON))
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
