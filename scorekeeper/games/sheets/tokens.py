"""The names of a sheet's rows, as the app writes them and as printed cards do."""

import re
from collections.abc import Mapping
from functools import lru_cache

from scorekeeper.core.dice import Dice
from scorekeeper.core.refusal import Refusal, nearest
from scorekeeper.games.sheets.rules import Sheet
from scorekeeper.games.sheets.standard import FACE_ROWS
from scorekeeper.notation.refusals import quoted
from scorekeeper.notation.tokens import LETTER, TOKEN, Faces, RowName, Token, Tokenizer, nearest_verb
from scorekeeper.notation.vocabulary import HOLD, as_written, key, languages, spellings, translations

EXTRAS = "yahtzee bonus"
# What printed cards call the rows.
_LABELS = {
    "aces": "ones",
    **{f"{face}s": row for row, face in FACE_ROWS.items()},
    "1 pair": "pair",
    "2 pairs": "two-pairs",
    "3 of a kind": "three-of-a-kind",
    "4 of a kind": "four-of-a-kind",
    "sm straight": "small-straight",
    "lg straight": "large-straight",
    "lrg straight": "large-straight",
}

# Labels with a digit or a dot need a pattern of their own, since an ordinary word has neither.
_LABEL = (
    r"(?P<label>[1-6]['’]?s|1[ _-]?pair|2[ _-]?pairs|[34][ _-]?of[ _-]?a[ _-]?kind|(?:sm|lr?g)\. ?straight)"
    rf"(?!{LETTER})"
)
# “Three” alone could mean Threes or Three of a kind.
_FACE_OR_KIND = {"three": ("threes", "three-of-a-kind"), "four": ("fours", "four-of-a-kind")}
# In the typo "3 of kind" the 3 is read as a die, but we need it to suggest the right row.
_COUNTS: dict[Dice, str] = {(2,): "two", (3,): "three", (4,): "four"}


class SheetTokenizer(Tokenizer):
    pattern = re.compile(f"{_LABEL}|{TOKEN}")

    def __init__(self, rules: Sheet) -> None:
        self.rows = rules.rows
        self._labels = _labels(rules.rows)
        self._names = {**self._labels, **spellings("row", self.rows)}

    def _row_names(self) -> Mapping[str, str]:
        return self._names

    def _label(self, label: str) -> Token:
        row = self._labels.get(key(re.sub("[.'’]", "", label)))
        if row is None:
            raise Refusal("unknown-row", word=label, hint=None)
        return RowName(row, or_face=1 if row == "pair" else None)

    def _unknown(self, phrase: str, before: Token | None, alone: bool) -> Refusal:
        for number, both in _FACE_OR_KIND.items():
            for words in languages():
                if key(phrase) == key(words(f"notation.{number}")) and set(both) <= set(self.rows):
                    face, kind = (words(f"row.{row}").lower() for row in both)
                    return Refusal("ambiguous-row", word=phrase, face=face, kind=kind)
        known = as_written("row", self.rows)
        known |= {key(label): label for label in ("aces", EXTRAS) if key(label) in self._labels}
        count = _COUNTS.get(before.dice, "") if isinstance(before, Faces) else ""
        counted = count + key(phrase) in known or phrase.startswith("of ")
        hint = known.get(nearest(count + key(phrase) if counted else key(phrase), known) or "")
        # Beside dice or a score, the word was meant for a row.
        if alone:
            hint = nearest_verb(phrase, (verb for verb in self.verbs if verb != HOLD)) or hint
        return Refusal("unknown-row", word=quoted(phrase), hint=hint)


@lru_cache(maxsize=32)
def _labels(rows: tuple[str, ...]) -> Mapping[str, str]:
    """For each label that a printed card with these rows may have, as a `key`, its row or `EXTRAS`."""
    found = {key(label): row for label, row in _LABELS.items() if row in rows}
    if "yahtzee" in rows:
        found |= {key(label): EXTRAS for label in (EXTRAS, *translations("sheet.extra"))}
    return found
