"""Where the app finds the parts of Zonk."""

from typing import TYPE_CHECKING, Any

from scorekeeper.core.family import Family

if TYPE_CHECKING:
    from scorekeeper.coach.coach import Coach
    from scorekeeper.notation.grammar import Grammar
    from scorekeeper.printout.model import Printout
    from scorekeeper.statistics.counting import Counting
    from scorekeeper.taps.pad import Pad
    from scorekeeper.text.narration import Narrator
    from scorekeeper.text.rulebook import Rulebook
    from scorekeeper.tiles.display import Display


class ZonkFamily(Family):
    group = "zonk"

    def grammar(self) -> "Grammar":
        from scorekeeper.games.zonk.lines import ZonkGrammar

        return ZonkGrammar()

    def pad(self) -> "type[Pad[Any]]":
        from scorekeeper.games.zonk.pad import ZonkPad

        return ZonkPad

    def display(self) -> "Display":
        from scorekeeper.games.zonk.display import ZONK

        return ZONK

    def narrator(self) -> "Narrator":
        from scorekeeper.games.zonk.narration import ZonkNarrator

        return ZonkNarrator()

    def printout(self) -> "Printout":
        from scorekeeper.games.zonk.printout import zonk_body

        return zonk_body

    def counting(self) -> "Counting":
        from scorekeeper.games.banking.counting import RaceCounting

        return RaceCounting()

    def rulebook(self) -> "Rulebook":
        from scorekeeper.games.zonk.rulebook import ZonkRulebook

        return ZonkRulebook()

    def coach(self) -> "Coach":
        from scorekeeper.games.zonk.coach.coach import ZonkCoach

        return ZonkCoach()
