"""Measuring and wrapping text for a font that is not known: whichever the device has."""

import re
import unicodedata
from functools import lru_cache

# Faces of much the same widths, one of which is on every system.
FONTS = "'Helvetica Neue', Arial, Roboto, 'Liberation Sans', sans-serif"
_OPEN, _CLOSE = "\u2068", "\u2069"
# What XML forbids, and direction overrides that would spill out of a note.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def is_right_to_left(text: str) -> bool:
    """By its first letter."""
    directions = (unicodedata.bidirectional(character) for character in text)
    return next((one for one in directions if one in ("L", "R", "AL")), "L") != "L"


def isolated(name: str) -> str:
    return f"{_OPEN}{name}{_CLOSE}"


def text_width(text: str, size: float) -> float:
    """Generous enough for bold type."""
    return size * sum(map(_ems, text))


def wrap(text: str, size: float, room: float) -> list[str]:
    """Breaks at spaces, and inside a word only if it is wider than a line."""
    lines: list[str] = []
    line, used = "", 0.0
    for word in printable(text).split():
        if line and used + text_width(f" {word}", size) > room:
            lines.append(line)
            line, used = "", 0.0
        for character in f" {word}" if line else word:
            step = size * _ems(character)
            if line and step and used + step > room:
                lines.append(line)
                line, used = "", 0.0
            line, used = line + character, used + step
    return _isolated_by_line([*lines, line]) if line else lines


def _isolated_by_line(lines: list[str]) -> list[str]:
    """Each line is drawn alone, so a name that is cut in two is closed, and opened again."""
    whole, is_open = [], False
    for line in lines:
        line = _OPEN * is_open + line
        is_open = line.rfind(_OPEN) > line.rfind(_CLOSE)
        whole.append(line + _CLOSE * is_open)
    return whole


@lru_cache(maxsize=1024)
def _ems(character: str) -> float:
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        return 0
    if character in " iljI.,:;'’!|·":
        return 0.32
    if character in "ftr-()*":
        return 0.42
    if character in "mwMW@%—…жмфшщыюЖМФШЩЫЮ":
        return 1.05
    if category == "So":
        return 1.3
    if unicodedata.east_asian_width(character) in "WF":
        return 1.05
    if category == "Lu":
        return 0.78
    return 0.61 if character.isascii() else 0.7
