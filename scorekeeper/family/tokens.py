"""Cuts the text of a turn into tokens: dice, scores, rows and verbs. Nothing here knows what a game allows."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum

from scorekeeper.core.dice import Dice, from_digits
from scorekeeper.core.refusal import LONGEST_QUOTE, Refusal, quoted
from scorekeeper.language.vocabulary import VERBS, as_written, key, plain, spellings

LONGEST_NUMBER = 9
MOST_WORDS_IN_A_NAME = 6
# How similar a word must be to count as a misspelt verb. It is high because the verbs are few and short.
_VERB_LIKENESS = 0.75

DIE_SIGNS = "⚀⚁⚂⚃⚄⚅"
_AS_DIGITS = str.maketrans(DIE_SIGNS, "123456")
LETTER = rf"[^\s0-9{DIE_SIGNS},;/\[\]=?._-]"
_WORD = rf"{LETTER}+"
TOKEN = (
    rf"(?P<faces>[0-9{DIE_SIGNS}]+)"
    rf"|\[(?P<kept>[0-9{DIE_SIGNS}\s,;-]*)\]"
    r"|(?P<points>= ?(?P<sign>[+-]?) ?(?P<number>[0-9]*)(?P<late_sign>-(?!\S))?(?P<first> ?!)?)"
    r"|(?P<mark>/|\?|\.\.\.)"
    rf"|(?P<words>{_WORD}(?:[\s,;_-]+{_WORD})*)"
    r"|(?P<stray>[^\s,;-])"
)


class Mark(Enum):
    SLASH = "/"
    LATE = "?"
    DOTS = "..."


@dataclass(frozen=True, slots=True)
class Faces:
    """Dice that were typed as one run of digits."""

    dice: Dice


@dataclass(frozen=True, slots=True)
class Kept:
    dice: Dice


@dataclass(frozen=True, slots=True)
class Score:
    points: int
    first_throw: bool = False
    """Whether a "!" after the points says that the first throw made them."""


@dataclass(frozen=True, slots=True)
class RowName:
    name: str
    or_face: int | None = None
    """The die face that the first digit of the row's label could stand for instead, if any: "1 pair" may be a 1 and
    "pair".
    """


@dataclass(frozen=True, slots=True)
class Verb:
    name: str


Token = Faces | Kept | Score | RowName | Verb | Mark


class Tokenizer:
    """Splits the text of a turn into tokens. A game with rows or other words of its own extends it."""

    pattern = re.compile(TOKEN)
    """The pattern that matches one token. What a subclass's group named `label` matches is passed to `_label`."""
    verbs: tuple[str, ...] = VERBS
    rows: tuple[str, ...] = ()
    marks_first_throw = False
    """Whether a score may end in "!"."""

    def read(self, text: str) -> list[Token]:
        text = plain(text)
        tokens: list[Token] = []
        scored = False
        for match in self.pattern.finditer(text):
            if scored and match.lastgroup in ("faces", "kept", "points"):
                raise Refusal("bad-points")
            match match.lastgroup:
                case "label":
                    tokens.append(self._label(match[0]))
                case "faces":
                    tokens.append(Faces(from_digits(match[0].translate(_AS_DIGITS))))
                case "kept":
                    tokens.append(Kept(from_digits("".join(filter(str.isdigit, match[0].translate(_AS_DIGITS))))))
                case "points" if match["late_sign"] and match["number"]:
                    # "3-" is what people type for a right-to-left editor to show "-3".
                    raise Refusal("bad-points")
                case "points" if match["first"] and not self.marks_first_throw:
                    raise Refusal("stray-sign", sign="!")
                case "points":
                    tokens.append(Score(_points(match["sign"], match["number"]), bool(match["first"])))
                    scored = True
                case "mark":
                    tokens.append(Mark(match[0]))
                case "words":
                    tokens += self._words(match[0], tokens[-1] if tokens else None, alone=match[0] == text)
                case _:
                    raise Refusal("bad-bracket") if match[0] in "[]" else Refusal("stray-sign", sign=match[0])
        return tokens

    def _row_names(self) -> Mapping[str, str]:
        """The row for each way to spell one. Spellings are in the form that `vocabulary.key` gives."""
        return spellings("row", self.rows)

    def _label(self, label: str) -> Token:
        raise Refusal("stray-sign", sign=quoted(label))

    def _unknown(self, phrase: str, before: Token | None, alone: bool) -> Refusal:
        return Refusal("unknown-word", word=quoted(phrase), hint=nearest_verb(phrase, self.verbs))

    def _words(self, typed: str, before: Token | None, alone: bool) -> list[RowName | Verb]:
        words = re.findall(_WORD, typed)
        if (names := _names(words, self._row_names(), spellings("notation", self.verbs))) is not None:
            return names
        phrase = " ".join(words)
        if not any(map(str.isalpha, phrase)):
            raise Refusal("stray-sign", sign=quoted(phrase))
        raise self._unknown(phrase, before, alone)


def nearest_verb(phrase: str, verbs: Iterable[str]) -> str | None:
    written = as_written("notation", verbs)
    close = get_close_matches(key(phrase)[:LONGEST_QUOTE], written, n=1, cutoff=_VERB_LIKENESS)
    return written[close[0]] if close else None


def _points(sign: str, number: str) -> int:
    if len(number) > LONGEST_NUMBER or not (number or sign == "-"):
        raise Refusal("bad-points")
    return int(sign + (number or "0"))


def _names(words: list[str], row_names: Mapping[str, str], verbs: Mapping[str, str]) -> list[RowName | Verb] | None:
    """Parses these words as names of score sheet rows and verbs, or returns None if some are neither.

    The longest name wins.
    """
    names: list[RowName | Verb] = []
    start = 0
    while start < len(words):
        for end in range(min(len(words), start + MOST_WORDS_IN_A_NAME), start, -1):
            spelling = "".join(words[start:end])
            if spelling in row_names or spelling in verbs:
                names.append(RowName(row_names[spelling]) if spelling in row_names else Verb(verbs[spelling]))
                start = end
                break
        else:
            return None
    return names
