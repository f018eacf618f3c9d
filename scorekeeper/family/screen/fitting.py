"""Sizing text to fit its box on screen."""

import re
from collections.abc import Sequence

from scorekeeper.family.screen.tile import LINE_HEIGHT, Run
from scorekeeper.language.direction import ISOLATES
from scorekeeper.language.widths import ems

SMALLEST_TEXT = 10.5
WRAP_WASTE = 1.12
WRAP_MARGIN = 1.04
"""The factor of spare width that is left for text that may wrap.

Widths are estimates, and text that is a hair too wide needs a line for which there may be no room.
"""
BOLD_WIDTH = 1.07
# Persian comes from a second font, whose lines sit lower. A line that has both fonts is taller.
PERSIAN_LINE_HEIGHT = 1.3
_PERSIAN = re.compile("[\u0600-\u06ff]")


def shortened(name: str, size: float, width: float) -> str:
    """The label, cut with an ellipsis to fit this width.

    For players' names use `short_names`, which keeps them apart.
    """
    core = name.strip(ISOLATES)
    short = core
    while len(short) > 2 and ems(short) * size > width:
        short = short[:-2].rstrip() + "…"
    return name.replace(core, short)


def lines_needed(text: str, size: float, width: float) -> int:
    """An estimate of how many lines the text takes at this size and width."""
    return sum(
        1 + int(ems(line) * size * (WRAP_WASTE if ems(line) * size > width else 1) / width) for line in text.split("\n")
    )


def side_by_side_or_stacked(first: Run, second: Run, width: float, height: float) -> tuple[Run, Run]:
    """The two pieces of styled text joined on one line, or on two if they can then be drawn larger."""
    ways = [(first._replace(text=first.text + gap), second) for gap in ("  ", "\n")]
    return max(ways, key=lambda runs: min(largest_scale(runs, width, height, 1), 1)) if second.text else ways[0]


def fitted_scale(runs: Sequence[Run], width: float, height: float, lines: int, wanted: float) -> float:
    """The largest scale, up to the wanted one, at which the text fits. It never gets too small to read."""
    floor = min(max(SMALLEST_TEXT / max(run.size for run in runs), 0.6 if runs[0].size < 30 else 0), 1)
    return min(wanted, largest_scale(runs, width, height, lines, floor))


def largest_scale(runs: Sequence[Run], width: float, height: float, lines: int, floor: float = 0) -> float:
    """The largest scale at which the text fits. It goes below `floor` only to fit the height, not the width."""
    widths, heights = [0.0], [0.0]
    for run in runs:
        for index, part in enumerate(run.text.split("\n")):
            if index:
                widths.append(0)
                heights.append(0)
            widths[-1] += _width(part, run)
            heights[-1] = max(heights[-1], _line_height(part, run) if part else 0)
    spare = max(lines - len(widths), 0)
    across = width * (1 + spare) / (WRAP_WASTE if spare else 1) / max(*widths, 1)
    down = height / max(sum(heights) + spare * max(heights), 1)
    if spare:
        # Lines break only between words. If the text can be larger without wrapping, prefer that.
        least = max(_least_width(part, run, spare) for run in runs for part in run.text.split("\n"))
        safe = width / WRAP_MARGIN
        across = min(across, safe / max(least, 1))
        across = max(min(across, down), min(safe / max(*widths, 1), height / max(sum(heights), 1)))
        down = across
    return min(down, max(across, floor))


def _least_width(text: str, run: Run, spare_lines: int) -> float:
    """The least width into which the text can wrap, given this many extra lines.

    With more than one extra line, it is the width of the longest word.
    """
    words, bold = text.split(), run._replace(bold=True)
    if spare_lines > 1 or len(words) < 2:
        return max((_width(word, bold) for word in words), default=0)
    breaks = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
    return min(max(_width(line, run) for line in lines) for lines in breaks)


def _width(text: str, run: Run) -> float:
    if run.font:  # a die is a square, and a space a third of one
        return (len(text) - text.count(" ") * 0.65) * run.size * 1.02
    return ems(text) * run.size * (BOLD_WIDTH if run.bold else 1.02)


def _line_height(text: str, run: Run) -> float:
    if run.font:
        return run.size
    return run.size * (PERSIAN_LINE_HEIGHT if _PERSIAN.search(text) else LINE_HEIGHT)
