"""What Hog adds to the statistics."""

from scorekeeper.core.dice import Dice
from scorekeeper.core.game import AnyGame
from scorekeeper.games.banking.counting import RaceCounting


class HogCounting(RaceCounting):
    def fair_throws(self, game: AnyGame) -> dict[int, list[Dice]]:
        """No throw counts, because players often enter only the losing die of a lost one."""
        return {}
