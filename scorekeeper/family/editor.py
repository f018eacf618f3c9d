"""A family's editor says what to ask about a row. Every change gives new rules, or raises a `Refusal`."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from scorekeeper.core.dice import Dice
from scorekeeper.core.family import load
from scorekeeper.core.ruleset import AnyRules, Ruleset
from scorekeeper.language.words import Words


class Example(NamedTuple):
    dice: Dice
    points: int
    first_throw: bool = False


class RowSummary(NamedTuple):
    name: str
    about: str
    examples: Sequence[Example]


class Choice(NamedTuple):
    label: str
    change: Callable[[Any], "RowForm"]
    """From the latest form, the next."""
    detail: str = ""
    selected: bool = False


class Menu(NamedTuple):
    label: str
    choices: Sequence[Choice]


class Blank(NamedTuple):
    """A question with a typed answer. Typing never changes which questions are asked."""

    label: str
    value: str
    fill: Callable[[Any, str], "RowForm"]
    """From the latest form and the text, the next form."""
    is_number: bool = True


class Caution(NamedTuple):
    """What an answer would cost that the row's own description doesn't show."""

    text: str


Question = Menu | Blank | Choice | Caution


class RowForm(Protocol):
    """One row as it is being edited. It is a value, and may hold answers that make no row yet."""

    def questions(self) -> Sequence[Question]: ...

    def summary(self) -> RowSummary: ...

    def applied(self) -> Ruleset[Any]:
        """The rules with this row in them."""


class Editor(Protocol):
    """Rows are counted from 0, among those that a table may change."""

    def rows(self, words: Words, rules: Any) -> Sequence[RowSummary]: ...

    def form(self, words: Words, rules: Any, index: int) -> RowForm: ...

    def new_rows(self, words: Words, rules: Any) -> Sequence[tuple[str, str, RowForm]]:
        """What a new row may start from, each with a name and a description."""

    def moved(self, rules: Any, index: int, to: int) -> Ruleset[Any]: ...

    def dropped(self, rules: Any, index: int) -> Ruleset[Any]: ...


def editor_of(rules: AnyRules) -> Editor | None:
    """The editor of the rows of these rules, if a table may change them."""
    editor: Editor | None = load(rules.family.editor)() if rules.family.editor else None
    return editor
