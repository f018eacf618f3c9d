"""Pirate poker's coach gives odds only: what to bid depends on the people."""

from scorekeeper.core.game import AnyGame
from scorekeeper.family.coach import Coach, amount
from scorekeeper.games.perudo.pad import PerudoPad
from scorekeeper.language.words import Words


class PerudoCoach(Coach):
    def solver(self, game: AnyGame) -> None:
        return None

    def odds(self, words: Words, pad: PerudoPad, fractions: bool = False) -> str:
        """Of the whole table. The chances from a player's own dice are in `bids.py`."""
        plain, wild = (amount(words, None, pad.state.dice_on_table * faces / 6, 1) for faces in (1, 2))
        if pad.state.palifico:
            return words("perudo.expect-palifico", plain=plain)
        return words("perudo.expect", plain=plain, wild=wild)
