"""Stand-ins for characters that the bundled fonts lack.

On screen these would all be the same box, and Flutter would keep asking for a font that has them.
"""

import unicodedata
import zlib
from functools import cache, lru_cache
from pathlib import Path

COVERAGE = Path(__file__).parent / "coverage.txt"
EMOJI = COVERAGE.with_name("emoji.txt")
BOX = "□"
_TAG_SIGNS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
_TAG_LENGTH = 4
_AS_EMOJI = "\ufe0f"
"""The character that asks for the colour form of the sign before it. The fonts have no other form."""
_JOINER = "\u200d"
_FLAG_HALVES = frozenset(map(chr, range(0x1F1E6, 0x1F200)))


@cache
def _covered(file: Path) -> frozenset[str]:
    spans = (line.split("-") for line in file.read_text(encoding="ascii").split())
    return frozenset(chr(code) for first, last in spans for code in range(int(first, 16), int(last, 16) + 1))


def lacking(text: str, has_emoji: bool = False) -> set[str]:
    missing = set() if text.isascii() else {sign for sign in text if not sign.isascii()} - _covered(COVERAGE)
    return missing - _covered(EMOJI) - {_AS_EMOJI} if missing and has_emoji else missing


def needs_emoji(text: str) -> bool:
    return any(sign in _covered(EMOJI) for sign in lacking(text))


@lru_cache(maxsize=512)
def letters(text: str) -> tuple[str, ...]:
    """The text in pieces that must not be cut: a letter with its accents, or a whole emoji."""
    pieces: list[str] = []
    for sign in text:
        is_flag = bool(pieces) and all(one in _FLAG_HALVES for one in (pieces[-1], sign))
        if pieces and (is_flag or _is_modifier(sign) or pieces[-1].endswith(_JOINER)):
            pieces[-1] += sign
        else:
            pieces.append(sign)
    return tuple(pieces)


def legible(text: str, has_emoji: bool = False) -> str:
    """The text, with what the fonts lack spelt in Latin letters."""
    text = text.replace(_AS_EMOJI, "")
    missing = lacking(text, has_emoji)
    return text.translate({ord(sign): _stand_in(sign) for sign in missing}) if missing else text


def legible_name(name: str, has_emoji: bool = False) -> str:
    """Returns a player's name with Latin stand-ins for the characters that the fonts lack.

    A name with stand-ins also gets a short `#` tag, since two names may then be spelt alike.
    """
    shown = legible(name, has_emoji)
    return f"{shown} #{_tag(name)}".strip() if lacking(name, has_emoji) else shown


def initial(name: str, has_emoji: bool = False) -> str:
    """Returns a name's initial: its first letter or digit that the fonts can show.

    A name with none gives the start of the tag that `legible_name` adds to it.
    """
    shown = legible(name, has_emoji)
    if letter := next(filter(str.isalnum, shown), ""):
        return letter if lacking(capital := letter.upper()[0]) else capital
    return _tag(name)[:2] if lacking(name, has_emoji) else "".join(letters(shown)[:1])


def _tag(name: str) -> str:
    checksum, base = zlib.crc32(name.encode(errors="surrogatepass")), len(_TAG_SIGNS)
    return "".join(_TAG_SIGNS[checksum // base**place % base] for place in range(_TAG_LENGTH))


def _stand_in(sign: str) -> str:
    if (parts := unicodedata.normalize("NFKD", sign)) != sign and not lacking(parts):
        return parts
    category, title = unicodedata.category(sign), unicodedata.name(sign, "")
    if category == "So" and " LETTER " not in title:  # an emoji or another symbol, but not half of a flag
        return f"({title.lower()})"
    # Imported late, since few names need it. Naming `_data` makes the offline build pack the library's tables.
    import anyascii._data

    return anyascii.anyascii(sign) or ("" if _is_modifier(sign) else BOX)


def _is_modifier(sign: str) -> bool:
    """Whether the sign is an accent, a joiner or a skin tone."""
    return unicodedata.category(sign) in ("Mn", "Mc", "Me", "Cf", "Sk")
