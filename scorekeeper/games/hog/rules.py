"""The rules of Hog: a turn is one throw of as many dice as you like."""

from functools import cached_property

from scorekeeper.core.dice import FACES, Dice
from scorekeeper.core.game import AnyGame
from scorekeeper.core.options import Option
from scorekeeper.core.refusal import Refusal
from scorekeeper.games.banking.bad_face import RACE_OPTIONS, BadFaceRace, Effect
from scorekeeper.games.banking.counting import RaceCounting
from scorekeeper.games.banking.rules import Outcome
from scorekeeper.games.hog import FAMILY


class Hog(BadFaceRace):
    name = "hog"
    family = FAMILY
    emblem = (2, 6, 3, 5)
    known_options = (*RACE_OPTIONS, Option("max-dice", 25, range(1, 101), common=(5, 10, 25, 100)))

    def check_throw(self, dice: Dice) -> None:
        if not 1 <= len(dice) <= self.number("max-dice"):
            raise Refusal("hog-dice-count", most=self.number("max-dice"), given=len(dice))

    def effect(self, dice: Dice) -> Effect:
        stake = sum(face for face in dice if face != self.bad_face)
        return Effect(stake=stake, ends=Outcome.BUST if self.bad_face in dice else Outcome.SCORED)

    def can_total(self, total: int) -> bool:
        return super().can_total(total) and total < self.target + max(self.possible_points)

    @cached_property
    def possible_points(self) -> frozenset[int]:
        good = [face for face in FACES if face != self.bad_face]
        return frozenset({0, *range(min(good), max(good) * self.number("max-dice") + 1)})


class HogCounting(RaceCounting):
    def fair_throws(self, game: AnyGame) -> dict[int, list[Dice]]:
        """Returns no throws for testing whether the dice are fair.

        Hog's are a biased sample, because players often enter only the losing die of a lost throw.
        """
        return {}
