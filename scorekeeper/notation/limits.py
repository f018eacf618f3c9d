"""The limits on a file, which bound the time and the memory that reading it takes."""

import re
from collections.abc import Iterator
from itertools import islice

from scorekeeper.core.refusal import LineRefusal, Refusal
from scorekeeper.family.grammar import MOST_MOVES
from scorekeeper.notation.decoding import Piece
from scorekeeper.notation.lines import LONGEST_LINE, Line, read_lines
from scorekeeper.notation.seal import START

MOST_GAMES = 500_000
MOST_LINES = 10_000
MOST_CHARACTERS = 1_000_000
"""The most characters in one game of a file. `MOST_LINES` is per game too."""
MOST_STORED_ENTRIES = 200_000
"""The most entries in one stored game."""
BACKUP_ALLOWANCE = 25
"""The factor by which the length limits on games and turns are raised for a backup, so that any stored game fits."""

_LONG_LINE = re.compile(rf"^[^\n]{{{LONGEST_LINE + 1}}}", re.MULTILINE)
_BACKUP = re.compile(rf"^[ \t\ufeff]*(?:{START})", re.MULTILINE)
_BEFORE_GAME = re.compile(r"\n(?=[ \t]*game[ \t]*:)", re.IGNORECASE | re.ASCII)


class Limits:
    """Counts the games, lines and characters in one pass over a file, and refuses the file if there are too many."""

    def __init__(self) -> None:
        self.games = self._lines = self._characters = 0
        self._allowance = 1

    @property
    def most_moves(self) -> int:
        return MOST_MOVES * self._allowance

    def lines_of(self, piece: Piece) -> Iterator[Line]:
        """The lines of a piece of the file. Raises a `LineRefusal`, for the whole file, if one breaks a limit."""
        self._begin(piece)
        for line in read_lines(piece.text, piece.line):
            self._count(line)
            yield line

    def skim(self, piece: Piece) -> None:
        """Checks a piece of the file against the size limits, faster than `lines_of`.

        Of a short game inside the piece, only the first line is read.
        """
        self._begin(piece)
        number, parts = piece.line, _BEFORE_GAME.split(piece.text)
        for index, part in enumerate(parts):
            size = part.count("\n") + 1
            # A game that fits inside one piece can't have too many characters, so only its lines need counting.
            is_short_game = 0 < index < len(parts) - 1 and size <= MOST_LINES
            for line in islice(read_lines(part, number), 1 if is_short_game else None):
                self._count(line)
            number += size

    def _begin(self, piece: Piece) -> None:
        if match := _LONG_LINE.search(piece.text):
            raise LineRefusal(piece.line_at(match.start()), Refusal("line-too-long", most=LONGEST_LINE))
        if self._allowance == 1 and _BACKUP.search(piece.text):
            self._allowance = BACKUP_ALLOWANCE

    def _count(self, line: Line) -> None:
        if line.keyword == "game":
            self.games += 1
            self._lines = self._characters = 0
        self._lines += 1
        self._characters += len(line.label or "") + len(line.body)
        if self.games > MOST_GAMES:
            raise LineRefusal(line.number, Refusal("too-many-games", most=MOST_GAMES))
        if self._lines > (most := MOST_LINES * self._allowance):
            raise LineRefusal(line.number, Refusal("game-too-long", most=most))
        if self._characters > (most := MOST_CHARACTERS * self._allowance):
            raise LineRefusal(line.number, Refusal("game-too-large", most=most))
