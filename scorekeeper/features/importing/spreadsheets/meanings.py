"""Recognising what a heading or a cell means: a known word, a score, or a mark such as a dash or a tick.

The catalogues list the words for each meaning, as the message `heading.MEANING`.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from scorekeeper.core.refusal import Refusal, quoted
from scorekeeper.features.importing.spreadsheets.cells import Formula
from scorekeeper.language.typed_numbers import figure, read_number
from scorekeeper.language.vocabulary import key, slug, translations
from scorekeeper.language.words import Words

_LONGEST = 100
_SIGNS = re.compile(r"[^\w#×]|_")
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|[=:].*")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_SMALL_WORDS = ("of", "a")
_SHORTEST = 3
_NUMERIC = re.compile(r"[+-]? ?\d[\d'’ ]*(?:[.,]\d{3})*(?:[.,]\d+)?(?:e[+-]?\d+)?")
_STRUCK_OUT = re.compile(r"[-/\\_.]+|[xх×✗✘]")
THREE_ZEROS = re.compile(r"[+-]?\d{1,3}[.,]000")
"""Matches a number such as 231.000, which may be thousands or have three decimals."""


@lru_cache(maxsize=4096)
def bare(heading: str) -> str:
    """The heading without capitals, spaces or signs, which is how headings are compared."""
    return _SIGNS.sub("", key(heading[:_LONGEST]))


def forms(heading: str) -> tuple[str, ...]:
    """The normalised forms in which to look up a heading: whole, and without a remark as in "Full House (25)"."""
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
    """Whether the text is a word for one of these meanings, in any language."""
    return any(bare(text) in _keys(meaning) for meaning in meanings)


def mentions(heading: str, meaning: str) -> bool:
    return any(word in bare(heading) for word in _keys(meaning))


def shortens(form: str, spellings: Iterable[str]) -> bool:
    """Whether `form` abbreviates one of the spellings, as "SmStr", "3ofKind" and "FH" do."""
    return any(len(form) >= least and pattern.fullmatch(form) for pattern, least in map(_shortening, spellings))


@lru_cache(maxsize=2048)
def _shortening(spelling: str) -> tuple[re.Pattern[str], int]:
    """A pattern for the spelling's abbreviations, and their least length.

    Every word keeps its first letter and its digits.
    """
    words, parts = words_of(spelling), []
    for index, word in enumerate(words):
        rest = "".join(re.escape(sign) + ("" if sign.isdigit() else "?+") for sign in word[1:])
        parts.append(f"(?:{re.escape(word[0])}{rest}){'?' if index and word in _SMALL_WORDS else ''}")
    return re.compile("".join(parts) + "s?"), min(len(words), 2) if words[1:] else _SHORTEST


def check_value(cell: str) -> str:
    if isinstance(cell, Formula):
        raise Refusal("formula-without-value")
    return cell


def is_numeric(cell: str) -> bool:
    """Whether the cell holds a number, whole or not, or a formula without a saved value."""
    return isinstance(cell, Formula) or bool(_NUMERIC.fullmatch(figure(cell)))


def is_struck_out(cell: str) -> bool:
    return bool(_STRUCK_OUT.fullmatch(figure(cell)))


def is_blank(cell: str) -> bool:
    """Whether the cell holds no score: it is empty, a dash, or a word such as "n/a"."""
    return not cell or is_struck_out(cell) or means(cell, "absent")


def whole_number(cell: str) -> int:
    if (number := read_number(check_value(cell))) is None:
        raise Refusal("not-a-score", text=quoted(cell))
    return number


def yes_or_no(cell: str) -> bool | None:
    """True if the cell says yes or is ticked, False if it says no, and otherwise None."""
    text = figure(cell)
    if text in ("1", "1.0", "+", "x", "✓", "✔", "✅") or means(cell, "yes"):
        return True
    return False if text in ("0", "0.0", "-", "✗", "❌") or means(cell, "no") else None
