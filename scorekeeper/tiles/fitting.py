"""Sizing text to its box without measuring it: a close, slightly generous guess of its width."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.tiles.tile import LINE_HEIGHT, Run

SMALLEST_TEXT = 10.5
WRAP_WASTE = 1.12
_ISOLATES = "\u2066\u2067\u2068\u2069"
BOLD_WIDTH = 1.07
# In ems, read off the bundled fonts. A Persian letter is wider at the end of a word.
_WIDTHS = {
    " .,:;·’'!ijl،؛اآ": 0.31,
    "ft()رزژبپتثلنی": 0.36,
    "جچحخطظه…": 0.7,
    "سشصض%@": 0.85,
    "mwMW—→жмшщюыфЖМШЩЮЫФ": 1.0,
}
_WIDTH_OF = {character: width for characters, width in _WIDTHS.items() for character in characters}
_TAILED, _TAIL = re.compile(r"[بپتثسشصضفقکگلنی](?![\u0621-\u06d3])"), 0.42


@lru_cache(maxsize=4096)
def ems(text: str) -> float:
    return sum(map(_em, text)) + _TAIL * len(_TAILED.findall(text))


def _em(character: str) -> float:
    if unicodedata.category(character) in ("Cf", "Mn"):
        return 0
    if character in _WIDTH_OF:
        return _WIDTH_OF[character]
    if ord(character) >= 0x2600:
        return 1.0
    if "\u0600" <= character <= "\u06ff":
        return 0.52
    return 0.7 if character.isupper() else 0.6 if not character.isascii() or character.isdigit() else 0.55


def shortened(name: str, size: float, width: float) -> str:
    """A long name is cut, so that it doesn't push out the score beside it."""
    core = name.strip(_ISOLATES)
    short = core
    while len(short) > 2 and ems(short) * size > width:
        short = short[:-2].rstrip() + "…"
    return name.replace(core, short)


def lines_needed(text: str, size: float, width: float) -> int:
    return sum(
        1 + int(ems(line) * size * (WRAP_WASTE if ems(line) * size > width else 1) / width) for line in text.split("\n")
    )


def side_by_side_or_stacked(first: Run, second: Run, width: float, height: float) -> tuple[Run, Run]:
    """On one line, unless two lines leave them larger."""
    ways = [(first._replace(text=first.text + gap), second) for gap in ("  ", "\n")]
    return max(ways, key=lambda runs: min(largest_scale(runs, width, height, 1), 1)) if second.text else ways[0]


def fitted_scale(runs: Sequence[Run], width: float, height: float, lines: int, wanted: float) -> float:
    """The largest scale, up to the wanted one, at which the text fits; past the smallest, it ends in dots."""
    floor = min(max(SMALLEST_TEXT / max(run.size for run in runs), 0.6 if runs[0].size < 30 else 0), 1)
    return min(wanted, largest_scale(runs, width, height, lines, floor))


def largest_scale(runs: Sequence[Run], width: float, height: float, lines: int, floor: float = 0) -> float:
    """At which the text fits. Below the `floor`, only its height must."""
    widths, heights = [0.0], [0.0]
    for run in runs:
        for index, part in enumerate(run.text.split("\n")):
            if index:
                widths.append(0)
                heights.append(0)
            widths[-1] += ems(part) * run.size * (BOLD_WIDTH if run.bold else 1.02)
            heights[-1] = max(heights[-1], run.size * (1 if run.font else LINE_HEIGHT) if part else 0)
    spare = max(lines - len(widths), 0)
    across = width * (1 + spare) / (WRAP_WASTE if spare else 1) / max(*widths, 1)
    down = height / max(sum(heights) + spare * max(heights), 1)
    if spare:  # unwrapped, it may do better; and no word may break
        word = max(ems(word) * run.size * BOLD_WIDTH for run in runs for word in run.text.split() or " ")
        across = min(across, width / word)
        across = max(min(across, down), min(width / max(*widths, 1), height / max(sum(heights), 1)))
        down = across
    return min(down, max(across, floor))
