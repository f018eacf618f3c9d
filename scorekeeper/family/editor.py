"""The interface for editing a score sheet's rows: the questions to ask about a row, and the rules that result."""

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
    """One answer to a multiple-choice question in the form that edits a score sheet's row."""

    label: str
    change: Callable[[Any], "RowForm"]
    """A function that takes the current form and returns it with this answer chosen."""
    detail: str = ""
    selected: bool = False


class Menu(NamedTuple):
    label: str
    choices: Sequence[Choice]


class Blank(NamedTuple):
    """A text field in the form that edits a score sheet's row. Typing never changes which questions are asked."""

    label: str
    value: str
    fill: Callable[[Any, str], "RowForm"]
    """A function that takes the current form and the typed text, and returns the form with that text in it."""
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
    """The editor of the score sheet's rows under these rules, or None if the players can't change them."""
    editor: Editor | None = load(rules.family.editor)() if rules.family.editor else None
    return editor
