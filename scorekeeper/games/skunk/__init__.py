"""Skunk: two-dice Pig for a large group, who all play each round at once."""

from scorekeeper.core.family import Family

FAMILY = Family(
    group="pig",
    grammar="scorekeeper.games.skunk.text:SkunkGrammar",
    pad="scorekeeper.games.skunk.input:SkunkPad",
    display="scorekeeper.games.skunk.screen:SKUNK",
    narrator="scorekeeper.games.skunk.text:SkunkNarrator",
    printout="scorekeeper.games.skunk.text:skunk_body",
    counting="scorekeeper.games.skunk.rules:SkunkCounting",
    rulebook="scorekeeper.games.skunk.text:SkunkRulebook",
    lesson="scorekeeper.games.banking.lesson.board:lesson_board",
    coach="scorekeeper.games.skunk.coach:SkunkCoach",
)
