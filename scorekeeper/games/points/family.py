"""Where the app finds the parts of the score pad."""

from typing import TYPE_CHECKING, Any

from scorekeeper.core.family import Family

if TYPE_CHECKING:
    from scorekeeper.notation.grammar import Grammar
    from scorekeeper.printout.model import Printout
    from scorekeeper.statistics.counting import Counting
    from scorekeeper.taps.pad import Pad
    from scorekeeper.text.narration import Narrator
    from scorekeeper.tiles.display import Display


class PointsFamily(Family):
    def grammar(self) -> "Grammar":
        from scorekeeper.games.points.lines import PointsGrammar

        return PointsGrammar()

    def pad(self) -> "type[Pad[Any]]":
        from scorekeeper.games.points.pad import PointsPad

        return PointsPad

    def display(self) -> "Display":
        from scorekeeper.games.points.display import POINTS

        return POINTS

    def narrator(self) -> "Narrator":
        from scorekeeper.games.points.narration import PointsNarrator

        return PointsNarrator()

    def printout(self) -> "Printout":
        from scorekeeper.games.points.printout import rounds_body

        return rounds_body

    def counting(self) -> "Counting":
        from scorekeeper.games.points.counting import PointsCounting

        return PointsCounting()
