"""What Hog adds to the statistics."""

from scorekeeper.core.dice import Dice
from scorekeeper.core.game import AnyGame
from scorekeeper.games.banking.counting import RaceCounting


class HogCounting(RaceCounting):
    def fair_throws(self, game: AnyGame) -> dict[int, list[Dice]]:
        """None: a losing throw scores the same if only its bad face is entered, and people do that."""
        return {}
