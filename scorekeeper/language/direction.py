"""Writing direction: finding it, and stopping a name from reordering the rest of its line."""

import re
import unicodedata

LEFT_TO_RIGHT, RIGHT_TO_LEFT, OWN_DIRECTION, END = ISOLATES = "\u2066\u2067\u2068\u2069"
LEFT_TO_RIGHT_MARK = "\u200e"

_INNERMOST = re.compile(f"[{ISOLATES[:-1]}][^{ISOLATES}]*{END}")
_RIGHTWARD = {"L"}
_LEFTWARD = {"R", "AL", "AN"}


def is_right_to_left(text: str) -> bool:
    """Whether the text runs right to left, judged by its first letter."""
    directions = map(unicodedata.bidirectional, text)
    return next((one for one in directions if one in ("L", "R", "AL")), "L") != "L"


def runs_against(text: str, rtl: bool) -> bool:
    """Whether the text has any part written in the opposite direction to its line, which is right to left if `rtl`.

    Parts inside Unicode directional isolates don't count.
    """
    if text.isascii() and not rtl:
        return False
    found = 1
    while found:
        text, found = _INNERMOST.subn("", text)
    against = _RIGHTWARD if rtl else _LEFTWARD
    # ASCII digits count as left-to-right, or "5 5 3" and "2026-12-24" would be shown backwards.
    return any(unicodedata.bidirectional(sign) in against or (rtl and "0" <= sign <= "9") for sign in text)


def isolated(text: str, direction: str = OWN_DIRECTION) -> str:
    return f"{direction}{text}{END}"


def isolated_by_line(lines: list[str]) -> list[str]:
    """Returns the lines with their Unicode directional isolates balanced, so that each can be drawn alone.

    An isolate that spans a line break is closed before it and opened again after it.
    """
    whole, is_open = [], False
    for line in lines:
        if is_open:
            line = OWN_DIRECTION + line
        is_open = line.rfind(OWN_DIRECTION) > line.rfind(END)
        whole.append(line + END if is_open else line)
    return whole


def between_marks(text: str) -> str:
    """The text between direction marks, so that it can't reorder a terminal's line. Few terminals support isolates."""
    return f"{LEFT_TO_RIGHT_MARK}{text}{LEFT_TO_RIGHT_MARK}" if runs_against(text, rtl=False) else text
