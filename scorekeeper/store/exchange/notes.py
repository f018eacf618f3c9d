"""Merging the notes on two copies of a game. Nothing tells which was written later, so no line is dropped."""

from dataclasses import replace

from scorekeeper.core.game import Record
from scorekeeper.notation.writer import write_game


def merged_note(mine: Record, theirs: str) -> str:
    """My note, then the lines that only theirs has. Just theirs, if it holds every line of mine."""
    if theirs in ("", mine.note):
        return mine.note
    my_lines, their_lines = _lines(mine), _lines(replace(mine, note=theirs))
    if their_lines.keys() <= my_lines.keys():
        return mine.note
    if my_lines.keys() <= their_lines.keys():
        return theirs
    return "\n".join([mine.note, *(line for line in their_lines if line not in my_lines)])


def _lines(record: Record) -> dict[str, None]:
    """The note's lines in order, trimmed and wrapped as in a backup, so that a note equals its own exported copy."""
    lines = write_game(record).split("\n")
    return dict.fromkeys(line.removeprefix("note: ") for line in lines if line.startswith("note: "))
