"""What a player did, cut into tokens. Nothing here knows whether the game allows it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum

from scorekeeper.core.dice import Dice, from_digits
from scorekeeper.core.refusal import Refusal, nearest
from scorekeeper.notation.refusals import LONGEST_QUOTE, quoted
from scorekeeper.notation.vocabulary import EXTRAS, HOLD, VERBS, as_written, key, labels, languages, plain, spellings

LONGEST_NUMBER = 9
MOST_WORDS_IN_A_NAME = 6
# Words that could name the row of a face or the row of a kind.
_FACE_OR_KIND = {"three": ("threes", "three-of-a-kind"), "four": ("fours", "four-of-a-kind")}
# In "3 of kind" the digit reads as a face, but the hint must go by it.
_COUNTS: dict[Dice, str] = {(2,): "two", (3,): "three", (4,): "four"}

# The verbs are few and short, so a word has to be this like one to be taken for a slip of it.
_VERB_LIKENESS = 0.75

DIE_SIGNS = "⚀⚁⚂⚃⚄⚅"
_AS_DIGITS = str.maketrans(DIE_SIGNS, "123456")
_LETTER = rf"[^\s0-9{DIE_SIGNS},;/\[\]=?._-]"
_WORD = rf"{_LETTER}+"
# The labels with a digit or a dot, which words can't hold.
_LABEL = (
    r"(?P<label>[1-6]['’]?s|1[ _-]?pair|2[ _-]?pairs|[34][ _-]?of[ _-]?a[ _-]?kind|(?:sm|lr?g)\. ?straight)"
    rf"(?!{_LETTER})|"
)
_UNLABELLED = (
    rf"(?P<faces>[0-9{DIE_SIGNS}]+)"
    rf"|\[(?P<kept>[0-9{DIE_SIGNS}\s,;-]*)\]"
    r"|(?P<points>= ?(?P<sign>[+-]?) ?(?P<number>[0-9]*)(?P<late_sign>-(?!\S))?)"
    r"|(?P<mark>/|\?|\.\.\.)"
    rf"|(?P<words>{_WORD}(?:[\s,;_-]+{_WORD})*)"
    r"|(?P<stray>[^\s,;-])"
)
_TOKEN, _TOKEN_OR_LABEL = re.compile(_UNLABELLED), re.compile(_LABEL + _UNLABELLED)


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
class RowName:
    name: str
    or_face: int | None = None
    """The label's leading digit, where the rest names the row too: "1 pair" may be a 1 and "pair"."""


@dataclass(frozen=True, slots=True)
class Verb:
    name: str


Token = Faces | Kept | Score | RowName | Verb | Mark


def read_tokens(text: str, rows: tuple[str, ...], with_labels: bool = True) -> list[Token]:
    """`rows` are those of the game's sheet, if it has one."""
    printed = labels(rows) if with_labels else {}
    text = plain(text)
    tokens: list[Token] = []
    scored = False
    for match in (_TOKEN_OR_LABEL if printed else _TOKEN).finditer(text):
        if scored and match.lastgroup in ("faces", "kept", "points"):
            raise Refusal("bad-points")
        match match.lastgroup:
            case "label":
                tokens.append(_labelled(match[0], printed))
            case "faces":
                tokens.append(Faces(from_digits(match[0].translate(_AS_DIGITS))))
            case "kept":
                tokens.append(Kept(from_digits("".join(filter(str.isdigit, match[0].translate(_AS_DIGITS))))))
            case "points" if match["late_sign"] and match["number"]:
                # "3-" is what people type for a right-to-left editor to show "-3".
                raise Refusal("bad-points")
            case "points":
                tokens.append(_score(match["sign"], match["number"]))
                scored = True
            case "mark":
                tokens.append(Mark(match[0]))
            case "words":
                names = _names(re.findall(_WORD, match[0]), {**printed, **spellings("row", rows)})
                if names is None:
                    raise _unknown(match[0], rows, tokens[-1] if tokens else None, alone=match[0] == text)
                tokens += names
            case _:
                raise Refusal("bad-bracket") if match[0] in "[]" else Refusal("stray-sign", sign=match[0])
    return tokens


def _score(sign: str, number: str) -> Score:
    if len(number) > LONGEST_NUMBER or not (number or sign == "-"):
        raise Refusal("bad-points")
    return Score(int(sign + (number or "0")))


def _labelled(label: str, printed: Mapping[str, str]) -> RowName:
    row = printed.get(key(re.sub("[.'’]", "", label)))
    if row is None:
        raise Refusal("unknown-row", word=label, hint=None)
    return RowName(row, or_face=1 if row == "pair" else None)


def _names(words: list[str], row_names: Mapping[str, str]) -> list[RowName | Verb] | None:
    """Words that stand together, as rows and verbs, or None if they are not. The longest name wins."""
    verbs = spellings("notation", VERBS)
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


def _unknown(typed: str, rows: tuple[str, ...], before: Token | None, alone: bool) -> Refusal:
    phrase = " ".join(re.findall(_WORD, typed))
    if not any(map(str.isalpha, phrase)):
        return Refusal("stray-sign", sign=quoted(phrase))
    for number, both in _FACE_OR_KIND.items():
        for words in languages():
            if key(phrase) == key(words(f"notation.{number}")) and set(both) <= set(rows):
                face, kind = (words(f"row.{row}").lower() for row in both)
                return Refusal("ambiguous-row", word=phrase, face=face, kind=kind)
    known = as_written("row", rows)
    known |= {key(label): label for label in ("aces", EXTRAS) if key(label) in labels(rows)}
    count = _COUNTS.get(before.dice, "") if isinstance(before, Faces) else ""
    counted = count + key(phrase) in known or phrase.startswith("of ")
    hint = known.get(nearest(count + key(phrase) if counted else key(phrase), known) or "")
    # Beside dice or a score, a sheet's word was meant for a row.
    if alone or not rows:
        verbs = as_written("notation", (verb for verb in VERBS if verb != HOLD or not rows))
        if close := get_close_matches(key(phrase)[:LONGEST_QUOTE], verbs, n=1, cutoff=_VERB_LIKENESS):
            hint = verbs[close[0]]
    return Refusal("unknown-row" if rows else "unknown-word", word=quoted(phrase), hint=hint)
