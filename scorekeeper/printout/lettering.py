"""Measuring and wrapping text for a printout, which is drawn in whatever font the device has."""

import re

from scorekeeper.language.direction import isolated_by_line
from scorekeeper.language.widths import ems

# These fonts have similar widths, and every system has one of them.
FONTS = "'Helvetica Neue', Arial, Roboto, 'Liberation Sans', sans-serif"
# How much wider than the app's own font they can be, in bold.
_WIDER = 1.12
# What XML forbids, and direction overrides that would spill out of a note.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def text_width(text: str, size: float) -> float:
    return size * _WIDER * ems(text)


def wrap(text: str, size: float, room: float) -> list[str]:
    """Breaks at spaces, and inside a word only if it is wider than a line."""
    lines: list[str] = []
    for word in printable(text).split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        elif text_width(word, size) <= room:
            lines.append(word)
        else:
            lines.append(word[0])
            for character in word[1:]:
                if ems(character) and text_width(lines[-1] + character, size) > room:
                    lines.append("")
                lines[-1] += character
    return isolated_by_line(lines)
