"""Games that fill a score sheet: dice poker, Yahtzee and Yatzy."""

from scorekeeper.core.family import Family

FAMILY = Family(
    group="sheets",
    sheet_options=("upper-bonus", "upper-goal", "school-bonus", "max-throws", "columns", "multiply", "order"),
    grammar="scorekeeper.games.sheets.lines:SheetGrammar",
    pad="scorekeeper.games.sheets.pad:SheetPad",
    display="scorekeeper.games.sheets.display:SHEET",
    narrator="scorekeeper.games.sheets.narration:SheetNarrator",
    printout="scorekeeper.games.sheets.printout:rows_body",
    counting="scorekeeper.games.sheets.counting:SheetCounting",
    rulebook="scorekeeper.games.sheets.rulebook:SheetRulebook",
    coach="scorekeeper.games.sheets.coach.coach:SheetCoach",
    editor="scorekeeper.games.sheets.editing.editor:SheetEditor",
    card="scorekeeper.games.sheets.card:SheetCard",
)
