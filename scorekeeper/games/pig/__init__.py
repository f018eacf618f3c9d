"""Pig, two-dice Pig and Big Pig."""

from scorekeeper.core.family import Family

FAMILY = Family(
    group="pig",
    grammar="scorekeeper.games.banking.lines:FixedDiceGrammar",
    pad="scorekeeper.games.banking.pad:FixedDicePad",
    display="scorekeeper.games.banking.display:RACE",
    narrator="scorekeeper.games.banking.narration:BadFaceNarrator",
    printout="scorekeeper.games.banking.printout:turns_body",
    counting="scorekeeper.games.pig.counting:PigCounting",
    lesson="scorekeeper.games.banking.lesson.board:lesson_board",
    coach="scorekeeper.games.pig.coach.coach:PigCoach",
)
