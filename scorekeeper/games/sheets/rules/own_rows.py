"""The players' changes to a sheet's lower rows, read from and written as the text after `row:`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from scorekeeper.core.names import is_own_row, own_row_id, plain_name
from scorekeeper.core.refusal import Refusal, nearest
from scorekeeper.games.sheets.rules.definition import Definition
from scorekeeper.games.sheets.rules.rows import SUM, SUMS, Row, hands_that_make
from scorekeeper.games.sheets.text.row_lookup import EXTRAS, find_row, is_words, row_key
from scorekeeper.games.sheets.text.row_text import (
    QUOTED_NAME,
    read_name,
    read_terms,
    split_line,
    write_name,
    write_row,
)
from scorekeeper.language.vocabulary import VERBS, key, spellings
from scorekeeper.notation.lines import in_quotes

MOST_ROWS = 40
ORDER = "order"
_RESERVED = (*VERBS, key(EXTRAS), "loses", "gains", "pays", "none")
_LISTED = re.compile(rf"\s*+((?:{QUOTED_NAME})\s*|[^,;،]+)(?:[,;،]|$)")


@lru_cache(maxsize=64)
def changed_rows(usual: Definition, lines: tuple[str, ...], game: str = "") -> tuple[tuple[Row, ...], tuple[str, ...]]:
    """Applies the players' `row:` lines to a sheet, and returns its new lower rows and the lines in standard form.

    Raises a `Refusal` for a bad line.
    """
    section = _LowerSection(usual, game)
    try:
        written = tuple(section.read(line) for line in lines if line.strip())
    except Refusal as refusal:
        raise refusal.on_sheet(game) from None
    return section.rows(), written


def own_rows_for(usual: Definition, lower_rows: Sequence[Row], game: str = "") -> tuple[str, ...]:
    """The fewest `row:` lines that give the usual sheet these lower rows, in this order.

    An added row must be named by `own_row_id`. Raises a `Refusal` where the notation would.
    """
    section = _LowerSection(usual)
    before, wanted = section.slots, section.slots_for(lower_rows)
    changes: dict[str, Row | None] = {slot: None for slot in before if slot not in wanted}
    changes |= {slot: row for slot, row in wanted.items() if row != before.get(slot)}
    if all(slot in changes for slot in SUMS) and changes[SUMS[0]] == changes[SUMS[1]]:
        changes = {SUM if slot in SUMS else slot: row for slot, row in changes.items()}
    lines = tuple(write_row(slot, row) for slot, row in changes.items())
    if [slot for slot in {**before, **wanted} if slot in wanted] != list(wanted):
        lines += (_order_line(wanted),)
    return changed_rows(usual, lines, game)[1]


class _LowerSection:
    """A sheet's lower rows while `row:` lines are applied to them, each in a slot.

    A slot is a row's name, except that dice poker's two sums have one each.
    """

    def __init__(self, usual: Definition, game: str = "") -> None:
        self._usual, self._game = usual, game
        self.slots = dict(usual.blocks[-1].cells)
        self._built_in = tuple(dict.fromkeys([*usual.rows, *self.slots]))
        self._defined: set[str] = set()

    def rows(self) -> tuple[Row, ...]:
        """The lower rows in order, after the changes so far.

        If dice poker's two Sum rows now differ, they are named `sum-1` and `sum-2`, so that a turn can tell them apart.
        """
        sums_differ = len({self.slots[slot] for slot in SUMS if slot in self.slots}) > 1
        return tuple(replace(row, name=slot) if sums_differ else row for slot, row in self.slots.items())

    def slots_for(self, rows: Sequence[Row]) -> dict[str, Row]:
        names = [self._find(row.name) for row in rows]
        spare_sums = [slot for slot in SUMS if slot not in names]
        slots: dict[str, Row] = {}
        for name, row in zip(names, rows, strict=True):
            slot = spare_sums.pop(0) if name == SUM and spare_sums else name
            if slot == SUM or row_key(slot) in map(row_key, slots):
                raise Refusal("same-row", row=name)
            slots[slot] = _named(row, slot)
        return slots

    def read(self, line: str) -> str:
        typed, terms = split_line(line)
        if key(typed) == ORDER and not re.search(r'^[^"]*\bpays\b|^(free|none)$', terms, re.IGNORECASE):
            return self._reorder(terms)
        name = self._find(typed)
        row = read_terms(name, terms)
        if row is None:
            for slot in self._present(name):
                del self.slots[slot]
            self._defined.discard(name)
        else:
            self._define(name, row)
        return write_row(name, row)

    def _define(self, name: str, row: Row) -> None:
        if name in self._defined:
            raise Refusal("same-row", row=name)
        if not row.is_free and not hands_that_make(row, self._usual.dice):
            raise Refusal("unmeetable-need", row=name, dice=self._usual.dice)
        self._defined.add(name)
        slots = [slot for slot in SUMS if slot in self.slots] or SUMS if name == SUM else [name]
        self.slots |= {slot: _named(row, slot) for slot in slots}
        if len(self._usual.upper_rows) + len(self.slots) > MOST_ROWS:
            raise Refusal("too-many-rows", most=MOST_ROWS)

    def _reorder(self, text: str) -> str:
        """Applies an `order` line, and returns it as the app writes it.

        Rows not listed follow the others as they stood.
        """
        listed: dict[str, Row] = {}
        for match in _LISTED.finditer(text):
            for slot in self._present(self._find(read_name(match[1]))):
                if slot in listed:
                    raise Refusal("repeated-in-order", row=slot)
                listed[slot] = self.slots[slot]
        if not listed:
            raise Refusal("bad-row")
        self.slots = listed | self.slots
        return _order_line(listed)

    def _present(self, name: str) -> list[str]:
        if slots := [slot for slot, row in self.slots.items() if name in (slot, row.name)]:
            return slots
        word = plain_name(name)
        raise Refusal("unknown-row", word=word, hint=nearest(word, map(write_name, self.slots)))

    def _find(self, typed: str) -> str:
        """The id of the existing row that a typed name means, or else the id for a new row of that name."""
        found = find_row(typed, (*self._built_in, *self.slots), self._game)
        name = plain_name(typed) if is_own_row(typed) else typed
        if found in self._usual.upper_rows:
            raise Refusal("upper-row-fixed", row=found)
        if found and found != EXTRAS:
            return found
        reserved = {*_RESERVED, *(() if is_own_row(typed) else spellings("notation", VERBS))}
        if found or row_key(typed) in reserved:
            raise Refusal("reserved-row-name", word=name)
        if not is_own_row(typed) and not is_words(name):
            raise Refusal("row-needs-quotes", written=in_quotes(name))
        return own_row_id(name)


def _named(row: Row, slot: str) -> Row:
    return replace(row, name=SUM if slot in SUMS else slot)


def _order_line(slots: Iterable[str]) -> str:
    return f"{ORDER} = {', '.join(map(write_name, slots))}"
