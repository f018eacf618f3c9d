"""Pirate poker, also known as Perudo."""

from scorekeeper.core.family import Family

FAMILY = Family(
    grammar="scorekeeper.games.perudo.text:PerudoGrammar",
    pad="scorekeeper.games.perudo.input:PerudoPad",
    display="scorekeeper.games.perudo.screen:PERUDO",
    narrator="scorekeeper.games.perudo.text:PerudoNarrator",
    printout="scorekeeper.games.perudo.text:rounds_body",
    counting="scorekeeper.games.perudo.rules:PerudoCounting",
    coach="scorekeeper.games.perudo.coach:PerudoCoach",
)
