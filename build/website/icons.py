"""Cuts Flutter's font of 8,600 icons down to those that the app, or one of Flutter's own controls, can show."""

import re
from pathlib import Path

from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont

FONT = "assets/fonts/MaterialIcons-Regular.otf"
_STYLES = ("_outlined", "_rounded", "_sharp")
_IN_PYTHON = re.compile(r"\bIcons\.([A-Z0-9_]+)")
# The icons that Flutter's and Flet's own controls may draw, such as a menu's arrow. Review them when upgrading Flet.
BUILT_IN = """
    access_time arrow_back arrow_downward arrow_drop_down arrow_drop_up arrow_left arrow_right arrow_upward
    brightness_high brightness_low brightness_medium calendar_today cancel cancel_outlined check check_box
    check_box_outline_blank chevron_left chevron_right clear close content_copy done drag_handle edit edit_outlined
    error_outline expand_more fast_forward fast_rewind favorite fullscreen fullscreen_exit graphic_eq info_outlined
    keyboard_outlined menu more_horiz more_vert skip_next skip_previous visibility visibility_off volume_down
    volume_off volume_up
"""


def trim_icons(site: Path, source: Path) -> None:
    """Trims the icon font to `BUILT_IN` and every `Icons.NAME` in the source. An unknown name stops the build."""
    named = {name.lower() for file in source.rglob("*.py") for name in _IN_PYTHON.findall(file.read_text("utf-8"))}
    font = TTFont(site / FONT, recalcTimestamp=False, recalcBBoxes=False)
    subsetter = Subsetter()
    subsetter.populate(
        glyphs=[name if name.endswith(_STYLES) else f"{name}_baseline" for name in (*named, *BUILT_IN.split())]
    )
    subsetter.subset(font)
    font.save(site / FONT)
