"""Pirate poker, also known as Perudo."""

from scorekeeper.core.family import Family

FAMILY = Family(
    grammar="scorekeeper.games.perudo.lines:PerudoGrammar",
    pad="scorekeeper.games.perudo.pad:PerudoPad",
    display="scorekeeper.games.perudo.display:PERUDO",
    narrator="scorekeeper.games.perudo.narration:PerudoNarrator",
    printout="scorekeeper.games.perudo.printout:rounds_body",
    counting="scorekeeper.games.perudo.counting:PerudoCounting",
    coach="scorekeeper.games.perudo.coach:PerudoCoach",
)
