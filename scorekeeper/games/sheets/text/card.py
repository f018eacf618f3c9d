"""Describes a sheet game's paper score card as a list of boxes: one for each cell, and one for extra Yahtzees."""

from collections.abc import Mapping, Sequence

from scorekeeper.core.entries import Entry, Points
from scorekeeper.core.game import AnyGame, Game
from scorekeeper.core.names import is_own_row, plain_name
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.card import Box, BoxRefusal, Card
from scorekeeper.family.grammar import Play
from scorekeeper.games.sheets.rules.rows import FACE_ROWS
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.rules.state import Extras
from scorekeeper.games.sheets.rules.sums import column_head, has_columns, in_column
from scorekeeper.games.sheets.text.row_lookup import EXTRAS, PRINTED_LABELS, other_names
from scorekeeper.language.vocabulary import languages, translations, translations_in, unaccented
from scorekeeper.language.words import ENGLISH, Words


class SheetCard(Card):
    def __init__(self, rules: Sheet) -> None:
        self._rules, self._definition = rules, rules.definition
        cells = self._definition.cells
        boxes = [Box(name, cell.column, signed=cell.row in rules.signed_rows) for name, cell in cells.items()]
        self.boxes = (*boxes, Box(EXTRAS, optional=True)) if rules.has_extras else tuple(boxes)
        # A row that pays only once another is made must be entered after it, even if it stands above it.
        self._order = self.boxes if self._definition.top_down else sorted(self.boxes, key=self._waits)

    def label(self, words: Words, box: Box) -> str:
        if box.name == EXTRAS:
            return words("sheet.extra")
        return in_column(
            words, self._definition, words.about(self._rules.name).row(box.name.partition("@")[0]), box.column
        )

    def spellings(self, box: Box, among: Sequence[Words] = ()) -> set[str]:
        if box.name == EXTRAS:
            return {EXTRAS, "bonus yahtzees", *translations("sheet.extra", among)}
        row, numbered = self._definition.cells[box.name].row, box.name.partition("@")[0]
        names = {plain_name(row), plain_name(numbered)}
        if not is_own_row(row):
            names |= {*translations_in(self._rules.name, "row", row, among), *translations(f"row.{numbered}", among)}
            names |= set(map(unaccented, names))
            printed = (*PRINTED_LABELS.items(), *other_names(self._rules.rows).items())
            names |= {label for label, meant in printed if meant == row}
        if row in FACE_ROWS:
            names.add(str(FACE_ROWS[row]))
        if row == "pair":
            names.add("one pair")
        if has_columns(self._definition):
            heads = {box.column, f"x{box.column}", column_head(ENGLISH, self._definition, box.column)}
            names |= {f"{name} {head}" for name in names for head in heads}
        return names | {self.label(words, box) for words in among or languages()}

    def game(self, names: Sequence[str], scores: Sequence[Mapping[str, int]]) -> AnyGame:
        play = Play(Game.start(self._rules, names))
        for box in self._order:
            for seat, written in enumerate(scores):
                try:
                    play.enter(*self._entries(seat, box, written.get(box.name, 0)))
                except Refusal as refusal:
                    if box.name in written:
                        raise BoxRefusal(seat, box.name, refusal.on_sheet(self._rules.name)) from None
                    empty = Refusal("empty-box", name=names[seat], row=self._definition.cells[box.name].row)
                    raise BoxRefusal(seat, box.name, empty.on_sheet(self._rules.name)) from None
        return play.game()

    def _entries(self, seat: int, box: Box, points: int) -> list[Entry]:
        if box.name == EXTRAS:
            return [Extras(seat, points)] if points else []
        return [Points(seat, points, self._definition.target_of(box.name))]

    def _waits(self, box: Box) -> int:
        """The length of the chain of rows that must score before this box can, as a double generala needs a generala.

        For the box of extra Yahtzees, it is the number of rows on the sheet.
        """
        if box.name == EXTRAS:
            return len(self._definition.rows)
        awaited: list[str] = []
        row = self._definition.cells[box.name].row
        while (once := self._definition.row_at[row].once) in self._definition.row_at and once not in awaited:
            awaited.append(row := str(once))
        return len(awaited)
