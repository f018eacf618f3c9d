"""Where the app finds the parts of the sheet games."""

from typing import TYPE_CHECKING, Any

from scorekeeper.core.family import Family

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
    from scorekeeper.tiles.display import Display


class SheetFamily(Family):
    group = "sheets"
    sheet_options = ("upper-bonus", "upper-goal", "school-bonus", "max-throws", "columns", "multiply", "order")

    def grammar(self) -> "Grammar":
        from scorekeeper.games.sheets.lines import SheetGrammar

        return SheetGrammar()

    def pad(self) -> "type[Pad[Any]]":
        from scorekeeper.games.sheets.pad import SheetPad

        return SheetPad

    def display(self) -> "Display":
        from scorekeeper.games.sheets.display import SHEET

        return SHEET

    def narrator(self) -> "Narrator":
        from scorekeeper.games.sheets.narration import SheetNarrator

        return SheetNarrator()

    def printout(self) -> "Printout":
        from scorekeeper.games.sheets.printout import rows_body

        return rows_body

    def counting(self) -> "Counting":
        from scorekeeper.games.sheets.counting import SheetCounting

        return SheetCounting()

    def rulebook(self) -> "Rulebook":
        from scorekeeper.games.sheets.rulebook import SheetRulebook

        return SheetRulebook()

    def coach(self) -> "Coach":
        from scorekeeper.games.sheets.coach.coach import SheetCoach

        return SheetCoach()

    def editor(self) -> "Editor":
        from scorekeeper.games.sheets.editing.editor import SheetEditor

        return SheetEditor()

    def card(self, rules: Any) -> "Card":
        from scorekeeper.games.sheets.card import SheetCard

        return SheetCard(rules)
