"""The tokenizer of a sheet game's turns, which also knows rows and columns."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from scorekeeper.core.dice import Dice
from scorekeeper.core.names import is_own_row, own_row_id, plain_name
from scorekeeper.core.refusal import Refusal, nearest, quoted
from scorekeeper.family.tokens import LETTER, TOKEN, Faces, Kept, RowName, Score, Token, Tokenizer, nearest_verb
from scorekeeper.games.sheets.rules.rows import SUM, SUMS
from scorekeeper.games.sheets.rules.sheet import Sheet
from scorekeeper.games.sheets.text.row_lookup import EXTRAS, find_row, is_words, label_key, labels, other_names, row_key
from scorekeeper.games.sheets.text.row_text import QUOTED_NAME, unquoted, write_name
from scorekeeper.language.vocabulary import HOLD, as_written, is_latin, key, languages, spellings

# Labels with a digit or a dot need a pattern of their own, since an ordinary word has neither.
_LABEL = r"[1-6]['’]?s|1[ _-]?pair|[23][ _-]?pairs|[3-6][ _-]?of[ _-]?a[ _-]?kind|(?:sm|lr?g)\. ?straight"
_ONE_SUM = "sum-[12](?![0-9])"
_NAME_OR_COLUMN = re.compile(rf"{QUOTED_NAME}|[@＠]\s*(?P<column>\d*)")
# “Three” alone could mean Threes or Three of a kind.
_FACE_OR_KIND = {"three": ("threes", "three-of-a-kind"), "four": ("fours", "four-of-a-kind")}
# In the typo "3 of kind" the 3 is read as a die, but we need it to suggest the right row.
_COUNTS: dict[Dice, str] = {(2,): "two", (3,): "three", (4,): "four"}


@dataclass(frozen=True, slots=True)
class RowInColumn(RowName):
    column: int = 1


class SheetTokenizer(Tokenizer):
    marks_first_throw = True

    def __init__(self, rules: Sheet) -> None:
        self._game, self._usual_rows = rules.name, rules.define().rows
        label = f"{_LABEL}|{_ONE_SUM}" if SUM in self._usual_rows else _LABEL
        self.pattern = re.compile(f"(?P<label>{label})(?!{LETTER})|{TOKEN}")
        self._columns = rules.definition.columns
        self._all_rows = (*rules.rows, SUM) if SUMS[0] in rules.rows else rules.rows
        self.rows = tuple(row for row in self._all_rows if not is_own_row(row))
        self._labels = {key(name): row for name, row in other_names(self._all_rows).items()}
        self._labels |= labels(self._all_rows)
        verbs = spellings("notation", self.verbs)
        own = (row for row in rules.rows if is_own_row(row) and is_words(plain_name(row)))
        self._own = {row_key(row): row for row in own if row_key(row) not in verbs}
        self._names = {**self._labels, **self._own, **spellings("row", self.rows, self._game)}
        # A name in Latin letters may be some language's word by chance, so there the table's own row comes first.
        self._names |= {name: row for name, row in self._own.items() if is_latin(name)}

    def read(self, text: str) -> list[Token]:
        """The tokens of a line.

        Quoted names and the column are taken out first, so that nothing in them is read as dice.
        """
        tokens: list[Token] = []
        columns, start = [], 0
        for match in _NAME_OR_COLUMN.finditer(text):
            tokens += self._between(text[start : match.start()], tokens)
            start = match.end()
            if match["column"] is None:
                tokens.append(self._quoted(unquoted(match[0]) or ""))
            else:
                columns.append(match["column"])
        tokens += self._between(text[start:], tokens)
        return self._in_column(tokens, columns) if columns else tokens

    def _between(self, text: str, before: list[Token]) -> list[Token]:
        if '"' in text:
            raise Refusal("open-quote")
        tokens = super().read(text)
        is_scored = any(isinstance(token, Score) for token in before)
        if is_scored and any(isinstance(token, Faces | Kept | Score) for token in tokens):
            raise Refusal("bad-points")
        return tokens

    def _quoted(self, name: str) -> RowName:
        row = find_row(own_row_id(name), self._all_rows) or self._labels.get(label_key(name))
        if row is None and row_key(name) in SUMS and SUM in self.rows:
            row = SUM
        if row is None:
            raise Refusal("unknown-row", word=quoted(name), hint=nearest(name, map(write_name, self._all_rows)))
        return RowName(row)

    def _in_column(self, tokens: list[Token], typed: list[str]) -> list[Token]:
        if len(typed) > 1 or len(typed[0]) != 1 or (column := int(typed[0])) not in self._columns:
            raise Refusal("bad-column", most=len(self._columns)) if self._columns[1:] else Refusal("one-column")
        if not any(isinstance(token, RowName) and token.name != EXTRAS for token in tokens):
            raise Refusal("column-needs-row")
        return [RowInColumn(one.name, one.or_face, column) if isinstance(one, RowName) else one for one in tokens]

    def _row_names(self) -> Mapping[str, str]:
        return self._names

    def _label(self, label: str) -> Token:
        if label in SUMS:
            # Unless the two sums differ, the 1 in “2345 sum-1” may be a die.
            return RowName(label) if label in self.rows else replace(self._quoted(label), or_face=int(label[-1]))
        row = self._labels.get(label_key(label)) or find_row(own_row_id(label), self._all_rows)
        if row is None:
            raise Refusal("unknown-row", word=label, hint=None)
        return RowName(row, or_face=1 if label_key(label) == "1pair" else None)

    def _unknown(self, phrase: str, before: Token | None, alone: bool) -> Refusal:
        for number, both in _FACE_OR_KIND.items():
            for words in languages():
                if key(phrase) == key(words(f"notation.{number}")) and set(both) <= set(self.rows):
                    face, kind = (words.about(self._game).row(row).lower() for row in both)
                    return Refusal("ambiguous-row", word=phrase, face=face, kind=kind)
        if key(phrase) in spellings("row", self._usual_rows, self._game):  # spelt right, but dropped from this sheet
            return Refusal("unknown-row", word=quoted(phrase), hint=None)
        known = as_written("row", self.rows, self._game) | {name: plain_name(row) for name, row in self._own.items()}
        known |= {key(label): label for label in ("aces", EXTRAS) if key(label) in self._labels}
        count = _COUNTS.get(before.dice, "") if isinstance(before, Faces) else ""
        counted = count + key(phrase) in known or phrase.startswith("of ")
        hint = known.get(nearest(count + key(phrase) if counted else key(phrase), known) or "")
        # Beside dice or a score, the word was meant for a row.
        if alone:
            hint = nearest_verb(phrase, (verb for verb in self.verbs if verb != HOLD)) or hint
        return Refusal("unknown-row", word=quoted(phrase), hint=hint)
