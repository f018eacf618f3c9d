"""Where the app finds the parts of Pig, two-dice Pig and Big Pig."""

from typing import TYPE_CHECKING, Any

from scorekeeper.core.family import Family

if TYPE_CHECKING:
    from scorekeeper.coach.coach import Coach
    from scorekeeper.notation.grammar import Grammar
    from scorekeeper.printout.model import Printout
    from scorekeeper.statistics.counting import Counting
    from scorekeeper.taps.pad import Pad
    from scorekeeper.text.narration import Narrator
    from scorekeeper.tiles.display import Display, DrawBoard


class PigFamily(Family):
    group = "pig"

    def grammar(self) -> "Grammar":
        from scorekeeper.games.banking.lines import FixedDiceGrammar

        return FixedDiceGrammar()

    def pad(self) -> "type[Pad[Any]]":
        from scorekeeper.games.banking.pad import FixedDicePad

        return FixedDicePad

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
        from scorekeeper.games.pig.counting import PigCounting

        return PigCounting()

    def lesson(self) -> "DrawBoard":
        from scorekeeper.games.banking.lesson.board import lesson_board

        return lesson_board

    def coach(self) -> "Coach":
        from scorekeeper.games.pig.coach.coach import PigCoach

        return PigCoach()
