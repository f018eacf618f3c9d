"""Where the app finds the parts of pirate poker."""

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


class PerudoFamily(Family):
    def grammar(self) -> "Grammar":
        from scorekeeper.games.perudo.lines import PerudoGrammar

        return PerudoGrammar()

    def pad(self) -> "type[Pad[Any]]":
        from scorekeeper.games.perudo.pad import PerudoPad

        return PerudoPad

    def display(self) -> "Display":
        from scorekeeper.games.perudo.display import PERUDO

        return PERUDO

    def narrator(self) -> "Narrator":
        from scorekeeper.games.perudo.narration import PerudoNarrator

        return PerudoNarrator()

    def printout(self) -> "Printout":
        from scorekeeper.games.perudo.printout import rounds_body

        return rounds_body

    def counting(self) -> "Counting":
        from scorekeeper.games.perudo.counting import PerudoCounting

        return PerudoCounting()

    def coach(self) -> "Coach":
        from scorekeeper.games.perudo.coach import PerudoCoach

        return PerudoCoach()
