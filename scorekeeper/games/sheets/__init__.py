"""Games that fill a score sheet: dice poker, Yahtzee and Yatzy."""

from scorekeeper.core.family import Family

FAMILY = Family(
    group="sheets",
    sheet_options=("upper-bonus", "upper-goal", "school-bonus", "max-throws", "columns", "multiply", "order"),
    grammar="scorekeeper.games.sheets.text.lines:SheetGrammar",
    pad="scorekeeper.games.sheets.input.pad:SheetPad",
    display="scorekeeper.games.sheets.screen.display:SHEET",
    narrator="scorekeeper.games.sheets.text.wording:SheetNarrator",
    printout="scorekeeper.games.sheets.text.printout:rows_body",
    counting="scorekeeper.games.sheets.counting:SheetCounting",
    rulebook="scorekeeper.games.sheets.text.wording:SheetRulebook",
    coach="scorekeeper.games.sheets.coach.coach:SheetCoach",
    editor="scorekeeper.games.sheets.editor.editor:SheetEditor",
    card="scorekeeper.games.sheets.text.card:SheetCard",
)
