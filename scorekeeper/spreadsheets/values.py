"""Scores and marks, as people type them into cells."""

import re
from functools import lru_cache

from scorekeeper.core.refusal import Refusal
from scorekeeper.notation.refusals import quoted
from scorekeeper.notation.vocabulary import plain
from scorekeeper.spreadsheets.grid import Formula
from scorekeeper.spreadsheets.headings import means

_PERSIAN_MARKS = str.maketrans("٫٬", ".,")
_PLAIN = re.compile(r"([+-]?) ?(\d{1,12})(?:[.,]0*|[.,]-)?")
# Scores are whole, so three digits after a dot or a comma are thousands.
_GROUPED = re.compile(r"([+-]?) ?([1-9]\d{0,2}([.,'’ ])\d{3}(?:\3\d{3}){0,2})(?:(?!\3)[.,]0+)?")
_NUMERIC = re.compile(r"[+-]? ?\d[\d'’ ]*(?:[.,]\d{3})*(?:[.,]\d+)?(?:e[+-]?\d+)?")
# Two decimals are what Excel rounds to, so with them only a number below a thousand is exact.
_SCIENTIFIC = re.compile(r"[+-]?\d(?!\.\d\de\+?0?[3-9])(?:\.\d{1,20})?e\+?0?\d")
_WITH_UNIT = re.compile(r"(.*\d) ?([^\W\d]+)\.?")
_STRUCK_OUT = re.compile(r"[-/\\_.]+|[xх×✗✘]")
THREE_ZEROS = re.compile(r"[+-]?\d{1,3}[.,]000")
"""Thousands, or a whole number with three decimals."""


def check_value(cell: str) -> str:
    if isinstance(cell, Formula):
        raise Refusal("formula-without-value")
    return cell


@lru_cache(maxsize=4096)
def _figure(cell: str) -> str:
    """Without a unit, or the signs that keep a spreadsheet from taking it for a number."""
    try:
        text = plain(cell).translate(_PERSIAN_MARKS).removeprefix("'")
    except Refusal:
        return cell
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    unit = _WITH_UNIT.fullmatch(text)
    return unit[1] if unit and means(unit[2], "score") else text


def is_numeric(cell: str) -> bool:
    """Also a fraction, and a formula that stands for one."""
    return isinstance(cell, Formula) or bool(_NUMERIC.fullmatch(_figure(cell)))


def is_struck_out(cell: str) -> bool:
    return bool(_STRUCK_OUT.fullmatch(_figure(cell)))


def is_blank(cell: str) -> bool:
    """Empty, a dash, or a word such as "n/a"."""
    return not cell or is_struck_out(cell) or means(cell, "absent")


def whole_number(cell: str) -> int:
    text = _figure(check_value(cell))
    if match := _GROUPED.fullmatch(text) or _PLAIN.fullmatch(text):
        return int(match[1] + re.sub(r"\D", "", match[2]))
    if _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    raise Refusal("not-a-score", text=quoted(cell))


def yes_or_no(cell: str) -> bool | None:
    """None if the cell says neither."""
    text = _figure(cell)
    if text in ("1", "1.0", "+", "x", "✓", "✔", "✅") or means(cell, "yes"):
        return True
    return False if text in ("0", "0.0", "-", "✗", "❌") or means(cell, "no") else None
