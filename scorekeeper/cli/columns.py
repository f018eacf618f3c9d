"""Text in columns, aligned by what a terminal shows."""

import unicodedata
from collections.abc import Sequence

from scorekeeper.cli.terminal import for_output, width

GAP = "  "
LINE = "─"
RULE = None
"""In place of a row: a line across the table."""
Row = Sequence[str] | None


def table(rows: Sequence[Row], aligns: str) -> list[str]:
    """`aligns` has a `<` or a `>` for each column. A column that is empty all the way down is left out."""
    shown = [None if row is None else [for_output(cell) for cell in row] for row in rows]
    widths = [max((width(row[column]) for row in shown if row), default=0) for column in range(len(aligns))]
    used = [column for column, size in enumerate(widths) if size]
    rule = LINE * (sum(widths) + len(GAP) * (len(used) - 1))
    return [
        rule if row is None else GAP.join(_padded(row[at], widths[at], aligns[at]) for at in used).rstrip()
        for row in shown
    ]


def isolated(name: str) -> str:
    """A right-to-left name would otherwise pull the numbers beside it into its own order."""
    mark = "\u200e"
    is_right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL") for character in name)
    return mark + name + mark if is_right_to_left and for_output(mark) == mark else name


def _padded(cell: str, size: int, align: str) -> str:
    padding = " " * (size - width(cell))
    return cell + padding if align == "<" else padding + cell
