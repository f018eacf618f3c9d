"""Describes a family of similar games by the import paths of the parts that go with its rules, such as its screen."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Family:
    """A family of similar games, described by the import paths of its parts, each as `module:Name`.

    A part is imported when it is first used, so that a command or a screen loads only what it needs. Each kind of part
    has a module in `scorekeeper/family/`, with its base class and a function that gets it, such as `coach_of`.
    """

    grammar: str
    """The class that reads and writes a turn's line of text."""
    pad: str
    """The class that says what each tap on the play screen means."""
    display: str
    """The import path of the object that says how the play screen's scores and keys are drawn."""
    narrator: str
    """The class that puts a turn into words."""
    printout: str
    """The function that lays the scores out for paper, a picture and the terminal."""
    counting: str | None = None
    """The class that says what a game adds to the statistics, beyond its totals."""
    rulebook: str | None = None
    """The class that adds to the rules page the paragraphs that no single option decides."""
    coach: str | None = None
    """The class that gives odds and advice."""
    lesson: str | None = None
    """The import path of the function that draws a lesson for a school class from a finished game."""
    editor: str | None = None
    """The class that changes a sheet's rows, where players may bring their own."""
    card: str | None = None
    """The class that lists the boxes of the paper score card, where that holds more than totals."""

    group: str = "other"
    """The heading under which the home screen lists the family's games, as the NAME in the message `home.group.NAME`.
    """
    locales: Path | None = None
    """A folder of translation files, for a family whose messages are not among the app's own."""
    sheet_options: tuple[str, ...] = ()
    """The names of the options that shape a score sheet.

    The sheet editor shows them, and the set-up screen keeps them in a collapsed section.
    """


@cache
def load(address: str) -> Any:
    """The class, function or value at `module:Name`."""
    return resolve_name(address)
