"""What a heading or a cell means: a score, a mark, or one of the catalogues' words for `heading.MEANING`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.features.importing.spreadsheets.cells import Formula
from scorekeeper.language.typed_numbers import figure, read_number
from scorekeeper.language.vocabulary import key, slug, translations
from scorekeeper.language.words import Words

# What a heading means. The catalogues list the words for each meaning, as `heading.MEANING`.


_LONGEST = 100
_SIGNS = re.compile(r"[^\w#×]|_")
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|[=:].*")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_SMALL_WORDS = ("of", "a")
_SHORTEST = 3


@lru_cache(maxsize=4096)
def bare(heading: str) -> str:
    """The form in which headings are compared: no capitals, spaces or signs."""
    return _SIGNS.sub("", key(heading[:_LONGEST]))


def forms(heading: str) -> tuple[str, ...]:
    """As it is, and then without a remark such as that in "Full House (25)"."""
    return tuple(filter(None, dict.fromkeys([bare(heading), bare(_ASIDE.sub("", heading[:_LONGEST]))])))


def words_of(heading: str) -> list[str]:
    return list(filter(None, _SIGNS.split(slug(_HUMP.sub(" ", heading[:_LONGEST])))))


@cache
def spellings_of(meaning: str, among: tuple[Words, ...] = ()) -> tuple[str, ...]:
    return tuple(word for words in translations(f"heading.{meaning}", among) for word in words.split("/"))


@cache
def _keys(meaning: str) -> frozenset[str]:
    return frozenset(map(bare, spellings_of(meaning)))


def means(text: str, *meanings: str) -> bool:
    return any(bare(text) in _keys(meaning) for meaning in meanings)


def mentions(heading: str, meaning: str) -> bool:
    return any(word in bare(heading) for word in _keys(meaning))


def shortens(form: str, spellings: Iterable[str]) -> bool:
    """Whether this is one of them with letters left out, as in "SmStr", "3ofKind" or "FH"."""
    return any(len(form) >= least and pattern.fullmatch(form) for pattern, least in map(_shortening, spellings))


@lru_cache(maxsize=2048)
def _shortening(spelling: str) -> tuple[re.Pattern[str], int]:
    """Every word keeps its first letter and its digits."""
    words, parts = words_of(spelling), []
    for index, word in enumerate(words):
        rest = "".join(re.escape(sign) + ("" if sign.isdigit() else "?+") for sign in word[1:])
        parts.append(f"(?:{re.escape(word[0])}{rest}){'?' if index and word in _SMALL_WORDS else ''}")
    return re.compile("".join(parts) + "s?"), min(len(words), 2) if words[1:] else _SHORTEST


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
