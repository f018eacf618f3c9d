"""Names as the notation writes them: bare, or in double quotes."""

import re

from scorekeeper.core.names import fold
from scorekeeper.core.refusal import Refusal, quoted

HEADERS = ("game", "players", "option", "date", "id", "note")
LATER_HEADERS = ("title", "row")
"""Older files may have players of these names without quotes."""
EVERYONE = "*"
COMMENT = "#"
IN_QUOTES = r'"((?:[^"]|"")*+)"'

_SEPARATORS = ",،;؛"
_LISTED = re.compile(rf"\s*+(?:{IN_QUOTES}\s*|([^{_SEPARATORS}]*))(?:[{_SEPARATORS}]|$)")
_RESERVED = re.compile(rf'[{_SEPARATORS}:"]|^{COMMENT}')


def needs_quotes(name: str) -> bool:
    return bool(_RESERVED.search(name)) or fold(name) in (*HEADERS, EVERYONE)


def in_quotes(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def write_name(name: str) -> str:
    return in_quotes(name) if needs_quotes(name) or fold(name) in LATER_HEADERS else name


def out_of_quotes(inside: str) -> str:
    return " ".join(inside.replace('""', '"').split())


def read_names(text: str) -> list[str]:
    """The names of a `players:` line, not yet checked as names."""
    text = " ".join(text.split()).rstrip(_SEPARATORS + " ")
    names, position = [], 0
    while position < len(text) and (match := _LISTED.match(text, position)):
        inside, bare = match.groups()
        if bare is not None and needs_quotes(bare := bare.strip()):
            # Without quotes, this player's turns would be read as headers or comments.
            raise Refusal("name-needs-quotes", name=quoted(bare), written=quoted(in_quotes(bare)))
        names.append(out_of_quotes(inside) if bare is None else bare)
        position = match.end()
    return names


def unquoted_names(text: str) -> set[str]:
    """Those of a `players:` line that stand without quotes, folded."""
    return {fold(match[2]) for match in _LISTED.finditer(text) if match[2]}
