"""Zonk, also called Farkle: set scoring dice aside, and hold or throw the rest."""

from scorekeeper.core.family import Family

FAMILY = Family(
    group="zonk",
    grammar="scorekeeper.games.zonk.text:ZonkGrammar",
    pad="scorekeeper.games.zonk.input:ZonkPad",
    display="scorekeeper.games.zonk.screen:ZONK",
    narrator="scorekeeper.games.zonk.text:ZonkNarrator",
    printout="scorekeeper.games.zonk.text:zonk_body",
    counting="scorekeeper.games.banking.counting:RaceCounting",
    rulebook="scorekeeper.games.zonk.text:ZonkRulebook",
    coach="scorekeeper.games.zonk.coach:ZonkCoach",
)
