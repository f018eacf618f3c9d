"""Skunk."""

from scorekeeper.core.family import Family

FAMILY = Family(
    group="pig",
    grammar="scorekeeper.games.skunk.lines:SkunkGrammar",
    pad="scorekeeper.games.skunk.pad:SkunkPad",
    display="scorekeeper.games.skunk.display:SKUNK",
    narrator="scorekeeper.games.skunk.narration:SkunkNarrator",
    printout="scorekeeper.games.skunk.printout:skunk_body",
    counting="scorekeeper.games.skunk.counting:SkunkCounting",
    rulebook="scorekeeper.games.skunk.rulebook:SkunkRulebook",
    lesson="scorekeeper.games.banking.lesson.board:lesson_board",
    coach="scorekeeper.games.skunk.coach:SkunkCoach",
)
