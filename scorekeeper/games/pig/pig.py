"""Pig: one die, as often as you dare."""

from scorekeeper.core.dice import Dice
from scorekeeper.games.banking.bad_face import BUST, RACE_OPTIONS, Effect
from scorekeeper.games.pig.rules import PigRace


class Pig(PigRace):
    name = "pig"
    emblem = (5,)
    known_options = RACE_OPTIONS
    for_a_crowd = "pig-for-a-class"
    dice_per_throw = 1

    def effect(self, dice: Dice) -> Effect:
        return BUST if self.bad_face in dice else Effect(stake=sum(dice))
