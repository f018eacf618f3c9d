"""The encodings in which spreadsheet programs save, and a few of a file's words in each, for the user to judge."""

import re
import unicodedata
from itertools import islice

from scorekeeper.notation.decoding import PIECE

ENCODINGS = {
    "western": "windows-1252",
    "cyrillic": "windows-1251",
    "arabic": "windows-1256",
    "central": "windows-1250",
    "mac": "macintosh",
    "wide": "utf-16",
}
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f](?:[A-Za-z]|[^\0-\x7f]){0,20}")
_LONGEST = 40


def sample(data: bytes, encoding: str) -> str:
    """The words that encodings differ on, or else the file's first."""
    text = data[:PIECE].decode(encoding, "replace")
    words = dict.fromkeys(found[0] for found in islice(_FOREIGN_WORD.finditer(text), _LONGEST))
    # No font has a mark on the letter of another script, as the wrong encoding may put it.
    shown = (sign for sign in (" ".join(words) or text)[:_LONGEST] if not unicodedata.combining(sign))
    return "".join(sign if sign.isprintable() else " " for sign in shown)
