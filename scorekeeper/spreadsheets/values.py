"""Scores and marks, as people type them into cells."""

import re

from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.language.typed_numbers import figure, read_number
from scorekeeper.spreadsheets.grid import Formula
from scorekeeper.spreadsheets.headings import means

_NUMERIC = re.compile(r"[+-]? ?\d[\d'’ ]*(?:[.,]\d{3})*(?:[.,]\d+)?(?:e[+-]?\d+)?")
_STRUCK_OUT = re.compile(r"[-/\\_.]+|[xх×✗✘]")
THREE_ZEROS = re.compile(r"[+-]?\d{1,3}[.,]000")
"""Thousands, or a whole number with three decimals."""


def check_value(cell: str) -> str:
    if isinstance(cell, Formula):
        raise Refusal("formula-without-value")
    return cell


def is_numeric(cell: str) -> bool:
    """Also a fraction, and a formula that stands for one."""
    return isinstance(cell, Formula) or bool(_NUMERIC.fullmatch(figure(cell)))


def is_struck_out(cell: str) -> bool:
    return bool(_STRUCK_OUT.fullmatch(figure(cell)))


def is_blank(cell: str) -> bool:
    """Empty, a dash, or a word such as "n/a"."""
    return not cell or is_struck_out(cell) or means(cell, "absent")


def whole_number(cell: str) -> int:
    if (number := read_number(check_value(cell))) is None:
        raise Refusal("not-a-score", text=quoted(cell))
    return number


def yes_or_no(cell: str) -> bool | None:
    """None if the cell says neither."""
    text = figure(cell)
    if text in ("1", "1.0", "+", "x", "✓", "✔", "✅") or means(cell, "yes"):
        return True
    return False if text in ("0", "0.0", "-", "✗", "❌") or means(cell, "no") else None
