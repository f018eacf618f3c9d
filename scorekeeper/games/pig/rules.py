"""The rules of Pig, two-dice Pig and Big Pig."""

from scorekeeper.core.dice import Dice
from scorekeeper.core.options import Option
from scorekeeper.core.ruleset import Poster
from scorekeeper.games.banking.bad_face import BUST, RACE_OPTIONS, WIPE, BadFaceRace, Effect, FixedDice
from scorekeeper.games.banking.counting import FixedDiceCounting, RaceCounting
from scorekeeper.games.banking.rules import RaceState
from scorekeeper.games.pig import FAMILY


class PigRace(FixedDice[RaceState], BadFaceRace):
    family = FAMILY


class Pig(PigRace):
    name = "pig"
    emblem = (5,)
    poster = Poster("#AE2F55", "🐷")
    known_options = RACE_OPTIONS
    for_a_crowd = "pig-for-a-class"
    dice_per_throw = 1

    def effect(self, dice: Dice) -> Effect:
        return BUST if self.bad_face in dice else Effect(stake=sum(dice))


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


class PigCounting(RaceCounting, FixedDiceCounting):
    """The statistics of Pig: the records of a race, and the dice compared with the theory."""
