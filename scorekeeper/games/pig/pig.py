"""Pig: one die, as often as you dare."""

from scorekeeper.core.dice import Dice
from scorekeeper.games.banking.rules import BUST, Effect
from scorekeeper.games.banking.race import RACE_OPTIONS, Race


class Pig(Race):
    name = "pig"
    emblem = (5,)
    known_options = RACE_OPTIONS
    dice_per_throw = 1

    def effect(self, dice: Dice) -> Effect:
        return BUST if self.bad_face in dice else Effect(stake=sum(dice))
