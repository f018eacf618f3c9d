"""The sheet editor's form for one row: the questions that it asks the user, and the row built from the answers."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from scorekeeper.core.names import fold, is_own_row, own_row_id, plain_name
from scorekeeper.core.refusal import Refusal
from scorekeeper.family.editor import Blank, Caution, Choice, Menu, Question, RowSummary
from scorekeeper.games.sheets.editor.rows import (
    ALTERNATIVES,
    KINDS,
    Way,
    group_sizes,
    lower_rows,
    row_summary,
    typed_number,
    ways_of,
    with_rows,
)
from scorekeeper.games.sheets.rules.filling import Filling
from scorekeeper.games.sheets.rules.needs import Either, Free, Groups
from scorekeeper.games.sheets.rules.rows import Pay, Pips, Raise, Row
from scorekeeper.games.sheets.text.row_text import clean_row_name
from scorekeeper.games.sheets.text.wording import describe_need
from scorekeeper.language.direction import LEFT_TO_RIGHT, isolated
from scorekeeper.language.words import Words

_FIRSTS = ("same", "double", "plus")


@dataclass(frozen=True)
class Form:
    """The answers given so far about one row of a sheet."""

    words: Words
    rules: Filling
    index: int
    """The row's index among the lower rows. A new row's is one past the last."""
    source: Row
    """The row or template from which the form's answers were first filled in."""
    name: str
    ways: tuple[Way, ...]
    pips: Pips
    points: str
    plus: str
    first: str
    first_points: str

    @staticmethod
    def of(words: Words, rules: Filling, index: int, row: Row) -> "Form":
        words = words.about(rules.name)
        name = plain_name(row.name) if is_own_row(row.name) else words.row(row.name)
        amount = words.number(row.pay.points) if row.pay.points else ""
        points, plus = (amount or words.number(0), "") if row.pay.pips is Pips.NONE else ("", amount)
        first, more = "same", ""
        if isinstance(row.first, Raise):
            first, more = ("double", "") if row.first.times == 2 else ("plus", words.number(row.first.points))
        return Form(words, rules, index, row, name, ways_of(words, row.need), row.pay.pips, points, plus, first, more)

    def questions(self) -> list[Question]:
        words = self.words
        questions: list[Question] = [self._blank("editor.name", "name")._replace(is_number=False)]
        questions += map(Caution, self._cautions())
        for at in range(len(self.ways)):
            questions += self._about_way(at)
        if self.ways[0].kind in ALTERNATIVES:
            questions.append(Choice(words("editor.way.add"), _with_another_way))
        if len(self.ways) > 1:
            questions.append(Choice(words("editor.way.drop"), lambda form: replace(form, ways=form.ways[:-1])))
        if self.ways[0].kind == "free":
            return questions
        questions += [
            self._menu("editor.pay", "pips", {pips: self._named(f"editor.pay.{pips.name.lower()}") for pips in Pips}),
            self._blank("editor.points", "points") if self.pips is Pips.NONE else self._blank("editor.plus", "plus"),
            self._menu("editor.first", "first", {first: self._named(f"editor.first.{first}") for first in _FIRSTS}),
        ]
        if self.first == "plus":
            questions.append(self._blank("editor.first.points", "first_points"))
        return questions

    def summary(self) -> RowSummary:
        form = self if self.name.strip() else replace(self, name=self.words("editor.unnamed"))
        return row_summary(self.words, lower_rows(form.applied())[self.index], self.rules.definition.dice)

    def applied(self) -> Filling:
        rows = lower_rows(self.rules)
        rows[self.index : self.index + 1] = [self._row()]
        return with_rows(self.rules, rows)

    def _cautions(self) -> Iterator[str]:
        words, row = self.words, self.source
        if tie := self.rules.rows_with_rules.get(row.name):
            yield words(f"editor.tie.{tie}")
        yield from (words("editor.tie.awaited", row=one.name) for one in lower_rows(self.rules) if one.once == row.name)
        if row.once:
            yield words("editor.tie.waits", row=row.once)

    def _row(self) -> Row:
        words, at_first = self.words, Form.of(self.words, self.rules, self.index, self.source)
        if self == at_first and self.name:
            return self.source  # with any rule of its own that no answer can say
        name = self.source.name if self.name and self.name == at_first.name else self._row_id()
        need, *others = (way.need(words) for way in self.ways)
        if isinstance(need, Free):
            return Row(name, need)
        if self.pips is Pips.NONE:
            points = typed_number(words("editor.points"), self.points)
        else:
            points = typed_number(words("editor.plus"), self.plus.strip() or "0")
        first = Raise(times=2) if self.first == "double" else None
        if self.first == "plus":
            first = Raise(points=typed_number(words("editor.first.points"), self.first_points))
        return Row(name, Either((need, *others)) if others else need, Pay(points, self.pips), first)

    def _row_id(self) -> str:
        """The row id for the name typed in the form.

        Refuses a name that another row is shown under in the current language, which the rules can't check.
        """
        if not self.name.strip():
            raise Refusal("editor-no-name")
        typed, words = clean_row_name(self.name), self.words
        others = [row.name for at, row in enumerate(lower_rows(self.rules)) if at != self.index]
        if taken := _shown_as(words, typed, [*self.rules.definition.upper_rows, *others]):
            raise Refusal("editor-name-taken", title=words.row(taken))
        return _shown_as(words, typed, self.rules.define().rows) or own_row_id(typed)

    def _about_way(self, at: int) -> Iterator[Question]:
        words, way, dice_count = self.words, self.ways[at], self.rules.definition.dice
        kinds = {kind: self._named(f"editor.need.{kind}") for kind in (ALTERNATIVES if self.ways[1:] else KINDS)}
        kinds.setdefault(way.kind, self._named(f"editor.need.{way.kind}"))
        yield self._menu("editor.need.or" if at else "editor.need", "kind", kinds, at)
        match way.kind:
            case "groups":
                every = (*group_sizes(dice_count), way.sizes)
                groups = {sizes: (_sum_of(words, sizes), describe_need(words, Groups(sizes))) for sizes in every}
                yield self._menu("editor.groups", "sizes", groups, at)
            case "run":
                lengths = {length: (words.number(length), "") for length in (*range(2, dice_count + 1), way.length)}
                yield self._menu("editor.run", "length", lengths, at)
            case "has" | "only":
                yield self._blank("editor.faces", "faces", at)
            case "total":
                yield self._blank("editor.least", "least", at)
                yield self._blank("editor.most", "most", at)

    def _named(self, key: str) -> tuple[str, str]:
        return self.words(key), self.words(f"{key}.help") if self.words.has(f"{key}.help") else ""

    def _menu(self, key: str, field: str, answers: dict[Any, tuple[str, str]], way: int | None = None) -> Menu:
        def choosing(value: object) -> Callable[[Form], Form]:
            return lambda form: form._answered(field, way, value)

        chosen = self._answer(field, way)
        choices = [Choice(label, choosing(one), about, one == chosen) for one, (label, about) in answers.items()]
        return Menu(self.words(key), choices)

    def _blank(self, key: str, field: str, way: int | None = None) -> Blank:
        return Blank(self.words(key), self._answer(field, way), lambda form, typed: form._answered(field, way, typed))

    def _answer(self, field: str, way: int | None) -> Any:
        return getattr(self if way is None else self.ways[way], field)

    def _answered(self, field: str, way: int | None, value: Any) -> "Form":
        if way is None:
            return replace(self, **{field: value})
        ways = (replace(one, **{field: value}) if at == way else one for at, one in enumerate(self.ways))
        return replace(self, ways=tuple(ways))


def _with_another_way(form: Form) -> Form:
    return replace(form, ways=(*form.ways, Way(form.ways[-1].kind)))


def _shown_as(words: Words, typed: str, rows: Iterable[str]) -> str | None:
    return next((row for row in rows if fold(words.row(row)) == fold(typed)), None)


def _sum_of(words: Words, sizes: tuple[int, ...]) -> str:
    figures = "+".join(map(words.number, sizes))
    return isolated(figures, LEFT_TO_RIGHT) if words.rtl else figures
