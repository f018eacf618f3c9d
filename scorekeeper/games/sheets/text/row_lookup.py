"""Which row a typed name means. Rows go by the app's names, by translations, and by what printed cards call them."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache

from scorekeeper.core.names import is_own_row, own_row_id, plain_name
from scorekeeper.games.sheets.rules.rows import FACE_ROWS
from scorekeeper.language.vocabulary import key, slug, spellings, translations

EXTRAS = "yahtzee bonus"
PRINTED_LABELS = {
    "aces": "ones",
    **{f"{face}s": row for row, face in FACE_ROWS.items()},
    "1 pair": "pair",
    "2 pairs": "two-pairs",
    "3 pairs": "three-pairs",
    "3 of a kind": "three-of-a-kind",
    "4 of a kind": "four-of-a-kind",
    "5 of a kind": "five-of-a-kind",
    "sm straight": "small-straight",
    "lg straight": "large-straight",
    "lrg straight": "large-straight",
}
_ALL_ALIKE = ("yahtzee", "yatzy", "poker", "generala")
OTHER_NAMES = {
    **dict.fromkeys(("5 of a kind", "five of a kind"), _ALL_ALIKE),
    **dict.fromkeys(("6 of a kind", "six of a kind"), ("maxi-yatzy",)),
    "generala doble": ("double-generala",),
}
"""Further names for built-in rows, such as "5 of a kind", which are accepted in a turn's line or on a score card.

In a `row:` line they are not reserved, so players may give them to rows that they add.
"""


def is_words(name: str) -> bool:
    """Whether the name is only words, with no digit or sign, so that it needs no quotes."""
    words = slug(name).split("-")
    return all(word and all(sign in "'’" or unicodedata.category(sign)[0] in "LM" for sign in word) for word in words)


def row_key(row: str) -> str:
    """A row's name, normalised for comparing. A dash that is not between words counts, so "Chance-" is not Chance."""
    name = plain_name(row) if is_own_row(row) else row
    return key(name) if is_words(name) else slug(name)


def find_row(name: str, rows: Collection[str], game: str = "") -> str | None:
    """The row among `rows` that a typed name means, or None. A quoted name is never matched against translations."""
    built_in = tuple(row for row in rows if not is_own_row(row))
    wanted = row_key(name)
    found = next((row for row in built_in if row_key(row) == wanted), None)
    if found is None and not is_own_row(name):
        found = spellings("row", built_in, game).get(wanted) or labels(built_in).get(label_key(name))
    return found or next((row for row in rows if row_key(row) == wanted), None)


@lru_cache(maxsize=32)
def other_names(rows: tuple[str, ...]) -> Mapping[str, str]:
    """The names in `OTHER_NAMES` that no row of this sheet goes by, each with the row that it means."""
    free = (name for name in OTHER_NAMES if not (find_row(name, rows) or find_row(own_row_id(name), rows)))
    return {name: row for name in free for row in OTHER_NAMES[name] if row in rows}


def label_key(label: str) -> str:
    return key(re.sub("[.'’]", "", label))


@lru_cache(maxsize=32)
def labels(rows: tuple[str, ...]) -> Mapping[str, str]:
    """Maps each label that a printed score card with these rows may have to its row, or to `EXTRAS` for extra Yahtzees.

    The labels are normalised by `key`.
    """
    named = {row_key(row): row for row in rows}
    found = {key(label): named[key(row)] for label, row in PRINTED_LABELS.items() if key(row) in named}
    if "yahtzee" in rows:
        found |= {key(label): EXTRAS for label in (EXTRAS, *translations("sheet.extra"))}
    return found
