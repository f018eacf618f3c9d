"""Thousand: a cousin of Zonk with five dice, and obstacles on the way."""

from dataclasses import replace

from scorekeeper.games import zonk

FAMILY = replace(
    zonk.FAMILY,
    narrator="scorekeeper.games.thousand.narration:ThousandNarrator",
    rulebook="scorekeeper.games.thousand.rulebook:ThousandRulebook",
    coach="scorekeeper.games.thousand.coach:ThousandCoach",
)
