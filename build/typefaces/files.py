"""Where the fonts are written, and the two lists that describe them."""

import json
from pathlib import Path

from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parents[2]
FONTS = ROOT / "assets/web/assets/fonts"
COVERAGE = ROOT / "scorekeeper/language/coverage.txt"
WEIGHT_NAMES = {400: "Regular", 700: "Bold"}


def file_name(family: str, weight: int) -> str:
    return f"{family}-{WEIGHT_NAMES[weight]}.woff2"


def save(font: TTFont, family: str, weight: int) -> None:
    font.flavor = "woff2"
    font.recalcTimestamp = False  # The same input gives the same bytes.
    font.save(FONTS / file_name(family, weight))


def write_manifest(weights: dict[str, list[int]]) -> None:
    """Writes the list of fonts that Flutter downloads at start.

    It replaces Flet's list, which has seventeen unused ones.
    """
    manifest: list[object] = [{"family": "MaterialIcons", "fonts": [{"asset": "fonts/MaterialIcons-Regular.otf"}]}]
    for family, its_weights in weights.items():
        fonts = [{"asset": f"fonts/{file_name(family, weight)}", "weight": weight} for weight in its_weights]
        manifest.append({"family": family, "fonts": fonts})
    (FONTS.parent / "FontManifest.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


def write_coverage(families: list[str]) -> None:
    """Writes the ranges of characters that the fonts can show, plain and bold. All others get substitutes."""
    regular, bold = (
        {code for family in families for code in TTFont(FONTS / file_name(family, weight)).getBestCmap()}
        for weight in WEIGHT_NAMES
    )
    animals = set(TTFont(FONTS / file_name("Animals", 400)).getBestCmap())
    write_spans(COVERAGE, regular & bold | animals)


def write_spans(file: Path, codes: set[int]) -> None:
    firsts, lasts = (sorted(code for code in codes if code + step not in codes) for step in (-1, 1))
    spans = (f"{first:04X}-{last:04X}\n" for first, last in zip(firsts, lasts, strict=True))
    file.write_text("".join(spans), encoding="ascii")
