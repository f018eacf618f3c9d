"""A turn of a banking game, in words."""

from abc import abstractmethod

from scorekeeper.core.game import AnyGame
from scorekeeper.family.narration import Narrator
from scorekeeper.games.banking.rules import BankingTurn, Outcome
from scorekeeper.language.words import Words


class BankingNarrator(Narrator):
    def result(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        if turn.outcome is not Outcome.SCORED:
            return self._loss(words, game, turn)
        return words.signed(turn.points) if turn.points else words("turn.nothing")

    def is_loss(self, turn: BankingTurn) -> bool:
        return turn.outcome is not Outcome.SCORED or turn.points < 0

    def so_far(self, words: Words, turn: BankingTurn, stake: int) -> str:
        return words("play.turn-total", points=stake)

    @abstractmethod
    def _loss(self, words: Words, game: AnyGame, turn: BankingTurn) -> str: ...


class BadFaceNarrator(BankingNarrator):
    def _loss(self, words: Words, game: AnyGame, turn: BankingTurn) -> str:
        if turn.outcome is Outcome.WIPED and turn.points > 0:  # from a total that was adjusted to below 0
            key = "turn.wiped-debt"
        elif turn.outcome is Outcome.WIPED:
            key = "turn.wiped" if turn.lost else "turn.wiped-at-once"
        elif turn.points:
            key = "turn.bust-but-banked" if turn.stake else "turn.bust-only-banked"
        else:
            key = "turn.bust" if turn.stake else "turn.bust-at-once"
        return words(key, face=game.rules.number("bad-face"), lost=turn.lost, points=turn.points)
