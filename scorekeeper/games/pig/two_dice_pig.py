"""Two-dice Pig: two bad faces lose the banked score too."""

from scorekeeper.core.dice import Dice
from scorekeeper.core.options import Option
from scorekeeper.games.banking.bad_face import BUST, RACE_OPTIONS, WIPE, Effect
from scorekeeper.games.pig.rules import PigRace


class TwoDicePig(PigRace):
    name = "two-dice-pig"
    emblem = (3, 4)
    known_options = (*RACE_OPTIONS, Option("doubles-roll-again", True))
    dice_per_throw = 2

    def effect(self, dice: Dice) -> Effect:
        double = dice[0] == dice[1]
        if self.bad_face in dice:
            return WIPE if double else BUST
        return Effect(stake=sum(dice), throw_again=double and bool(self.options["doubles-roll-again"]))
