"""The words that a file may use, in every language that the app has."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal
from scorekeeper.language.words import LANGUAGES, Words

HOLD, LEAVES, JOINS, ENDS, ADJUST, TOTAL = VERBS = ("hold", "leaves", "joins", "ends", "adjust", "total")
EVENTS = (LEAVES, JOINS, ENDS)
_LOOKALIKES = {
    **dict.fromkeys(map(ord, "−–—―‐‑‒"), "-"),
    **dict.fromkeys([0x00AD, 0x200B, 0x200C, 0x200D, 0x2060], ""),  # soft hyphen, zero-width spaces and joiners
    **dict.fromkeys([0x0640, *range(0x064B, 0x0653)], ""),  # Persian's stretching stroke and optional vowels
    **dict.fromkeys([0xFE0E, 0xFE0F], ""),  # what a keyboard adds to a sign to pick its style
    ord("،"): ",",
    ord("؛"): ";",
    ord("؟"): "?",
}
_AFTER_LATIN = 0x0250
_ACUTES = str.maketrans("áéíóú", "aeiou")
_FOREIGN_DIGIT = re.compile(r"(?![0-9])\d")
_GAPS = re.compile(r"[\s_-]+")


def plain(text: str) -> str:
    """The text in lower case, with ASCII digits and signs and single spaces.

    Refuses a sign such as ² or ½, which Unicode normalisation would silently turn into digits.
    """
    if not text.isascii():
        for sign in dict.fromkeys(text):
            if not sign.isdecimal() and any(map(str.isdecimal, unicodedata.normalize("NFKC", sign))):
                raise Refusal("not-a-digit", sign=sign)
    return _folded(text)


def _folded(text: str) -> str:
    if text.isascii():
        return " ".join(text.lower().split())
    return _FOREIGN_DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0])), fold(text).translate(_LOOKALIKES))


def key(phrase: str) -> str:
    """Normalises the name of a game, an option or a score sheet's row, so that different spellings compare equal."""
    return _GAPS.sub("", _folded(phrase))


def slug(phrase: str) -> str:
    return _GAPS.sub("-", _folded(phrase))


@cache
def languages() -> tuple[Words, ...]:
    return tuple(map(Words, LANGUAGES))


@cache
def shortened_languages() -> tuple[Words, ...]:
    """Returns the languages whose words a user may abbreviate in a game file.

    Not all may be: with two in Latin letters, "pts" could be "points" or "puesto".
    """
    english, *others = languages()
    return english, *(words for words in others if not is_latin(words("language.name")))


def translations(message: str, among: Iterable[Words] = ()) -> Iterator[str]:
    return (words(message) for words in among or languages() if words.has(message))


def translations_in(game: str, group: str, name: str, among: Sequence[Words] = ()) -> list[str]:
    """The translations of the message `group.name`, and then the game's own, `group.game.name`."""
    return [*translations(f"{group}.{name}", among), *translations(f"{group}.{game}.{name}", among)]


def is_latin(word: str) -> bool:
    return all(ord(sign) < _AFTER_LATIN for sign in word if sign.isalpha())


def unaccented(word: str) -> str:
    """The word without acute accents, since people type "poker" for "póker"."""
    return word.translate(_ACUTES)


@cache
def spellings(group: str, names: tuple[str, ...], game: str = "") -> Mapping[str, str]:
    """Returns a table from every accepted spelling of these names, in any language, to the name itself.

    The spellings are the translations of the messages `group.name`, normalised by `key`.
    """
    translated = {key(word): name for name in names for word in translations_in(game, group, name)}
    translated = {unaccented(word): name for word, name in translated.items()} | translated
    # The app's own names come last, so that no translation can override one.
    return translated | {key(name): name for name in names}


def is_joining(text: str) -> bool:
    """Whether the text after a player's name in a game file is just the word "joins", in any language."""
    return key(text).strip(",;") in spellings("notation", (JOINS,))


def as_written(group: str, names: Iterable[str], game: str = "") -> dict[str, str]:
    """Returns a table from each normalised spelling of these names to its readable form in the same language.

    Hints in error messages use it to show a spelling from `spellings`.
    """
    written = ((name.replace("-", " "), *translations_in(game, group, name)) for name in names)
    return {key(word): word.lower() for words in written for word in reversed(words)}


def matching(phrase: str, names: Iterable[str]) -> str:
    """The name that matches the phrase. If none does, the phrase itself, which the rules will then refuse."""
    wanted = key(phrase)
    return next((name for name in names if key(name) == wanted), slug(phrase))
