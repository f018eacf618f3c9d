"""Text in columns, aligned by what a terminal shows."""

from collections.abc import Sequence

from scorekeeper.cli.terminal import for_output
from scorekeeper.language.direction import LEFT_TO_RIGHT_MARK, between_marks

GAP = "  "
LINE = "─"
RULE = None
"""In place of a row: a line across the table."""
Row = Sequence[str] | None


def table(rows: Sequence[Row], aligns: str) -> list[str]:
    """`aligns` has a `<` or a `>` for each column. A column that is empty all the way down is left out."""
    # Imported late: it is slow to load, and most commands print no table.
    from tabulate import SEPARATING_LINE, DataRow, Line, TableFormat, tabulate

    used = [column for column in range(len(aligns)) if any(row[column] for row in rows if row)]
    cells = [SEPARATING_LINE if row is None else [for_output(row[column]) for column in used] for row in rows]
    rule, spaced = Line("", LINE, LINE * len(GAP), ""), DataRow("", GAP, "")
    return tabulate(
        cells,
        tablefmt=TableFormat(None, rule, None, None, spaced, spaced, padding=0, with_header_hide=None),
        colalign=["left" if aligns[column] == "<" else "right" for column in used],
        disable_numparse=True,
        preserve_whitespace=True,
    ).split("\n")


def isolated(name: str) -> str:
    """A right-to-left name would otherwise pull the numbers beside it into its own order."""
    return between_marks(name) if for_output(LEFT_TO_RIGHT_MARK) == LEFT_TO_RIGHT_MARK else name
