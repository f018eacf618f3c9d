"""Hog: like Pig, but a turn is a single throw of as many dice as the player likes."""

from scorekeeper.core.family import Family

FAMILY = Family(
    group="pig",
    grammar="scorekeeper.games.hog.text:HogGrammar",
    pad="scorekeeper.games.hog.input:HogPad",
    display="scorekeeper.games.banking.screen:RACE",
    narrator="scorekeeper.games.banking.text:BadFaceNarrator",
    printout="scorekeeper.games.banking.text:turns_body",
    counting="scorekeeper.games.hog.rules:HogCounting",
    coach="scorekeeper.games.hog.coach:HogCoach",
)
