"""Whole numbers as people type them, into a field or into a spreadsheet's cell."""

import re
from functools import cache, lru_cache

from scorekeeper.core.refusal import Refusal
from scorekeeper.language.vocabulary import plain, translations

_PERSIAN_MARKS = str.maketrans("٫٬", ".,")
_PLAIN = re.compile(r"([+-]?) ?(\d{1,12})(?:[.,]0*|[.,]-)?")
# Scores are whole, so three digits after a dot or a comma are thousands.
_GROUPED = re.compile(r"([+-]?) ?([1-9]\d{0,2}([.,'’ ])\d{3}(?:\3\d{3}){0,2})(?:(?!\3)[.,]0+)?")
# Two decimals are what Excel rounds to, so with them only a number below a thousand is exact.
_SCIENTIFIC = re.compile(r"[+-]?\d(?!\.\d\de\+?0?[3-9])(?:\.\d{1,20})?e\+?0?\d")
_WITH_UNIT = re.compile(r"(.*\d) ?([^\W\d]+)\.?")


def read_number(typed: str) -> int | None:
    """The whole number that the text says, or None if it says none."""
    text = figure(typed)
    if match := _GROUPED.fullmatch(text) or _PLAIN.fullmatch(text):
        return int(match[1] + re.sub(r"\D", "", match[2]))
    if _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    return None


@lru_cache(maxsize=4096)
def figure(typed: str) -> str:
    """Returns a typed number as text ready to parse.

    It is in ASCII digits, without a trailing unit or a spreadsheet's `'12` or `="12"` wrapping.
    """
    try:
        text = plain(typed).translate(_PERSIAN_MARKS).removeprefix("'")
    except Refusal:
        return typed
    if text.startswith('="') and text.endswith('"'):
        text = text[2:-1]
    unit = _WITH_UNIT.fullmatch(text)
    return unit[1] if unit and unit[2] in _units() else text


@cache
def _units() -> frozenset[str]:
    return frozenset(plain(word) for words in translations("heading.score") for word in words.split("/"))
