"""A file as lines, each with a label before its colon."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.core.names import fold, without_direction_marks
from scorekeeper.notation.names import COMMENT, EVERYONE, HEADERS, IN_QUOTES, out_of_quotes

LONGEST_LINE = 10_000

_BLANK = r"\s\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
_FILLED_LINE = re.compile(r"\S[^\n]*")
_LABELLED = re.compile(rf"(?:{IN_QUOTES}[{_BLANK}]*|([^:]*)):(.*)")
_TRIMMED = re.compile(rf"[^{_BLANK}](?:.*[^{_BLANK}])?")
# A spreadsheet's empty row (`,,,`), or a divider typed between two games (`-----`).
_EMPTY_ROW = re.compile(rf"[{_BLANK},;=_—–-]*")


@dataclass(slots=True)
class Line:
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
        """Whether it has terminal colour codes. They are invisible, so the user has to be told about them."""
        return "\x1b[" in f"{self.label}{self.body}"


def read_lines(text: str, number: int = 1) -> Iterator[Line]:
    """Every line but blank ones and comments. The text's lines end in LF, and its first has this number."""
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
    """Without spaces and direction marks at either end."""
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
