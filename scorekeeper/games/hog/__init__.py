"""Hog."""

from scorekeeper.core.family import Family

FAMILY = Family(
    group="pig",
    grammar="scorekeeper.games.hog.lines:HogGrammar",
    pad="scorekeeper.games.hog.pad:HogPad",
    display="scorekeeper.games.banking.display:RACE",
    narrator="scorekeeper.games.banking.narration:BadFaceNarrator",
    printout="scorekeeper.games.banking.printout:turns_body",
    counting="scorekeeper.games.hog.counting:HogCounting",
    coach="scorekeeper.games.hog.coach.coach:HogCoach",
)
