"""Big Pig: two dice, and doubles pay."""

from scorekeeper.core.dice import Dice
from scorekeeper.core.options import Option
from scorekeeper.games.banking.bad_face import BUST, RACE_OPTIONS, Effect
from scorekeeper.games.pig.rules import PigRace

DOUBLE_ONES = 25


class BigPig(PigRace):
    name = "big-pig"
    emblem = (4, 4)
    known_options = (
        *RACE_OPTIONS,
        Option("doubles-roll-again", False),
        Option("double-ones", "bank", ("bank", "turn")),
    )
    dice_per_throw = 2

    def effect(self, dice: Dice) -> Effect:
        if dice[0] != dice[1]:
            return BUST if self.bad_face in dice else Effect(stake=sum(dice))
        throw_again = bool(self.options["doubles-roll-again"])
        if self.bad_face not in dice:
            return Effect(stake=2 * sum(dice), throw_again=throw_again)
        if self.options["double-ones"] == "bank":
            return Effect(banked=DOUBLE_ONES, throw_again=throw_again)
        return Effect(stake=DOUBLE_ONES, throw_again=throw_again)
