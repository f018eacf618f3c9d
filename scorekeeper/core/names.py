"""Cleans, checks and compares the names of players, of games, and of rows that players add to a score sheet."""

import re
import unicodedata
from collections.abc import Container, Iterable
from itertools import chain, count
from urllib.parse import quote, unquote

from scorekeeper.core.refusal import Refusal

LONGEST_NAME = 40
LONGEST_SHORT_NAME = 12
# Invisible marks that travel with text copied from a right-to-left page.
_DIRECTION_MARKS = dict.fromkeys([0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF])
# Letters that differ only by keyboard or habit: Russian ё, and the Arabic forms of Persian yeh and kaf.
_SAME_LETTERS = str.maketrans("ё\u064a\u0649\u0643", "е\u06cc\u06cc\u06a9")
_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_UNSEEN_CATEGORIES = {"Cf", "Mn", "Zs"}
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and a sign that are drawn as a gap


def without_direction_marks(text: str) -> str:
    return text.translate(_DIRECTION_MARKS)


def clean_name(typed: str) -> str:
    # Composed before it is measured, so that every Unicode form of a name has one length.
    name = unicodedata.normalize("NFC", without_direction_marks(typed)).strip()
    if not name:
        raise Refusal("empty-name")
    if len(name) > LONGEST_NAME:
        raise Refusal("long-name", most=LONGEST_NAME, given=len(name))
    if any(unicodedata.category(character) in _CONTROL_CATEGORIES for character in name):
        raise Refusal("control-in-name")
    return " ".join(name.split())


def is_blank(text: str) -> bool:
    """Whether the text has no visible character, as when it is only spaces or a zero-width non-joiner."""
    return all(sign in _FILLERS or unicodedata.category(sign) in _UNSEEN_CATEGORIES for sign in text)


def new_name(typed: str) -> str:
    """A newly typed name, cleaned. Refuses one of only invisible characters, which a stored name may be."""
    return clean_name("" if is_blank(typed) else typed)


def clean_short_name(typed: str) -> str:
    """A player's short name, trimmed and checked. Empty if they have none."""
    name = unicodedata.normalize("NFC", without_direction_marks(typed)).strip()
    if len(name) > LONGEST_SHORT_NAME:
        raise Refusal("long-short-name", most=LONGEST_SHORT_NAME)
    return "" if is_blank(name) else clean_name(name)


def fold(text: str) -> str:
    """The text normalised for comparing and searching names, so that case, spacing and letter variants don't matter."""
    folded = unicodedata.normalize("NFKC", without_direction_marks(text)).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).translate(_SAME_LETTERS).split())


def numbered(name: str, taken: Container[str]) -> str:
    """The name if it is free, and else the first free one of "Ann 2", "Ann 3" and so on. `taken` has folded names."""
    others = (f"{name[: LONGEST_NAME - len(f' {number}')].rstrip()} {number}" for number in count(2))
    return next(one for one in chain([name], others) if fold(one) not in taken)


def clean_names(typed: Iterable[str]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for name in map(clean_name, typed):
        if fold(name) in names:
            raise Refusal("same-name", name=names[fold(name)])
        names[fold(name)] = name
    return tuple(names.values())


def clean_title(typed: str) -> str:
    """A game's title, trimmed and checked against the same limits as a name."""
    try:
        return clean_name(typed)
    except Refusal:
        raise Refusal("bad-title", most=LONGEST_NAME) from None


def new_title(typed: str) -> str:
    """A newly typed title, cleaned. Refuses one of only invisible characters, which a stored title may be."""
    return clean_title("" if is_blank(typed) else typed)


_SEPARATOR = re.compile(r'[\s;@%"]')


def own_row_id(typed: str) -> str:
    """The id by which entries name a row that players added to their sheet. Part of the database format.

    It is the typed name in double quotes, so it is never that of a built-in row or cell. The signs that the log and a
    cell's name use as separators are escaped as in a URL.
    """
    return '"' + _SEPARATOR.sub(lambda sign: quote(sign[0]), typed) + '"'


def is_own_row(row: str) -> bool:
    return row.startswith('"')


def plain_name(row: str) -> str:
    """A row's or cell's id as readable text: an added row's name as it was typed, and any other id unchanged."""
    return unquote(row.replace('"', ""))
