"""A close, slightly generous estimate of how wide text is, since Python can't ask the device to measure it."""

import re
import unicodedata
from functools import lru_cache

# In ems, measured in the bundled fonts. A Persian letter is wider at the end of a word.
_WIDTHS = {
    " .,:;·’'!ijl،؛اآ": 0.31,
    "ft()رزژبپتثلنی": 0.36,
    "۴۵۷۸": 0.6,
    "۳": 0.66,
    "جچحخطظه…": 0.7,
    "سشصض%@": 0.85,
    "mwMW—→←жмшщюыфЖМШЩЮЫФ": 1.0,
}
_WIDTH_OF = {character: width for characters, width in _WIDTHS.items() for character in characters}
_TAILED, _TAIL = re.compile(r"[بپتثسشصضفقکگلنی](?![\u0621-\u06d3])"), 0.42


@lru_cache(maxsize=4096)
def ems(text: str) -> float:
    """The width at a font size of 1."""
    return sum(map(_em, text)) + _TAIL * len(_TAILED.findall(text))


def _em(character: str) -> float:
    if unicodedata.category(character) in ("Cf", "Mn"):
        return 0
    if character in _WIDTH_OF:
        return _WIDTH_OF[character]
    if ord(character) >= 0x1F000 or 0x2300 <= ord(character) < 0x2C00:  # emoji
        return 1.25
    if ord(character) >= 0x2600:
        return 1.0
    if "\u0600" <= character <= "\u06ff":
        return 0.52
    return 0.7 if character.isupper() else 0.6 if not character.isascii() or character.isdigit() else 0.55
