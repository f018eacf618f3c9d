"""Making text searchable. The match is looser than `fold`, which decides whether two names are one person."""

from functools import cache

from scorekeeper.core.names import fold
from scorekeeper.language.catalogues import LANGUAGES
from scorekeeper.language.words import Words

# Each digit as Latin, Persian and Arabic keyboards type it; and the apostrophes.
_ALIKE = (*(f"{digit}{chr(0x06F0 + digit)}{chr(0x0660 + digit)}" for digit in range(10)), "'\u2019\u2018\u02bc`")
_PLAIN = str.maketrans({sign: signs[0] for signs in _ALIKE for sign in signs})
_GLOB = str.maketrans({signs[0]: f"[{signs}]" for signs in (*_ALIKE, "*", "?", "[")})


def searchable(text: str) -> str:
    return fold(text).translate(_PLAIN)


def glob_for(word: str) -> str:
    """Returns an SQLite GLOB pattern that finds a search word anywhere in a stored text.

    The word must have been made searchable; the text need only have been through `fold`.
    """
    return f"*{word.translate(_GLOB)}*"


@cache
def names_of_game(name: str) -> str:
    """Returns the text that a search for a game looks in: the ruleset's or preset's names in every language."""
    keys = (f"game.{name}", f"also.{name}")
    names = [words(key) for words in map(Words, LANGUAGES) for key in keys if words.has(key)]
    return searchable(" ".join([name, *names]))
