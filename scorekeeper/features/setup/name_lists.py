"""Reading players' names from what was typed: one name, or a pasted list."""

import re

from scorekeeper.core.names import LONGEST_NAME, clean_name, fold, without_direction_marks
from scorekeeper.core.refusal import Refusal
from scorekeeper.store.database.connection import Store
from scorekeeper.store.people.players import find_player

_SEPARATOR = re.compile(r"[,;\t،؛]")
_MARK = re.compile(r"^(?:\(?\d+ ?[.):–-](?!\d)|[-–—*•·]\s|•)\s*")
_BARE_NUMBER = re.compile(r"^\d+\s+")
_NEXT_NUMBER = re.compile(r" (?=\d+[.)] )")
_NUMBER_ALONE = re.compile(r"\d+[.)]?")
SHORTEST_REGISTER = 3


def names_in(store: Store, typed: str) -> tuple[str, ...]:
    """The names in the typed text, of which there is at least one. A known player's name is never split."""
    text = without_direction_marks(typed).strip()
    if text.isprintable() and (known := find_player(store, text)):
        return (known.name,)
    cells = _unnumbered(_split(text))
    if len(cells) < 2:
        return (clean_name("".join(cells)),)
    names: dict[str, str] = {}
    for position, cell in enumerate(cells, 1):
        try:
            name = clean_name(cell)
        except Refusal as refusal:
            start = "".join(filter(str.isprintable, cell[:20]))
            raise Refusal("bad-name-in-list", position=position, start=start, most=LONGEST_NAME) from refusal
        if fold(name) in names:
            raise Refusal("twice-in-list", name=name)
        names[fold(name)] = name
    return tuple(names.values())


def _split(text: str) -> list[str]:
    rows = [_cells(line) for line in text.splitlines()]
    cells = [cell for row in rows for cell in row]
    if len(cells) < 2:
        return cells
    if not all(map(_NUMBER_ALONE.fullmatch, cells)):  # or else the players go by numbers
        rows = [[cell for cell in row if not _NUMBER_ALONE.fullmatch(cell)] for row in rows]
    rows = [[name for cell in row if (name := _MARK.sub("", cell))] for row in rows]
    rows = [row for row in rows if row]
    # "Smith, Ada" on every line, or a spreadsheet's two columns.
    if len(rows) >= SHORTEST_REGISTER and all(len(row) == 2 for row in rows):
        return [" ".join(row) for row in rows]
    return [cell for row in rows for cell in row]


def _cells(line: str) -> list[str]:
    if _MARK.match(line.strip()):
        line = _NEXT_NUMBER.sub(",", line)
    return [cell.strip() for cell in _SEPARATOR.split(line) if cell.strip()]


def _unnumbered(cells: list[str]) -> list[str]:
    """The names without their leading numbers, if every one has such a number. Otherwise it is part of the name."""
    numbered = len(cells) > 1 and all(map(_BARE_NUMBER.match, cells))
    return [_BARE_NUMBER.sub("", cell) for cell in cells] if numbered else cells
