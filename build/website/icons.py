"""Cuts Flutter's font of 8,600 icons down to those that the app, or one of Flutter's own controls, can show."""

import re
from collections import Counter
from pathlib import Path

from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont

FONT = "assets/fonts/MaterialIcons-Regular.otf"
_STYLES = ("_outlined", "_rounded", "_sharp")
_IN_PYTHON = re.compile(r"\bIcons\.([A-Z0-9_]+)")
# The compiled Dart has a constant for each icon, and one list of them all, from which Python picks.
_CONSTANT = re.compile(r'\b(B\.[\w$]+)=new A\.[\w$]+\((\d+),"MaterialIcons"')
_LONG_LIST = re.compile(r"\[(?:B\.[\w$]+,){5000,}B\.[\w$]+\]")
_MENTION = re.compile(r"\bB\.[\w$]+")


def trim_icons(site: Path, source: Path) -> None:
    """A name that the font lacks stops the build."""
    named = {name.lower() for file in source.rglob("*.py") for name in _IN_PYTHON.findall(file.read_text("utf-8"))}
    font = TTFont(site / FONT, recalcTimestamp=False, recalcBBoxes=False)
    subsetter = Subsetter()
    subsetter.populate(
        glyphs=[name if name.endswith(_STYLES) else f"{name}_baseline" for name in named],
        unicodes=_flutters_own((site / "main.dart.js").read_text("utf-8")),
    )
    subsetter.subset(font)
    font.save(site / FONT)


def _flutters_own(script: str) -> list[int]:
    mentions = Counter(_MENTION.findall(_LONG_LIST.sub("", script)))
    if used := [int(code) for name, code in _CONSTANT.findall(script) if mentions[name] > 1]:
        return used
    raise SystemExit("main.dart.js has changed: the icons that it uses can't be found.")
