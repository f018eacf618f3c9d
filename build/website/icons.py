"""Cuts Flutter's icon font, which draws 2,000 icons in each of four styles, down to what can be shown."""

import re
from pathlib import Path

from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont

FONT = "assets/fonts/MaterialIcons-Regular.otf"
# Flutter's own controls use the plain style, which is kept whole, and these two in the date and time pickers.
PLAIN = "_baseline"
FLUTTERS_OWN = ("edit_outlined", "keyboard_outlined")
_STYLED = re.compile(r"\bIcons\.(\w+_(?:OUTLINED|ROUNDED|SHARP))\b")


def trim_icons(site: Path, source: Path) -> None:
    named = {name.lower() for file in source.rglob("*.py") for name in _STYLED.findall(file.read_text("utf-8"))}
    font = TTFont(site / FONT, recalcTimestamp=False, recalcBBoxes=False)
    subsetter = Subsetter()
    # A name that the font lacks stops the build.
    subsetter.populate(glyphs=[*named, *FLUTTERS_OWN, *(one for one in font.getGlyphOrder() if one.endswith(PLAIN))])
    subsetter.subset(font)
    font.save(site / FONT)
