"""A turn of Zonk, in words."""

from scorekeeper.core.game import AnyGame
from scorekeeper.games.banking.narration import BankingNarrator
from scorekeeper.games.banking.rules import BankingTurn
from scorekeeper.text.words import Words


class ZonkNarrator(BankingNarrator):
    def _loss(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        key = "turn.zonk-penalty" if turn.points else "turn.zonk" if turn.stake else "turn.zonk-at-once"
        return words(key, lost=turn.stake, points=turn.points)
