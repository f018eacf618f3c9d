"""Odds and advice in Skunk: the chance to lose the round, and whether to stay in."""

from typing import Any, cast

from scorekeeper.core.game import AnyGame
from scorekeeper.family.coach import Coach, chance_words
from scorekeeper.family.solver import Solver
from scorekeeper.games.banking.coach.turn import TurnSolver, chance_to_lose
from scorekeeper.games.skunk.input import SkunkPad
from scorekeeper.games.skunk.rules import Skunk
from scorekeeper.language.words import Words


class SkunkCoach(Coach):
    def solver(self, game: AnyGame) -> Solver[Any]:
        return TurnSolver(cast(Skunk, game.rules))

    def odds(self, words: Words, pad: SkunkPad, fractions: bool = False) -> str:
        return words("coach.lose-odds", chance=chance_words(words, chance_to_lose(pad.rules), fractions))
