"""Draws the Symbols font: the arrows, tick and box that the text font lacks."""

import math

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from typefaces.files import WEIGHT_NAMES, save

Point = tuple[float, float]

# Signs that Nunito lacks, as round-ended strokes to match it, on a 1000-unit em.
SYMBOLS: dict[str, list[tuple[Point, Point]]] = {
    "→": [((100, 340), (700, 340)), ((480, 560), (700, 340)), ((480, 120), (700, 340))],
    "←": [((100, 340), (700, 340)), ((320, 560), (100, 340)), ((320, 120), (100, 340))],
    "✓": [((120, 320), (310, 90)), ((310, 90), (680, 610))],
    "□": [((140, 50), (140, 620)), ((140, 620), (660, 620)), ((660, 620), (660, 50)), ((660, 50), (140, 50))],
    # Direction isolates draw nothing, but Flutter looks for a font that has them.
    **{isolate: [] for isolate in "\u2066\u2067\u2068\u2069"},
}
SYMBOL_ADVANCE = 800
SYMBOL_STROKES = {400: 96, 700: 136}
# Nunito's own, so that a line with an arrow is no taller than its neighbours.
ASCENT, DESCENT = 1011, 353


def draw_stroke(pen: TTGlyphPen, start: Point, end: Point, width: int) -> None:
    """Draws a straight line with round ends, as one clockwise contour."""
    heading = math.atan2(end[1] - start[1], end[0] - start[0])

    def around(centre: Point, angle: float, radius: float) -> Point:
        return round(centre[0] + radius * math.cos(angle)), round(centre[1] + radius * math.sin(angle))

    radius, step = width / 2, math.pi / 4
    for centre, angle, reach in ((end, heading + 2 * step, pen.moveTo), (start, heading - 2 * step, pen.lineTo)):
        reach(around(centre, angle, radius))
        controls = [around(centre, angle - (i + 0.5) * step, radius / math.cos(step / 2)) for i in range(4)]
        pen.qCurveTo(*controls, around(centre, angle - math.pi, radius))
    pen.closePath()


def draw_symbols(weight: int) -> None:
    names = {sign: f"uni{ord(sign):04X}" for sign in SYMBOLS}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for sign, strokes in SYMBOLS.items():
        pen = TTGlyphPen(None)
        for start, end in strokes:
            draw_stroke(pen, start, end, SYMBOL_STROKES[weight])
        glyphs[names[sign]] = pen.glyph()

    builder = FontBuilder(1000, isTTF=True)
    builder.updateHead(created=3_850_000_000, modified=3_850_000_000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(sign): name for sign, name in names.items()})
    builder.setupGlyf(glyphs)
    metrics = {name: (SYMBOL_ADVANCE, glyph.xMin) for name, glyph in glyphs.items()}
    builder.setupHorizontalMetrics(metrics | {names[sign]: (0, 0) for sign, strokes in SYMBOLS.items() if not strokes})
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupNameTable({"familyName": "Symbols", "styleName": WEIGHT_NAMES[weight]})
    builder.setupOS2(
        usWeightClass=weight,
        fsType=0,
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
    )
    builder.setupPost()
    save(builder.font, "Symbols", weight)
