"""A family of games, as the rest of the app sees it."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from scorekeeper.coach.coach import Coach
    from scorekeeper.editing.editor import Editor
    from scorekeeper.notation.card import Card
    from scorekeeper.notation.grammar import Grammar
    from scorekeeper.printout.model import Printout
    from scorekeeper.statistics.counting import Counting
    from scorekeeper.taps.pad import Pad
    from scorekeeper.text.narration import Narrator
    from scorekeeper.text.rulebook import Rulebook
    from scorekeeper.tiles.display import Display, DrawBoard


class Family(ABC):
    """Each method imports its part when it is first asked, so that a command or a screen loads only what it uses."""

    group = "other"
    """Under which heading of Home its games stand, as the message `home.group.NAME`."""
    locales: Path | None = None
    """A folder of catalogues, for a family whose words are not among the app's own."""
    sheet_options: tuple[str, ...] = ()
    """The options that shape a sheet. The editor shows them, and set-up folds them away."""

    @abstractmethod
    def grammar(self) -> "Grammar":
        """Reads and writes a turn's line of text."""

    @abstractmethod
    def pad(self) -> "type[Pad[Any]]":
        """Says what each tap means."""

    @abstractmethod
    def display(self) -> "Display":
        """Draws the board and the dock."""

    @abstractmethod
    def narrator(self) -> "Narrator":
        """Puts a turn into words."""

    @abstractmethod
    def printout(self) -> "Printout":
        """Lays the scores out for paper, a picture and the terminal."""

    @abstractmethod
    def counting(self) -> "Counting":
        """Says what a game adds to the statistics."""

    def rulebook(self) -> "Rulebook | None":
        """None if the catalogue's outline is all that the rules page needs."""
        return None

    def coach(self) -> "Coach | None":
        return None

    def lesson(self) -> "DrawBoard | None":
        """Draws what a class can learn from a finished game, at the scene's width and as tall as it needs."""
        return None

    def editor(self) -> "Editor | None":
        """Changes the rows of a game that takes a table's own."""
        return None

    def card(self, rules: Any) -> "Card | None":
        """The boxes of the game's paper card. None if a result on paper is only its totals."""
        return None
