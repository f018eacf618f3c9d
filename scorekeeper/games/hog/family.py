"""Where the app finds the parts of Hog."""

from typing import TYPE_CHECKING, Any

from scorekeeper.core.family import Family

if TYPE_CHECKING:
    from scorekeeper.coach.coach import Coach
    from scorekeeper.notation.grammar import Grammar
    from scorekeeper.printout.model import Printout
    from scorekeeper.statistics.counting import Counting
    from scorekeeper.taps.pad import Pad
    from scorekeeper.text.narration import Narrator
    from scorekeeper.tiles.display import Display


class HogFamily(Family):
    group = "pig"

    def grammar(self) -> "Grammar":
        from scorekeeper.games.hog.lines import HogGrammar

        return HogGrammar()

    def pad(self) -> "type[Pad[Any]]":
        from scorekeeper.games.hog.pad import HogPad

        return HogPad

    def display(self) -> "Display":
        from scorekeeper.games.banking.display import RACE

        return RACE

    def narrator(self) -> "Narrator":
        from scorekeeper.games.banking.narration import BadFaceNarrator

        return BadFaceNarrator()

    def printout(self) -> "Printout":
        from scorekeeper.games.banking.printout import turns_body

        return turns_body

    def counting(self) -> "Counting":
        from scorekeeper.games.hog.counting import HogCounting

        return HogCounting()

    def coach(self) -> "Coach":
        from scorekeeper.games.hog.coach.coach import HogCoach

        return HogCoach()
