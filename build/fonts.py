"""Remake the bundled fonts, their manifest and coverage: `python build/fonts.py`. Needs npm and the `assets` extra."""

import io
import json
import math
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parent.parent
FONTS = ROOT / "assets/web/assets/fonts"
COVERAGE = ROOT / "scorekeeper/text/coverage.txt"
WEIGHT_NAMES = {400: "Regular", 700: "Bold"}

Point = tuple[float, float]


@dataclass(frozen=True)
class Family:
    name: str
    package: str
    licence: str
    files: dict[int, str]
    unicodes: str


FAMILIES = (
    Family(
        name="Nunito",
        package="@expo-google-fonts/nunito@0.4.2",
        licence="LICENSE_FONT",
        # Heavier cuts than their names say: the phone lies at arm's length in a dim room.
        files={400: "600SemiBold/Nunito_600SemiBold.ttf", 700: "800ExtraBold/Nunito_800ExtraBold.ttf"},
        # Latin with its extensions and accents, Cyrillic, punctuation, № and the minus sign.
        unicodes="20-7E,A0-24F,2BB-2BC,300-328,400-4FF,1E00-1EFF,2009-2027,2030,2039-203A,2116,2212",
    ),
    Family(
        name="Vazirmatn",
        package="vazirmatn@33.0.3",
        licence="OFL.txt",
        files={400: "fonts/ttf/Vazirmatn-Regular.ttf", 700: "fonts/ttf/Vazirmatn-Bold.ttf"},
        # Only ever a fallback, so Nunito supplies the Latin letters.
        unicodes="20,A0,AB,BB,600-6FF,200C-200F",
    ),
)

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


def file_name(family: str, weight: int) -> str:
    return f"{family}-{WEIGHT_NAMES[weight]}.woff2"


def fetch(package: str, members: list[str]) -> dict[str, bytes]:
    """Some files of an npm package, by their path in it."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            files = {member: archive.extractfile(f"package/{member}") for member in members}
            return {member: file.read() for member, file in files.items() if file}


def save(font: TTFont, family: str, weight: int) -> None:
    font.flavor = "woff2"
    font.recalcTimestamp = False  # The same input gives the same bytes.
    font.save(FONTS / file_name(family, weight))


def cut(family: Family) -> None:
    """Write the family's subsets and its licence."""
    files = fetch(family.package, [family.licence, *family.files.values()])
    (FONTS / f"{family.name}-OFL.txt").write_bytes(files[family.licence])
    for weight, member in family.files.items():
        font = TTFont(io.BytesIO(files[member]))
        # With its outline kept, a sign that no font has shows as a box, not as nothing.
        subsetter = subset.Subsetter(subset.Options(layout_features=["*"], hinting=False, notdef_outline=True))
        subsetter.populate(unicodes=subset.parse_unicodes(family.unicodes))
        subsetter.subset(font)
        font["OS/2"].usWeightClass = weight
        save(font, family.name, weight)


def draw_stroke(pen: TTGlyphPen, start: Point, end: Point, width: int) -> None:
    """One clockwise contour: half a circle round each end, joined by straight sides."""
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


def write_manifest(weights: dict[str, list[int]]) -> None:
    """Flutter downloads every font listed here, so this replaces Flet's list, with its seventeen unused ones."""
    manifest: list[object] = [{"family": "MaterialIcons", "fonts": [{"asset": "fonts/MaterialIcons-Regular.otf"}]}]
    for family, its_weights in weights.items():
        fonts = [{"asset": f"fonts/{file_name(family, weight)}", "weight": weight} for weight in its_weights]
        manifest.append({"family": family, "fonts": fonts})
    (FONTS.parent / "FontManifest.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


def write_coverage(families: list[str]) -> None:
    """The code points that text can use in either weight, as ranges. The app puts stand-ins for all others."""
    regular, bold = (
        {code for family in families for code in TTFont(FONTS / file_name(family, weight)).getBestCmap()}
        for weight in WEIGHT_NAMES
    )
    codes = regular & bold
    firsts, lasts = (sorted(code for code in codes if code + step not in codes) for step in (-1, 1))
    spans = (f"{first:04X}-{last:04X}\n" for first, last in zip(firsts, lasts, strict=True))
    COVERAGE.write_text("".join(spans), encoding="ascii")


def main() -> None:
    FONTS.mkdir(parents=True, exist_ok=True)
    for family in FAMILIES:
        cut(family)
    for weight in SYMBOL_STROKES:
        draw_symbols(weight)
    write_coverage([*(family.name for family in FAMILIES), "Symbols"])
    write_manifest(
        {family.name: list(family.files) for family in FAMILIES} | {"Symbols": list(SYMBOL_STROKES), "Dice": [400]}
    )


if __name__ == "__main__":
    main()
