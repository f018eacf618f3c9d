"""Where the app finds the parts of Skunk."""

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
    from scorekeeper.tiles.display import Display, DrawBoard


class SkunkFamily(Family):
    group = "pig"

    def grammar(self) -> "Grammar":
        from scorekeeper.games.skunk.lines import SkunkGrammar

        return SkunkGrammar()

    def pad(self) -> "type[Pad[Any]]":
        from scorekeeper.games.skunk.pad import SkunkPad

        return SkunkPad

    def display(self) -> "Display":
        from scorekeeper.games.skunk.display import SKUNK

        return SKUNK

    def narrator(self) -> "Narrator":
        from scorekeeper.games.skunk.narration import SkunkNarrator

        return SkunkNarrator()

    def printout(self) -> "Printout":
        from scorekeeper.games.skunk.printout import skunk_body

        return skunk_body

    def counting(self) -> "Counting":
        from scorekeeper.games.skunk.counting import SkunkCounting

        return SkunkCounting()

    def rulebook(self) -> "Rulebook":
        from scorekeeper.games.skunk.rulebook import SkunkRulebook

        return SkunkRulebook()

    def lesson(self) -> "DrawBoard":
        from scorekeeper.games.banking.lesson.board import lesson_board

        return lesson_board

    def coach(self) -> "Coach":
        from scorekeeper.games.skunk.coach import SkunkCoach

        return SkunkCoach()
