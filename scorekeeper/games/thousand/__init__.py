"""Thousand: a cousin of Zonk with five dice, and obstacles on the way."""

from dataclasses import replace

from scorekeeper.games import zonk

FAMILY = replace(
    zonk.FAMILY,
    narrator="scorekeeper.games.thousand.text:ThousandNarrator",
    rulebook="scorekeeper.games.thousand.text:ThousandRulebook",
    coach="scorekeeper.games.thousand.coach:ThousandCoach",
)
