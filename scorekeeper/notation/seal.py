"""A backup's opening line, count of lines and closing checksum, which show whether it has lost a part or was edited.

`#@backup 3` names the format. `#@end` has the first 16 hex digits of the SHA-256 of the lines between the two, trimmed
and without blank ones, and `#@lines` counts those above it.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.notation.decoding import Text
from scorekeeper.notation.steps import Steps

_TITLE = "# A Scorekeeper backup."
OPENING = "#@backup 3"
HEAD = f'{_TITLE} To bring it back, restore it in the app, or run "scorekeeper import" on it.\n{OPENING}\n'
START = rf"{re.escape(_TITLE)}|#@backup \d"
"""A pattern for the first line of a backup of any format."""
_DIGITS = 16
_MARK = re.compile(rf"^[ \t]*#@(?:backup \d+|end ([0-9a-f]{{{_DIGITS}}})|lines (\d{{1,12}}))[ \t]*$", re.MULTILINE)


class Seal(Enum):
    """Whether a file is a backup and is unchanged, as its opening and closing lines show."""

    TYPED = auto()
    """A file of games that someone typed, not a backup."""
    OLD = auto()
    """A backup of the first format, which has no closing line."""
    WHOLE = auto()
    """A backup whose checksum is right."""
    EDITED = auto()
    """A backup whose checksum no longer matches its text."""


class _Digest:
    """A checksum that ignores blank lines, and spaces at the ends of a line."""

    def __init__(self) -> None:
        self._hash, self.lines = hashlib.sha256(), 0

    def add(self, lines: str) -> None:
        filled = list(filter(None, map(str.strip, lines.split("\n"))))
        self.lines += len(filled)
        self._hash.update("".join(f"{line}\n" for line in filled).encode(errors="replace"))

    def __str__(self) -> str:
        return self._hash.hexdigest()[:_DIGITS]


def sealed(chunks: Iterable[str]) -> Iterator[str]:
    """Yields a backup's text: its opening lines, then these chunks of whole lines, then their count and checksum."""
    digest, ready = _Digest(), HEAD
    for number, chunk in enumerate(chunks):
        digest.add(chunk)
        if number:
            yield ready
            ready = ""
        ready += chunk
    digest.add(count := f"#@lines {digest.lines}")
    yield f"{ready}\n{count}\n#@end {digest}\n"


def checking_seal(text: Text) -> Steps[Seal]:
    """A pass that finds whether a file is a backup, and unchanged. Raises a `LineRefusal` for a cut or damaged one."""
    seals = _Seals()
    try:
        for piece in text.pieces():
            seals.read(piece.text)
            yield 0
    except LineRefusal as refusal:
        if refusal.code == "bad-encoding":
            if seals.is_open and refusal.line == seals.line and text.share == 1:
                raise seals.cut() from None  # the file ends in the middle of a character
            if seals.is_open or _MARK.search(text.beginning()):
                raise LineRefusal(refusal.line, Refusal("damaged-backup")) from None
        if refusal.code in ("backup-cut-short", "backup-lines-missing"):
            raise
        return Seal.TYPED  # the reader will report this error
    if seals.is_open or (seals.after and HEAD.startswith(seals.after.rstrip())):
        raise seals.cut()
    return seals.found or (Seal.OLD if seals.after.startswith(_TITLE) else Seal.TYPED)


class _Seals:
    """Tracks the opening and closing lines during one pass over a file, which may hold several backups."""

    def __init__(self) -> None:
        self.found: Seal | None = None
        self.line = 1
        self.after = ""
        """The first characters after the last backup in the file, or of the file if it holds none."""
        self._digest: _Digest | None = None

    @property
    def is_open(self) -> bool:
        return self._digest is not None

    def cut(self) -> LineRefusal:
        return LineRefusal(1, Refusal("backup-cut-short"))

    def read(self, lines: str) -> None:
        position = 0
        for mark in _MARK.finditer(lines) if "#@" in lines else ():
            self._take(lines[position : mark.start()])
            position = mark.end()
            if mark[2]:
                if self._digest and (missing := int(mark[2]) - self._digest.lines) > 0:
                    raise LineRefusal(1, Refusal("backup-lines-missing", count=missing))
                self._take(mark[0])
            elif closing_digest := mark[1]:
                is_whole = closing_digest == str(self._digest) and self.found is not Seal.EDITED
                self.found, self._digest, self.after = Seal.WHOLE if is_whole else Seal.EDITED, None, ""
            elif self.is_open:
                raise self.cut()
            else:
                self._digest = _Digest()
        self._take(lines[position:])
        self.line += lines.count("\n")

    def _take(self, lines: str) -> None:
        if self._digest:
            self._digest.add(lines)
        else:
            self.after = (self.after + lines).lstrip("\ufeff \t\n")[: len(HEAD)]
