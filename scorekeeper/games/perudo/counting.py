"""Pirate poker counts for wins and places only: the dice that a player ends with say little."""

from scorekeeper.core.game import AnyGame
from scorekeeper.family.counting import Counting, Feats


class PerudoCounting(Counting):
    records = ()
    compares_totals = False

    def feats(self, game: AnyGame, seat: int) -> Feats:
        return Feats()
