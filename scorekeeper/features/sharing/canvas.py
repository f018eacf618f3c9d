"""Shapes, text and dice as SVG, in the device's own fonts.

Every `x` runs in the reading direction, so a right-to-left sheet is mirrored.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from scorekeeper.language.direction import is_right_to_left, isolated_by_line
from scorekeeper.language.widths import ems

# These fonts have similar widths, and every system has one of them.
FONT_FAMILIES = "'Helvetica Neue', Arial, Roboto, 'Liberation Sans', sans-serif"
# How much wider than the app's own font they can be, in bold.
_WIDER = 1.12
# What XML forbids, and direction overrides that would spill out of a note.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e]")
PAPER, WHITE, DOCK, LINE, EDGE = "#FAF6EE", "#FFFFFF", "#EFE8D8", "#E9E2D2", "#CBC2AC"
INK, MUTED, FELT, ON_FELT_MUTED = "#1F2A24", "#5B635D", "#1B4D3C", "#CFE5DA"
AMBER, GOLD, GOLD_TINT, RED = "#F2B441", "#875A00", "#FDEFCB", "#B3392F"
_DIE = 20
# Places on a die's three-by-three grid, row by row.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def text_width(text: str, size: float) -> float:
    return size * _WIDER * ems(text)


def wrap(text: str, size: float, room: float) -> list[str]:
    """Breaks the text into lines no wider than `room`: at spaces, and inside a word only if it is wider than a line."""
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


@dataclass(frozen=True, slots=True)
class Font:
    """The size, colour and weight of a piece of text."""

    size: float
    colour: str = INK
    bold: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.3


class Canvas:
    """An SVG picture being drawn."""

    def __init__(self, width: float, rtl: bool) -> None:
        self.width, self.rtl = width, rtl
        self._shapes: list[str] = []
        self._dice: dict[str, str] = {}

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, radius: float = 0, edge: str = ""
    ) -> None:
        place = f'x="{self.left(x, width):.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
        outline = f' stroke="{edge}"' if edge else ""
        self._shapes.append(f'<rect {place} rx="{radius}" fill="{fill}"{outline}/>')

    def text(self, x: float, y: float, text: str, style: Font, *, at_end: bool = False, alone: bool = False) -> None:
        """Draws one line of text, whose top is at `y`.

        With `alone`, as for a note, its own script decides whether it runs left to right, and not the page's language.
        """
        rtl = is_right_to_left(text) if alone else self.rtl
        ends_on_right = at_end != self.rtl
        attributes = (
            f'x="{self.left(x, 0):.1f}" y="{y + style.size:.1f}" font-size="{style.size}" fill="{style.colour}"'
        )
        if style.bold:
            attributes += ' font-weight="bold"'
        if rtl:
            attributes += ' direction="rtl"'
        if ends_on_right != rtl:
            attributes += ' text-anchor="end"'
        self._shapes.append(f"<text {attributes}>{escape(printable(text), quote=False)}</text>")

    def line(self, points: Sequence[tuple[float, float]], colour: str, width: float, dashes: str = "") -> None:
        """Draws a line through the points. Unlike other shapes, they are measured from the left in every language."""
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        stroke = f'stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes or "none"}"'
        self._shapes.append(f'<polyline points="{path}" fill="none" stroke-linejoin="round" {stroke}/>')

    def die(self, x: float, y: float, size: float, face: int, *, bad: bool = False) -> None:
        name = f"{'bad' if bad else 'die'}-{face}"
        if name not in self._dice:
            self._dice[name] = _die(name, face, bad)
        place = f"translate({self.left(x, size):.1f} {y:.1f}) scale({size / _DIE:g})"
        self._shapes.append(f'<use href="#{name}" transform="{place}"/>')

    def svg(self, height: float, title: str, paper: str, scale: float) -> str:
        size = f'width="{round(self.width * scale)}" height="{round(height * scale)}"'
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {self.width:.0f} {height:.0f}"'
                f' direction="ltr" font-family="{FONT_FAMILIES}">',
                f"<title>{escape(title, quote=False)}</title>",
                f"<defs>{''.join(self._dice.values())}</defs>",
                # The background is oversized, because rounding the size can leave a gap around the view box.
                f'<rect x="-50%" y="-50%" width="200%" height="200%" fill="{paper}"/>',
                *self._shapes,
                "</svg>\n",
            ]
        )

    def left(self, x: float, width: float) -> float:
        return self.width - x - width if self.rtl else x


def _die(name: str, face: int, bad: bool) -> str:
    body, edge, pip = (RED, RED, WHITE) if bad else (WHITE, MUTED, INK)
    pips = (f'<circle cx="{5.5 + at % 3 * 4.5}" cy="{5.5 + at // 3 * 4.5}" r="1.85"/>' for at in _PIPS[face])
    outline = f'<rect x=".5" y=".5" width="19" height="19" rx="4.5" fill="{body}" stroke="{edge}" stroke-width=".8"/>'
    return f'<g id="{name}" fill="{pip}">{outline}{"".join(pips)}</g>'
