"""Pig, two-dice Pig and Big Pig: throw as often as you dare, and hold before the bad face comes."""

from scorekeeper.core.family import Family

FAMILY = Family(
    group="pig",
    grammar="scorekeeper.games.banking.text:FixedDiceGrammar",
    pad="scorekeeper.games.banking.input:FixedDicePad",
    display="scorekeeper.games.banking.screen:RACE",
    narrator="scorekeeper.games.banking.text:BadFaceNarrator",
    printout="scorekeeper.games.banking.text:turns_body",
    counting="scorekeeper.games.pig.rules:PigCounting",
    lesson="scorekeeper.games.banking.lesson.board:lesson_board",
    coach="scorekeeper.games.pig.coach:PigCoach",
)
