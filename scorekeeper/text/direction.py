"""Keeping a stretch of text from reordering the line that it stands in, with Unicode's isolates."""

import re
import unicodedata

LEFT_TO_RIGHT, RIGHT_TO_LEFT, OWN_DIRECTION, END = ISOLATES = "\u2066\u2067\u2068\u2069"

_INNERMOST = re.compile(f"[{ISOLATES[:-1]}][^{ISOLATES}]*{END}")
_RIGHTWARD = {"L"}
_LEFTWARD = {"R", "AL", "AN"}


def runs_against(text: str, rtl: bool) -> bool:
    """Whether any of the text, outside its isolates, runs against a line of this direction."""
    if text.isascii() and not rtl:
        return False
    found = 1
    while found:
        text, found = _INNERMOST.subn("", text)
    against = _RIGHTWARD if rtl else _LEFTWARD
    # Typed figures, such as "5 5 3" or "2026-12-24", are quoted in the order in which they must be typed.
    return any(unicodedata.bidirectional(sign) in against or (rtl and "0" <= sign <= "9") for sign in text)


def isolated(text: str, direction: str = OWN_DIRECTION) -> str:
    return f"{direction}{text}{END}"
