"""Splits a game file into `label: body` lines, and reads and writes players' names, quoted where needed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.core.names import fold, without_direction_marks
from scorekeeper.core.refusal import Refusal, quoted

HEADERS = ("game", "players", "option", "date", "id", "note")
LATER_HEADERS = ("title", "row")
"""The headers that may also be players' names without quotes, as in files written before they were headers."""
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
    """The names in a `players:` line that stand without quotes, in the form in which names are compared."""
    return {fold(match[2]) for match in _LISTED.finditer(text) if match[2]}


LONGEST_LINE = 10_000

_BLANK = r"\s\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_FILLED_LINE = re.compile(r"\S[^\n]*")
_LABELLED = re.compile(rf"(?:{IN_QUOTES}[{_BLANK}]*|([^:]*)):(.*)")
_TRIMMED = re.compile(rf"[^{_BLANK}](?:.*[^{_BLANK}])?")
# A spreadsheet's empty row (`,,,`), or a divider typed between two games (`-----`).
_EMPTY_ROW = re.compile(rf"[{_BLANK},;=_—–-]*")


@dataclass(slots=True)
class Line:
    """One line of a file that is neither blank nor a comment, split at its first colon."""

    number: int
    label: str | None
    """What stands before the colon, out of its quotes; None if there is no colon."""
    keyword: str | None
    """The header word or `*`, if the label is one."""
    body: str
    is_quoted: bool = False

    @property
    def is_header(self) -> bool:
        return self.keyword in HEADERS

    @property
    def is_coloured(self) -> bool:
        """Whether the line has terminal colour codes. They are invisible, so the user has to be told about them."""
        return "\x1b[" in f"{self.label}{self.body}"


def read_lines(text: str, number: int = 1) -> Iterator[Line]:
    """The text's lines, without blank ones and comments. They must end in LF, and the first has this number."""
    position = 0
    for match in _FILLED_LINE.finditer(text):
        number += text.count("\n", position, match.start())
        position = match.end()
        line = match[0] if match[0].isascii() else _without_indent(match[0])
        if line.startswith(COMMENT):
            continue
        if labelled := _LABELLED.match(line):
            inside, bare, body = labelled.groups()
            label, keyword = (out_of_quotes(inside), None) if bare is None else _bare_label(bare)
            yield Line(number, label, keyword, body, is_quoted=bare is None)
        elif not _EMPTY_ROW.fullmatch(line):
            yield Line(number, None, None, line)


def trimmed(text: str) -> str:
    """The text without spaces and direction marks at either end."""
    match = _TRIMMED.search(text)
    return match[0] if match else ""


def _without_indent(line: str) -> str:
    # A zero-width space may be part of a name, so strip only direction marks and ordinary spaces.
    start = without_direction_marks(line).lstrip()[:1]
    return line[line.index(start) :] if start else ""


@lru_cache(maxsize=256)
def _bare_label(typed: str) -> tuple[str, str | None]:
    folded = fold(typed)
    return " ".join(without_direction_marks(typed).split()), folded if folded in (*HEADERS, EVERYONE) else None
