"""What a family gives the sheet editor: the questions to ask about a row, and the rules that the answers make."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from scorekeeper.core.dice import Dice
from scorekeeper.core.family import load
from scorekeeper.core.ruleset import AnyRules, Ruleset
from scorekeeper.language.words import Words


class Example(NamedTuple):
    """A hand of dice and what it scores in a row."""

    dice: Dice
    points: int
    first_throw: bool = False


class RowSummary(NamedTuple):
    name: str
    about: str
    examples: Sequence[Example]


class Choice(NamedTuple):
    """An answer that is given by a tap."""

    label: str
    change: Callable[[Any], "RowForm"]
    """The function that gives the form after this choice, from the latest form."""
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
    """The function that gives the form with the typed text in it, from the latest form."""
    is_number: bool = True


class Caution(NamedTuple):
    """A warning of what changing the row would do to other rules of the game."""

    text: str


Question = Menu | Blank | Choice | Caution


class RowForm(Protocol):
    """The answers about one row as it is being edited. It is immutable, and may hold answers that make no row yet."""

    def questions(self) -> Sequence[Question]: ...

    def summary(self) -> RowSummary: ...

    def applied(self) -> Ruleset[Any]:
        """The rules with this row in them. Raises a `Refusal` if the answers make no row."""


class Editor(Protocol):
    """The changes that players can make to a sheet's rows. Each gives new rules, or raises a `Refusal`.

    Rows are counted from 0, among those that may be changed.
    """

    def rows(self, words: Words, rules: Any) -> Sequence[RowSummary]: ...

    def form(self, words: Words, rules: Any, index: int) -> RowForm: ...

    def new_rows(self, words: Words, rules: Any) -> Sequence[tuple[str, str, RowForm]]:
        """The templates for a new row, each as a name, a description and a form."""

    def moved(self, rules: Any, index: int, to: int) -> Ruleset[Any]: ...

    def dropped(self, rules: Any, index: int) -> Ruleset[Any]: ...


def editor_of(rules: AnyRules) -> Editor | None:
    """The editor of the rows of these rules, if a table may change them."""
    editor: Editor | None = load(rules.family.editor)() if rules.family.editor else None
    return editor
