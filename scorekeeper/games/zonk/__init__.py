"""Zonk, also called Farkle."""

from scorekeeper.core.family import Family

FAMILY = Family(
    group="zonk",
    grammar="scorekeeper.games.zonk.lines:ZonkGrammar",
    pad="scorekeeper.games.zonk.pad:ZonkPad",
    display="scorekeeper.games.zonk.display:ZONK",
    narrator="scorekeeper.games.zonk.narration:ZonkNarrator",
    printout="scorekeeper.games.zonk.printout:zonk_body",
    counting="scorekeeper.games.banking.counting:RaceCounting",
    rulebook="scorekeeper.games.zonk.rulebook:ZonkRulebook",
    coach="scorekeeper.games.zonk.coach.coach:ZonkCoach",
)
