"""A turn on the score pad, in words."""

from typing import Any

from scorekeeper.core.game import AnyGame
from scorekeeper.family.narration import Narrator
from scorekeeper.games.points.rules import PointsTurn
from scorekeeper.language.words import Words


class PointsNarrator(Narrator):
    def result(self, words: Words, game: AnyGame, turn: PointsTurn) -> str:
        return words.signed(turn.points)

    def is_loss(self, turn: PointsTurn) -> bool:
        return False  # where the lowest total wins, a minus is good news

    def title(self, words: Words, game: AnyGame, turn: Any) -> str:
        return words("turn.title-round", name=game.state.names[turn.seat], round=turn.number)
