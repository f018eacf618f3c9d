"""What a player did, cut into tokens. Nothing here knows whether the game allows it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from scorekeeper.core.dice import Dice, from_digits
from scorekeeper.core.refusal import Refusal, nearest
from scorekeeper.notation.refusals import quoted
from scorekeeper.notation.vocabulary import VERBS, as_written, key, languages, plain, spellings

LONGEST_NUMBER = 9
MOST_WORDS_IN_A_NAME = 6
# Words that could name the row of a face or the row of a kind.
_FACE_OR_KIND = {"three": ("threes", "three-of-a-kind"), "four": ("fours", "four-of-a-kind")}
# In "3 of a kind" the digit reads as a face, but the hint must go by it.
_COUNTS: dict[Dice, str] = {(2,): "two", (3,): "three", (4,): "four"}

_WORD = r"[^\s0-9,;/\[\]=?._-]+"
_TOKEN = re.compile(
    r"(?P<faces>[0-9]+)"
    r"|\[(?P<kept>[0-9\s,;-]*)\]"
    r"|(?P<points>= ?(?P<sign>[+-]?) ?(?P<number>[0-9]*)(?P<late_sign>-(?!\S))?)"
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
    """One run of digits."""

    dice: Dice


@dataclass(frozen=True, slots=True)
class Kept:
    dice: Dice


@dataclass(frozen=True, slots=True)
class Score:
    points: int


@dataclass(frozen=True, slots=True)
class Row:
    name: str


@dataclass(frozen=True, slots=True)
class Verb:
    name: str


Token = Faces | Kept | Score | Row | Verb | Mark


def read_tokens(text: str, rows: tuple[str, ...]) -> list[Token]:
    """`rows` are those of the game's sheet, if it has one."""
    tokens: list[Token] = []
    scored = False
    for match in _TOKEN.finditer(plain(text)):
        if scored and match.lastgroup in ("faces", "kept", "points"):
            raise Refusal("bad-points")
        match match.lastgroup:
            case "faces":
                tokens.append(Faces(from_digits(match[0])))
            case "kept":
                tokens.append(Kept(from_digits("".join(filter(str.isdigit, match[0])))))
            case "points" if match["late_sign"] and match["number"]:
                # "3-" is what people type for a right-to-left editor to show "-3".
                raise Refusal("bad-points")
            case "points":
                tokens.append(_score(match["sign"], match["number"]))
                scored = True
            case "mark":
                tokens.append(Mark(match[0]))
            case "words":
                tokens += _names(re.findall(_WORD, match[0]), rows, tokens[-1] if tokens else None)
            case _:
                raise Refusal("bad-bracket") if match[0] in "[]" else Refusal("stray-sign", sign=match[0])
    return tokens


def _score(sign: str, number: str) -> Score:
    if len(number) > LONGEST_NUMBER or not (number or sign == "-"):
        raise Refusal("bad-points")
    return Score(int(sign + (number or "0")))


def _names(words: list[str], rows: tuple[str, ...], before: Token | None) -> Iterator[Row | Verb]:
    """Words that stand together, as rows and verbs. The longest name wins."""
    row_names, verbs = spellings("row", rows), spellings("notation", VERBS)
    start = 0
    while start < len(words):
        for end in range(min(len(words), start + MOST_WORDS_IN_A_NAME), start, -1):
            spelling = "".join(words[start:end])
            if spelling in row_names or spelling in verbs:
                yield Row(row_names[spelling]) if spelling in row_names else Verb(verbs[spelling])
                start = end
                break
        else:
            raise _unknown(" ".join(words), rows, before)


def _unknown(phrase: str, rows: tuple[str, ...], before: Token | None) -> Refusal:
    if not any(map(str.isalpha, phrase)):
        return Refusal("stray-sign", sign=quoted(phrase))
    for number, both in _FACE_OR_KIND.items():
        for words in languages():
            if key(phrase) == key(words(f"notation.{number}")) and set(both) <= set(rows):
                face, kind = (words(f"row.{row}").lower() for row in both)
                return Refusal("ambiguous-row", word=phrase, face=face, kind=kind)
    known = {**as_written("notation", VERBS), **as_written("row", rows)}
    count = _COUNTS.get(before.dice, "") if isinstance(before, Faces) else ""
    hint = known.get(count + key(phrase)) or known.get(nearest(key(phrase), known) or "")
    return Refusal("unknown-row" if rows else "unknown-word", word=quoted(phrase), hint=hint)
